"""The ways into Cinco Dados that the shelf offers."""

from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens import daily, demo, main_menu, online
from games.play.listing import Screens, Services, UnderWay


def _reopen(services: Services, game: UnderWay) -> None:
    main_menu.MainMenu(services).reopen(game.record.id)


SCREENS = Screens(
    main_menu.MainMenu, PROGRESS, demo.demo, online.DiceOnline, daily.CHALLENGE, _reopen
)
