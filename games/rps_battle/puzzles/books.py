"""The puzzles and cases that ship: two books, and the daily's lists."""

from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path

from games.rps_battle.puzzles.puzzle import Puzzle

FOLDER = Path(__file__).resolve().parent
DAILY_STRIDE = 49  # It shares no factor with the length of a list, and mixes short with long.
DAYS_TO_A_CASE = 3


@cache
def shipped(name: str) -> tuple[Puzzle, ...]:
    """The list in `NAME.txt`. Saves know a puzzle by its place in it, so add only at the end."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return tuple(map(Puzzle.from_line, lines))


@dataclass(frozen=True)
class Book:
    lists: tuple[str, ...]
    prefix: str  # In a record, it comes before a puzzle's number.
    fact: str  # The fact under which a result has the number that was solved.

    @property
    def puzzles(self) -> tuple[Puzzle, ...]:
        return tuple(puzzle for name in self.lists for puzzle in shipped(name))

    @property
    def numbers(self) -> range:
        return range(1, len(self.puzzles) + 1)


PUZZLES = Book(("lessons", "course"), "", "solved")
CASES = Book(("case-lessons", "cases"), "case ", "solved-case")
BOOKS = (PUZZLES, CASES)


def puzzle_for(day: date) -> Puzzle:
    """Return a day's puzzle or case. Each lap of a list mirrors it or changes its elements."""
    case_days, since_a_case = divmod(day.toordinal(), DAYS_TO_A_CASE)
    puzzles = shipped("daily" if since_a_case else "daily-cases")
    lap, place = divmod(day.toordinal() - case_days if since_a_case else case_days, len(puzzles))
    puzzle = puzzles[place * DAILY_STRIDE % len(puzzles)].with_elements_turned(lap)
    return puzzle.mirrored() if lap % 2 else puzzle
