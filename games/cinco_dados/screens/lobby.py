"""What the online lobby shows of Cinco Dados, and which table a match opens."""

from games.cinco_dados.online import AT_ONCE, ONE_BY_ONE, ONLINE, plays_at_once
from games.cinco_dados.screens import look
from games.cinco_dados.screens.at_once import AtOnceDice
from games.cinco_dados.screens.online import OnlineDice
from games.console.drawing.geometry import Rect
from games.console.scene import Scene
from games.core.language import N_, _
from games.online.screens.games import GameScreens
from games.online.screens.play import OnlinePlay
from games.play.listing import Services

OPTIONS = {"turns": N_("Turns"), "hints": N_("Hints")}
VALUES = {
    ONE_BY_ONE: N_("One by one"),
    AT_ONCE: N_("All at once"),
    "on": N_("Allowed"),
    "off": N_("Not allowed"),
}


class DiceOnline(GameScreens):
    game, title = ONLINE, "Cinco Dados"

    def __init__(self, _services: Services) -> None:
        pass

    def match_screen(self, play: OnlinePlay) -> Scene:
        table = AtOnceDice if plays_at_once(play.remote.match.settings.options) else OnlineDice
        return table(play)

    def watch_screen(self, play: OnlinePlay) -> Scene:
        return self.match_screen(play)

    def option_label(self, key: str) -> str:
        return _(OPTIONS[key])

    def value_label(self, key: str, value: str) -> str:
        return _(VALUES[value])

    def mode_about(self, mode: str) -> str:
        return _("Thirteen rounds for two, with no hints.")

    def draw_emblem(self, mode: str, area: Rect, frame: int) -> None:
        for at, place in enumerate(area.cells(3, look.DIE, gap=1)):
            look.die((5, 6, 3)[at], place, lift=2 if frame and frame // 4 % 3 == at else 0)
