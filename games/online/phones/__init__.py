"""Phones as buttons, for people who share one screen."""
