"""The Cup, as both ends know it: five short rounds, drawn from the events that the games offer."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence

from games.core.players import Player, Strength
from games.core.record import SEAT, Record, Result, Setup
from games.online.contract import CupEvent, OnlineGame
from games.online.protocol import CupState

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


def event_of(key: str, games: Mapping[str, OnlineGame]) -> tuple[str, CupEvent]:
    """Return an event, with the key of its game. Raise ValueError if there is none."""
    game, _space, name = key.partition(" ")
    for event in games[game].cup_events if game in games else ():
        if event.key == name:
            return game, event
    raise ValueError("no such event")


def record_of(cup: CupState, place: str) -> tuple[Record, Result]:
    """Return a finished Cup as a result. Its id is the same after a reconnection."""
    cup_id = hashlib.sha256(f"{place} {cup.number}".encode()).hexdigest()[:16]
    players = (
        Player(each.name, Strength.NORMAL if each.computer else None) for each in cup.entrants
    )
    winners = tuple(at for at, each in enumerate(cup.entrants) if each.place == 1)
    record = Record(KEY, cup_id, 0, Setup(tuple(players), {SEAT: str(cup.you)}))
    return record, Result(winners, tuple(each.points for each in cup.entrants))
