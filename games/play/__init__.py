"""What joins a game to the cartridge: its listing, and the screens that games share."""
