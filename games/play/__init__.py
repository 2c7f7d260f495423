"""What joins a game to the cartridge: its catalogue entry, and the menu and replay it is given."""
