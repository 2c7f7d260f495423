"""The Less motion setting. What moves only for show asks here; play itself still moves."""

reduced = False


def unless_reduced(amount: int) -> int:
    """A frame count or an offset that is only for show, which reduced motion holds at 0."""
    return 0 if reduced else amount
