"""The title, the game picker and the settings."""
