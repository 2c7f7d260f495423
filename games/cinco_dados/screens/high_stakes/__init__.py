"""The screens of High Stakes."""
