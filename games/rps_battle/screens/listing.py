"""The ways into RPS Battle that the shelf offers."""

from datetime import date

from games.play.listing import Screens, Services, UnderWay
from games.rps_battle.progress import PROGRESS
from games.rps_battle.puzzles.books import BOOKS
from games.rps_battle.screens import daily, demo, main_menu, online
from games.rps_battle.screens.puzzle_books import BookPuzzle


def _reopen(services: Services, game: UnderWay) -> None:
    record = game.record
    puzzle = record.setup.options.get("puzzle")
    if puzzle is None:
        main_menu.MainMenu(services).reopen(record.id)
        return
    for book in BOOKS:
        if puzzle.startswith(book.prefix) and (number := puzzle[len(book.prefix) :]).isdecimal():
            services.console.push(BookPuzzle(services, book, int(number), record))
            return
    services.console.push(daily.DailyPuzzle(services, date.fromisoformat(puzzle), record))


SCREENS = Screens(
    main_menu.MainMenu, PROGRESS, demo.demo, online.BattleOnline, daily.CHALLENGE, _reopen
)
