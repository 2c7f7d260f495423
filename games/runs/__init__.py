"""What every run has: a seed, things to hold, offers, levels and unlocks. It knows no game."""
