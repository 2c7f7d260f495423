"""A try at a puzzle, which adds its result when it ends."""

from abc import ABC, abstractmethod
from dataclasses import replace
from datetime import date

from games.core.players import Player
from games.core.record import Record, Result, Setup, new_id
from games.progress import daily
from games.progress.results import Results
from games.rps_battle import moves
from games.rps_battle.progress import PROGRESS
from games.rps_battle.progress.totals import PUZZLE
from games.rps_battle.puzzles.attempt import Attempt, Ending
from games.rps_battle.puzzles.books import Book, puzzle_for
from games.rps_battle.puzzles.puzzle import Puzzle


class RecordedAttempt(Attempt, ABC):
    def __init__(self, results: Results, puzzle: Puzzle, name: str, so_far: Record | None) -> None:
        """`so_far` is the `record` of a try to go on with."""
        super().__init__(puzzle)
        self.results, self.name, self.id = results, name, so_far.id if so_far else new_id()
        self.on_step, self.on_finish = self.note_step, self._add_result
        if so_far:
            self.catch_up(list(map(moves.from_words, so_far.moves)))

    @property
    def record(self) -> Record:
        setup = Setup((Player(),), {"puzzle": self.name})
        return Record(PROGRESS.key, self.id, 0, setup, tuple(map(moves.words, self.steps)))

    def note_step(self) -> None:
        """Called after each of the solver's steps."""

    @abstractmethod
    def facts(self, *, solved: bool) -> dict[str, str]: ...

    def _add_result(self, ending: Ending) -> None:
        solved = ending is Ending.SOLVED
        record, result = replace(self.record, moves=()), Result((0,) if solved else ())
        self.results.finish(PROGRESS, record, result, self.facts(solved=solved), PUZZLE)


class BookAttempt(RecordedAttempt):
    def __init__(
        self, results: Results, book: Book, number: int, so_far: Record | None = None
    ) -> None:
        self.book, self.number = book, number
        super().__init__(results, book.puzzles[number - 1], f"{book.prefix}{number}", so_far)

    def facts(self, *, solved: bool) -> dict[str, str]:
        return {self.book.fact: str(self.number)} if solved else {}


class DailyAttempt(RecordedAttempt):
    """An attempt at the daily puzzle. It uses up the day's try only once a step is made."""

    def __init__(self, results: Results, day: date, so_far: Record | None = None) -> None:
        self.day, self.counts = day, False
        super().__init__(results, puzzle_for(day), str(day), so_far)

    def note_step(self) -> None:
        self.counts = self.results.begin_daily(PROGRESS, self.day, self.id)

    def facts(self, *, solved: bool) -> dict[str, str]:
        return daily.facts_for(self.day, int(solved)) if self.counts else {}
