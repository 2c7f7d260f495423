"""Menus, dialogs, prompts and the other screens that every game uses."""
