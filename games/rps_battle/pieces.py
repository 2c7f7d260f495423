"""The pieces, what beats what, and the six modes."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property


class Kind(StrEnum):
    ROCK = "R"
    PAPER = "P"
    SCISSORS = "S"
    LIZARD = "L"
    SPOCK = "V"  # The shape of his salute.
    KING = "K"
    PIT = "O"

    @property
    def label(self) -> str:
        return self.name.title()

    @property
    def can_move(self) -> bool:
        return self in PREY

    def beats(self, other: "Kind") -> bool:
        return other in PREY.get(self, ())


PREY = {
    Kind.ROCK: (Kind.SCISSORS, Kind.LIZARD),
    Kind.PAPER: (Kind.ROCK, Kind.SPOCK),
    Kind.SCISSORS: (Kind.PAPER, Kind.LIZARD),
    Kind.LIZARD: (Kind.PAPER, Kind.SPOCK),
    Kind.SPOCK: (Kind.ROCK, Kind.SCISSORS),
}


@dataclass(frozen=True, slots=True)
class Piece:
    """Pieces have no identity, so that none can be followed from its set-up."""

    owner: int
    kind: Kind
    revealed: bool = False
    moved: bool = False


class RuleSet(StrEnum):
    CLASSIC = "classic"
    RPSLS = "rpsls"


class Variant(StrEnum):
    STANDARD = "standard"
    CLEAR_DAY = "clearday"
    ONSLAUGHT = "onslaught"


@dataclass(frozen=True)
class Mode:
    """Squares are numbered in reading order, with seat 0's rows at the bottom."""

    rule_set: RuleSet
    variant: Variant

    @property
    def key(self) -> str:
        standard = self.variant is Variant.STANDARD
        return str(self.rule_set) if standard else f"{self.rule_set}-{self.variant}"

    @property
    def onslaught(self) -> bool:
        return self.variant is Variant.ONSLAUGHT

    @property
    def clear_day(self) -> bool:
        return self.variant is Variant.CLEAR_DAY

    @cached_property
    def elements(self) -> tuple[Kind, ...]:
        return tuple(PREY)[: 3 if self.rule_set is RuleSet.CLASSIC else 5]

    @cached_property
    def army(self) -> tuple[Kind, ...]:
        if self.onslaught:
            return self.elements * 2
        return (
            *self.elements * (4 if self.rule_set is RuleSet.CLASSIC else 2),
            Kind.KING,
            Kind.PIT,
        )

    @cached_property
    def rows(self) -> int:
        return 5 if self.onslaught else 6

    @cached_property
    def columns(self) -> int:
        return len(self.army) // 2

    @cached_property
    def squares(self) -> range:
        return range(self.rows * self.columns)

    @cached_property
    def neighbours(self) -> list[list[int]]:
        return [[b for b in self.squares if self.distance(a, b) == 1] for a in self.squares]

    @cached_property
    def distances(self) -> list[list[int]]:
        return [[self.distance(a, b) for b in self.squares] for a in self.squares]

    def distance(self, a: int, b: int) -> int:
        return abs(a // self.columns - b // self.columns) + abs(a % self.columns - b % self.columns)

    def as_seen_by(self, seat: int, square: int) -> int:
        """A square's place on a board turned so that `seat` is at the bottom, or back again."""
        return self.squares[-1] - square if seat else square

    def home(self, seat: int) -> list[int]:
        """A seat's two rows as its player sees them: front then back, left to right."""
        return [self.as_seen_by(seat, square) for square in self.squares[-len(self.army) :]]


MODES = {mode.key: mode for mode in (Mode(rules, each) for each in Variant for rules in RuleSet)}
