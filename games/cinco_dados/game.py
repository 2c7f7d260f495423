"""A game in progress: whose turn it is, and the moves that change it."""

import random
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from games.cinco_dados.rules import BOXES, Box, Card, Dice, IllegalMoveError
from games.core.language import N_

ROLLS_PER_TURN = 3
ROUNDS = len(Box)
MAX_PLAYERS = 6

_DIE = re.compile(r"\[[1-6]\]|[1-6]")


class Variant(StrEnum):
    USUAL = "usual"
    DUPLICATE = "duplicate"  # The same luck for all, who play their whole games one after another.
    REAL = "real"  # Real dice are rolled, and entered.


@dataclass(frozen=True)
class Roll:
    """The five dice as they lie afterwards, and the places of those that were locked."""

    dice: Dice
    locked: frozenset[int] = frozenset()

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[place] for place in self.locked))


Move = Roll | Box


def notation(move: Move) -> str:
    """A box's key, or dice such as `1[6]3[6]2`, where the sixes were locked."""
    if isinstance(move, Box):
        return move.key
    return "".join(
        f"[{die}]" if at in move.locked else str(die) for at, die in enumerate(move.dice)
    )


def parse_move(text: str) -> Move:
    if text in BOXES:
        return BOXES[text]
    dice = _DIE.findall(text)
    if len(dice) != 5 or "".join(dice) != text:
        raise IllegalMoveError(f"{text!r} is not a move")
    locked = frozenset(place for place, die in enumerate(dice) if len(die) > 1)
    return Roll(tuple(int(die.strip("[]")) for die in dice), locked)


@dataclass(frozen=True)
class Game:
    cards: tuple[Card, ...]
    turns_played: int = 0
    dice: Dice = ()  # Empty before a turn's first roll.
    rolls_left: int = ROLLS_PER_TURN
    variant: Variant = Variant.USUAL
    rounds: int = ROUNDS  # A shorter game ends with boxes still open.

    @classmethod
    def new(cls, players: int, variant: Variant = Variant.USUAL, rounds: int = ROUNDS) -> "Game":
        if not 1 <= players <= MAX_PLAYERS:
            raise ValueError(f"a game has 1 to {MAX_PLAYERS} players")
        if not 1 <= rounds <= ROUNDS:
            raise ValueError(f"a game has 1 to {ROUNDS} rounds")
        return cls((Card(),) * players, variant=variant, rounds=rounds)

    @property
    def seat(self) -> int:
        return self.seat_in_turn(self.turns_played)

    def seat_in_turn(self, turn: int) -> int:
        is_duplicate = self.variant is Variant.DUPLICATE
        return (turn // self.rounds if is_duplicate else turn) % len(self.cards)

    @property
    def hides_others(self) -> bool:
        """Whether other players' cards are hidden, since they would reveal the dice to come."""
        return self.variant is Variant.DUPLICATE and not self.over

    @property
    def card(self) -> Card:
        return self.cards[self.seat]

    @property
    def round(self) -> int:
        if self.hides_others:
            return self.turns_played % self.rounds + 1
        return min(self.turns_played // len(self.cards) + 1, self.rounds)

    @property
    def over(self) -> bool:
        return self.turns_played == self.rounds * len(self.cards)

    def place(self, seat: int) -> int:
        """1 for the leader. Equal totals share their place."""
        return 1 + sum(card.total > self.cards[seat].total for card in self.cards)

    def throw(self, rng: random.Random, locked: frozenset[int] = frozenset()) -> Roll:
        dice = (self.dice[at] if at in locked else rng.randint(1, 6) for at in range(5))
        return Roll(tuple(dice), locked)

    def duplicate_throw(self, luck: str, locked: frozenset[int] = frozenset()) -> Roll:
        """A die depends on the round, the roll and its place, and not on who rolls or the locks."""
        fallen = self.throw(random.Random(f"{luck} {self.round} {self.rolls_left}")).dice
        return Roll(tuple(self.dice[at] if at in locked else fallen[at] for at in range(5)), locked)

    def after(self, move: Move) -> "Game":
        if self.over:
            raise IllegalMoveError(N_("The game is over"), "game-over")
        if not self.dice and (isinstance(move, Box) or move.locked):
            raise IllegalMoveError(N_("Roll the dice first"), "not-rolled")
        if isinstance(move, Box):
            cards = list(self.cards)
            cards[self.seat] = self.card.written(move, self.dice)
            played = self.turns_played + 1
            return Game(tuple(cards), played, variant=self.variant, rounds=self.rounds)
        if not self.rolls_left:
            raise IllegalMoveError(N_("No rolls are left"), "no-rolls-left")
        if len(move.locked) == 5 or any(move.dice[at] != self.dice[at] for at in move.locked):
            raise IllegalMoveError(
                N_("Locked dice stay as they are, and at least one must roll"), "wrong-locks"
            )
        return replace(self, dice=move.dice, rolls_left=self.rolls_left - 1)
