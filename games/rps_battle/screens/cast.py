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
    Reason.OUT_OF_TIME: "{loser} ran out of time.",
    Reason.LEFT: "{loser} left the game.",
    Reason.TOO_LONG: "The game went on too long.",
}


@dataclass(frozen=True)
class Cast:
    names: tuple[str, ...]
    you: int | None = None  # None when two people share the device.
    computer: Strength | None = None

    @classmethod
    def local(cls, computer: Strength | None) -> "Cast":
        return cls(("You", computer.robot), 0, computer) if computer else cls(("Blue", "Red"))

    @classmethod
    def online(cls, you: int, rival: str) -> "Cast":
        rival = "Rival" if rival.strip().casefold() == "you" else rival
        return cls((rival, "You") if you else ("You", rival), you)

    def name(self, seat: int) -> str:
        return self.names[seat]

    def whose(self, seat: int) -> str:
        return "Your" if seat == self.you else f"{self.name(seat)}'s"

    def is_defeat(self, result: Result) -> bool:
        return self.you is not None and result.winner == 1 - self.you

    def verdict(self, result: Result) -> str:
        return "Drawn game" if result.winner is None else f"{self.name(result.winner)} won!"

    def reason(self, result: Result) -> str:
        if result.winner is None:
            return _REASONS[result.reason].format(winner="Nobody", loser="Both sides")
        winner, loser = self.name(result.winner), self.name(1 - result.winner)
        return _REASONS[result.reason].format(winner=winner, loser=loser)
