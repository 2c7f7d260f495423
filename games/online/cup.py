"""The Cup, as both ends know it: five short rounds, drawn from the events that the games offer."""

from collections.abc import Iterable, Sequence

from games.core.record import Result
from games.online.contract import OnlineGame

KEY = "cup"
ROUNDS = 5
FEWEST_POINTS, MOST_POINTS = 2, 10  # For last and first at a table. The final's are doubled.


class CupGame(OnlineGame):
    """It stands among a room's games so that it can be chosen. Its matches are of the others."""

    key, seats = KEY, range(2, 7)


def can_be_held(games: Iterable[OnlineGame]) -> bool:
    """Return whether there are events, with computers to make up their numbers."""
    entered = [game for game in games if game.cup_events]
    return bool(entered) and all(game.has_computer for game in entered)


def points_for(result: Result, seats: int) -> list[int]:
    """Return each seat's points, by the share of its table that it beat. A tie is half a win."""
    ranks = [
        (seat in result.winners, result.scores[seat] if result.scores else 0)
        for seat in range(seats)
    ]
    halves = [sum((own > other) + (own >= other) for other in ranks) - 1 for own in ranks]
    spread = MOST_POINTS - FEWEST_POINTS
    return [FEWEST_POINTS + round(spread * each / (2 * (seats - 1))) for each in halves]


def places_of(points: Sequence[int], has_left: Sequence[bool]) -> list[int]:
    """Return each entrant's place, from 1. Equals share one, and those who left come last."""
    ranks = [(not left, total) for total, left in zip(points, has_left, strict=True)]
    return [1 + sum(other > own for other in ranks) for own in ranks]
