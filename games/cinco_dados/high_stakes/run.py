"""The state of a run, and what can be read from it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from games.cinco_dados.high_stakes.bosses import BOSSES, NOBODY, Boss
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.dice import SETS, Die, Face, Throw
from games.cinco_dados.high_stakes.effects import Charm
from games.cinco_dados.rules import Box
from games.core.language import N_

CARDS, TABLES_A_CARD, TURNS, MOST_CHARMS = 4, 3, 4, 5
TARGETS = (45, 55, 72, 190, 290, 400, 850, 1100, 1400, 2500, 3300, 4200)
STARTING_COINS = 3
BONUS_AT, BONUS_COINS = 42, 5
STAMP_MULT = 2

# Each level has its own hardship, and those of the levels before.
HARDSHIPS = (
    N_("No hardship."),
    N_("New offers in the shop cost 2 coins more."),
    N_("Targets are a quarter higher."),
    N_("Savings earn no interest."),
    N_("After the first card, targets are doubled."),
)
DEAR_RESTOCKS, HIGHER_TARGETS, NO_INTEREST, DOUBLED = 2, 3, 4, 5


class Phase(Enum):
    TABLE = auto()
    CLEARED = auto()  # The table has paid, and the shop has yet to open.
    SHOP = auto()
    WON = auto()
    LOST = auto()


class Held(NamedTuple):
    key: str
    gains: int = 0  # Of a charm that grows.

    @property
    def charm(self) -> Charm:
        return CHARMS[self.key]


class Best(NamedTuple):
    """The turn that scored most."""

    score: int = 0
    box: Box = Box.CHANCE
    faces: tuple[Face, ...] = ()


NO_BEST = Best()


@dataclass(frozen=True)
class Run:
    level: int
    dice_set: str
    bosses: tuple[str, ...]  # By card.
    feats: frozenset[str]  # Those done before it began, which decide what is on offer.
    dice: tuple[Die, ...]
    phase: Phase = Phase.TABLE
    table: int = 0  # In the shop, this is the one to come.
    turn: int = 0
    score: int = 0
    coins: int = STARTING_COINS
    boxes: tuple[int | None, ...] = (None,) * len(Box)  # What each filled box scored.
    upper_points: int = 0  # Before charms and stamps.
    zeroes: int = 0
    follows_zero: bool = False
    stamps: tuple[int, ...] = (0,) * len(Box)
    charms: tuple[Held, ...] = ()
    throw: Throw = ()  # Empty before a turn's first roll.
    locked: frozenset[int] = frozenset()
    rolls_made: int = 0
    offers: tuple[str, ...] = ()  # One that has been bought is "".
    restocks: int = 0  # In this shop.
    best: Best = NO_BEST

    @property
    def card(self) -> int:
        return self.table // TABLES_A_CARD

    @property
    def boss_table(self) -> int:
        """The last table of this card."""
        return TABLES_A_CARD * (self.card + 1) - 1

    @property
    def coming_boss(self) -> Boss:
        return BOSSES[self.bosses[self.card]]

    def boss_at(self, table: int) -> Boss:
        card, place = divmod(table, TABLES_A_CARD)
        return BOSSES[self.bosses[card]] if place == TABLES_A_CARD - 1 else NOBODY

    @property
    def boss(self) -> Boss:
        return self.boss_at(self.table)

    def target_at(self, table: int) -> int:
        boss = self.boss_at(table)
        target = TARGETS[table] * boss.target * (1.25 if self.level >= HIGHER_TARGETS else 1)
        return round(target * (2 if table >= TABLES_A_CARD and self.level >= DOUBLED else 1))

    @property
    def target(self) -> int:
        return self.target_at(self.table)

    @property
    def turns_left(self) -> int:
        return TURNS + self.boss.turns - self.turn

    def is_awake(self, place: int) -> bool:
        return not (place == 0 and self.boss.silences_first_charm)

    @property
    def awake(self) -> list[Charm]:
        return [held.charm for at, held in enumerate(self.charms) if self.is_awake(at)]

    @property
    def rolls_left(self) -> int:
        extra = sum(charm.rolls for charm in self.awake) + self.boss.rolls
        return max(SETS[self.dice_set].rolls + extra - self.rolls_made, 0)

    @property
    def faces(self) -> tuple[Face, ...]:
        return tuple(die[up] for die, up in zip(self.dice, self.throw, strict=False))

    @property
    def open_boxes(self) -> list[Box]:
        return [box for box in Box if self.boxes[box] is None]

    @property
    def is_over(self) -> bool:
        return self.phase in (Phase.WON, Phase.LOST)
