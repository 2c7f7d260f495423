"""The Gauntlet: a run of nine fights with surges, against rivals whose habits must be read."""
