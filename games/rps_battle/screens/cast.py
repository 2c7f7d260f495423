"""The two players, as the screens name and show them."""

from dataclasses import dataclass

from games.console.colors import PLAYERS
from games.robots import Strength
from games.rps_battle.events import Reason, Result
from games.rps_battle.rules import QUIET_LIMIT

RAMPS = PLAYERS[:2]

_REASONS = {
    Reason.KING_TAKEN: "{winner} took the King.",
    Reason.NO_PIECES: "{loser} ran out of pieces.",
    Reason.SHOWDOWN: "{winner} won the showdown.",
    Reason.RESIGNED: "{loser} resigned.",
    Reason.AGREED: "Both sides agreed to a draw.",
    Reason.NO_MOVES: "Neither side can move.",
    Reason.NO_FIGHTS: f"{QUIET_LIMIT} moves passed without a fight.",
}


@dataclass(frozen=True)
class Cast:
    computer: Strength | None  # In seat 1.

    def name(self, seat: int) -> str:
        return (("You", self.computer.robot) if self.computer else ("Blue", "Red"))[seat]

    def whose(self, seat: int) -> str:
        return "Your" if self.name(seat) == "You" else f"{self.name(seat)}'s"

    def verdict(self, result: Result) -> str:
        return "Drawn game" if result.winner is None else f"{self.name(result.winner)} won!"

    def reason(self, result: Result) -> str:
        winner = result.winner or 0
        return _REASONS[result.reason].format(winner=self.name(winner), loser=self.name(1 - winner))
