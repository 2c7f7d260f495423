"""What differs between the desktop and a browser."""
