"""The mode and the opponent of a local game."""

from dataclasses import dataclass

from games.core.players import Player, Strength
from games.core.record import Setup
from games.rps_battle import ladder
from games.rps_battle.contract import setup_for
from games.rps_battle.pieces import MODES

FRIEND = "friend"
OPPONENTS = (*map(str, Strength), FRIEND)  # Offered by New game. The ladder has more.
HELPED = "helped"  # The option that marks a game which has had a hint or a take-back.
LAST_CHOICE = "rps-battle game"  # Where `choices` keeps the last `Choice.key`.


@dataclass(frozen=True)
class Choice:
    mode: str = "classic"
    opponent: str = "easy"

    def __post_init__(self) -> None:
        if self.mode not in MODES or self.opponent not in (*ladder.RUNGS, FRIEND):
            raise ValueError("no such mode or opponent")

    @property
    def strength(self) -> Strength | None:
        return Strength(self.opponent) if self.opponent in list(Strength) else None

    @property
    def computer(self) -> str | None:
        return None if self.opponent == FRIEND else self.opponent

    def setup(self, first: int) -> Setup:
        return setup_for(self.mode, first, (Player(), Player(computer=self.computer)))

    @classmethod
    def of(cls, setup: Setup) -> "Choice":
        return cls(setup.options["mode"], str(setup.players[1].computer or FRIEND))

    @classmethod
    def from_key(cls, key: str) -> "Choice":
        mode, _space, opponent = key.partition(" ")
        return cls(mode, opponent)

    @property
    def parts(self) -> list[str]:
        """The rule set, the variant and the opponent."""
        return [MODES[self.mode].rule_set, MODES[self.mode].variant, self.opponent]

    @property
    def key(self) -> str:
        return f"{self.mode} {self.opponent}"
