"""Keys, pads and pointers, turned into presses."""
