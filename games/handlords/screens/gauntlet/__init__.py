"""The screens of the Gauntlet."""
