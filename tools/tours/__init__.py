"""Scripted play through the real screens, shared by the screenshots and the tests."""
