"""The two players, and the sentences that speak of them."""

from dataclasses import dataclass

from games.console.drawing.colors import PLAYERS
from games.core.language import N_, _
from games.core.players import Player
from games.core.record import SEAT, Setup
from games.rps_battle import ladder
from games.rps_battle.choice import Choice
from games.rps_battle.events import GameEnded, Reason
from games.rps_battle.rules import QUIET_LIMIT

RAMPS = PLAYERS[:2]

# A sentence about a player has one form for "you", and one for anyone else.
Sentence = tuple[str, str]
_BY_THE_WINNER: dict[Reason, Sentence] = {
    Reason.KING_TAKEN: (N_("You took the King."), N_("{name} took the King.")),
    Reason.SHOWDOWN: (N_("You won the showdown."), N_("{name} won the showdown.")),
}
_BY_THE_LOSER: dict[Reason, Sentence] = {
    Reason.NO_PIECES: (N_("You ran out of pieces."), N_("{name} ran out of pieces.")),
    Reason.RESIGNED: (N_("You resigned."), N_("{name} resigned.")),
    Reason.OUT_OF_TIME: (N_("You ran out of time."), N_("{name} ran out of time.")),
    Reason.LEFT: (N_("You left the game."), N_("{name} left the game.")),
}
_DRAWS = {
    Reason.AGREED: N_("Both sides agreed to a draw."),
    Reason.NO_MOVES: N_("Neither side can move."),
    Reason.NO_FIGHTS: N_("{count} moves passed without a fight."),
    Reason.OUT_OF_TIME: N_("Both sides ran out of time."),
    Reason.LEFT: N_("Both sides left the game."),
    Reason.TOO_LONG: N_("The game went on too long."),
}


@dataclass(frozen=True)
class PlayerNames:
    names: tuple[str, ...]
    you: int | None = None  # None when two people share the device.
    computer: str | None = None  # One on the ladder.

    @classmethod
    def local(cls, computer: str | None) -> "PlayerNames":
        if computer:
            return cls((_("You"), ladder.NAMES[computer]), 0, computer)
        return cls((_("Blue"), _("Red")))

    @classmethod
    def online(cls, you: int, rival: Player) -> "PlayerNames":
        name = _("Rival") if rival.name.strip().casefold() == _("You").casefold() else rival.name
        computer = rival.computer if rival.computer in ladder.NAMES else None
        return cls((name, _("You")) if you else (_("You"), name), you, computer)

    @classmethod
    def of(cls, setup: Setup) -> "PlayerNames":
        """Return the names for a local game, or one that was played online."""
        if SEAT in setup.options:
            you = int(setup.options[SEAT] == "1")
            return cls.online(you, setup.players[1 - you])
        return cls.local(Choice.of(setup).computer)

    def name(self, seat: int) -> str:
        return self.names[seat]

    def say(self, seat: int, to_you: str, of_another: str) -> str:
        """Return `to_you` if the seat is this player's, or else `of_another`, translated."""
        return _(to_you) if seat == self.you else _(of_another, name=self.name(seat))

    def is_defeat(self, result: GameEnded) -> bool:
        return self.you is not None and result.winner == 1 - self.you

    def verdict(self, result: GameEnded) -> str:
        return self.winner_line(result.winner)

    def winner_line(self, winner: int | None) -> str:
        if winner is None:
            return _("Drawn game")
        return self.say(winner, N_("You won!"), N_("{name} won!"))

    def reason(self, result: GameEnded) -> str:
        if result.winner is not None and result.reason in _BY_THE_WINNER:
            return self.say(result.winner, *_BY_THE_WINNER[result.reason])
        if result.winner is not None and result.reason in _BY_THE_LOSER:
            return self.say(1 - result.winner, *_BY_THE_LOSER[result.reason])
        return _(_DRAWS.get(result.reason, N_("The game is over")), count=QUIET_LIMIT)
