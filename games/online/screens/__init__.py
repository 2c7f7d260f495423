"""The lobby's screens: the online menu, the queues and a room."""
