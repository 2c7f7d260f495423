"""Everything that puts pixels on the screen."""
