"""The ways into RPS Battle that the shelf offers."""

from games.play.listing import Screens
from games.rps_battle.progress import PROGRESS
from games.rps_battle.screens import daily, demo, main_menu, online

SCREENS = Screens(main_menu.MainMenu, PROGRESS, demo.demo, online.BattleOnline, daily.CHALLENGE)
