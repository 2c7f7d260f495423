"""Begins a try at a puzzle, and adds its result."""

from datetime import date

from games.core.players import Player
from games.core.record import Record, Result, Setup, new_id
from games.progress import daily
from games.progress.results import Results
from games.rps_battle.progress import PROGRESS
from games.rps_battle.progress.totals import PUZZLE
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.puzzle import course, puzzle_for


def _add_result(
    results: Results, try_id: str, name: str, ending: Ending, facts: dict[str, str]
) -> None:
    record = Record(PROGRESS.key, try_id, 0, Setup((Player(),), {"puzzle": name}))
    results.finish(PROGRESS, record, Result((0,) if ending is Ending.SOLVED else ()), facts, PUZZLE)


def begin_course(results: Results, number: int) -> Attempt:
    def finish(ending: Ending) -> None:
        facts = {"solved": str(number)} if ending is Ending.SOLVED else {}
        _add_result(results, new_id(), str(number), ending, facts)

    attempt = Attempt(course()[number - 1])
    attempt.on_finish = finish
    return attempt


class DailyAttempt(Attempt):
    """An attempt at the daily puzzle. It uses up the day's try only once a step is made."""

    def __init__(self, results: Results, day: date) -> None:
        super().__init__(puzzle_for(day))
        self.results, self.day, self.id = results, day, new_id()
        self.counts = False
        self.on_step, self.on_finish = self._begin, self._finish

    def _begin(self) -> None:
        self.counts = self.results.begin_daily(PROGRESS, self.day, self.id)

    def _finish(self, ending: Ending) -> None:
        facts = daily.facts_for(self.day, int(ending is Ending.SOLVED)) if self.counts else {}
        _add_result(self.results, self.id, str(self.day), ending, facts)
