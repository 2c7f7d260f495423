"""Clear Day positions in which the King can be taken by force."""
