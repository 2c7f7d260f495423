"""The ways into Cinco Dados that the shelf offers."""

from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens import daily, demo, lobby, main_menu
from games.cinco_dados.screens.high_stakes.menu import HighStakesMenu
from games.play.listing import Screens, Services, UnderWay
from games.runs.career import RUN


def _reopen(services: Services, game: UnderWay) -> None:
    menu = HighStakesMenu if RUN in game.record.setup.options else main_menu.MainMenu
    menu(services).reopen(game.record.id)


SCREENS = Screens(
    main_menu.MainMenu, PROGRESS, demo.demo, lobby.DiceOnline, daily.CHALLENGE, _reopen
)
