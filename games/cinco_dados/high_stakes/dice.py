"""Dice whose faces can be painted, and the sets that a run can start with."""

from dataclasses import dataclass
from typing import NamedTuple

from games.cinco_dados.high_stakes import feats
from games.core.language import N_
from games.runs.things import Thing

WILD = 0  # As a face's number: it is whichever one scores most.
GILT_MULT = 3


class Face(NamedTuple):
    number: int
    is_gilded: bool = False
    is_painted: bool = False  # In a shop.


Die = tuple[Face, ...]
Throw = tuple[int, ...]  # For each die, which of its six faces is up.


@dataclass(frozen=True)
class DiceSet(Thing):
    numbers: str  # Each die's six, with 0 for a wild face.
    rolls: int = 3

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(tuple(Face(int(each)) for each in die) for die in self.numbers.split())


SETS = {
    each.key: each
    for each in (
        DiceSet("plain", N_("Plain"), N_("Five ordinary dice."), "123456 " * 5),
        DiceSet(
            "pebbles",
            N_("Pebbles"),
            N_("Each die has a second 1 in place of its 6."),
            "112345 " * 5,
        ),
        DiceSet(
            "stairs",
            N_("Stairs"),
            N_("No 1s. Each die has a different number twice."),
            "223456 233456 234456 234556 234566",
            feat=feats.SECOND_BOSS,
        ),
        DiceSet(
            "evens",
            N_("Evens"),
            N_("Only 2s, 4s and 6s, so five boxes can only be zeroes."),
            "224466 " * 5,
            feat=feats.ZEROES,
        ),
        DiceSet(
            "jesters",
            N_("Jesters"),
            N_("Three dice have a wild face for their 1, but you get one roll fewer."),
            "023456 023456 023456 123456 123456",
            rolls=2,
            feat=feats.SECOND_LEVEL,
        ),
    )
}
