"""Matches: take one, two or three from the pile, and whoever takes the last one wins."""

from dataclasses import dataclass

from games.core.contract import RefusalError, TurnGame
from games.core.record import Result
from games.core.thinking import at_once


@dataclass(frozen=True)
class Pile:
    matches: int
    turns: int = 0


@dataclass(frozen=True)
class Took:
    TAG = "took"
    seat: int
    count: int


class Rules:
    def start(self, setup):
        return Pile(int(setup.options.get("matches", "13")))

    def awaited(self, pile):
        return [pile.turns % 2] if pile.matches else []

    def move_for(self, pile, seat, count, chance):
        if seat not in self.awaited(pile):
            raise RefusalError("It is not your turn", "out-of-turn")
        return str(count)

    def apply(self, pile, move):
        count = int(move)
        if not 1 <= count <= min(pile.matches, 3):
            raise RefusalError("You cannot take that many", "wrong-count")
        return Pile(pile.matches - count, pile.turns + 1), [Took(pile.turns % 2, count)]

    def view(self, pile, seat):
        return pile

    def turn_number(self, pile):
        return pile.turns

    def result(self, pile):
        return None if pile.matches else Result(winners=((pile.turns - 1) % 2,))


def think(pile, strength, rng):
    """Leave a multiple of four, if that can be done."""
    return at_once(pile.matches % 4 or 1)


GAME = TurnGame("matches", Rules(), think)
