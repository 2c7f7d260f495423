"""What the lobby's screens need each game to provide."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import scenery
from games.console.drawing.colors import PLAYERS, Ramp
from games.console.drawing.geometry import Rect
from games.console.scene import Scene
from games.core.players import Player
from games.online.contract import OnlineGame
from games.online.screens.play import OnlinePlay


class GameScreens(ABC):
    game: OnlineGame
    title: str
    about = ""  # For a room's screen, if the game has few options and needs explaining.

    @abstractmethod
    def match_screen(self, play: OnlinePlay) -> Scene: ...

    def watch_screen(self, play: OnlinePlay) -> Scene | None:
        """Return the screen for someone with no seat, if the game has one."""
        return None

    def values(self, key: str) -> Sequence[str]:
        """Return the values of an option that this device offers."""
        return self.game.options[key]

    def ramps(self, players: Sequence[Player]) -> Sequence[Ramp]:
        return PLAYERS

    def option_label(self, key: str) -> str:
        return key

    def value_label(self, key: str, value: str) -> str:
        return value

    def mode_title(self, mode: str) -> str:
        """Return the title of one of the game's queues."""
        return self.title

    def mode_about(self, mode: str) -> str:
        return ""

    def draw_emblem(self, mode: str, area: Rect, frame: int) -> None:  # noqa: B027
        """A picture of 72×24 for a queue's card. `frame` is 0 unless the card is selected."""


def backdrop(console: Console) -> None:
    scenery.menu_backdrop(console.frame)
