"""The ways into RPS Battle that the shelf offers."""

from datetime import date

from games.play.listing import Screens, Services, UnderWay
from games.rps_battle.progress import PROGRESS
from games.rps_battle.screens import daily, demo, main_menu, online
from games.rps_battle.screens.puzzles import CoursePuzzle


def _reopen(services: Services, game: UnderWay) -> None:
    record = game.record
    puzzle = record.setup.options.get("puzzle")
    if puzzle is None:
        main_menu.MainMenu(services).reopen(record.id)
    elif puzzle.isdecimal():
        services.console.push(CoursePuzzle(services, int(puzzle), record))
    else:
        services.console.push(daily.DailyPuzzle(services, date.fromisoformat(puzzle), record))


SCREENS = Screens(
    main_menu.MainMenu, PROGRESS, demo.demo, online.BattleOnline, daily.CHALLENGE, _reopen
)
