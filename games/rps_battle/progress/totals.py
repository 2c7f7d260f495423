"""Derives the tallies, the ladder and the solved puzzles from the entries."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from games.core.players import Strength
from games.core.record import SEAT, Record, Result
from games.progress.balances import OldTotals
from games.progress.corrections import People
from games.progress.entries import LONG_AGO, PAST_GAME, Entry
from games.progress.totals import Totals
from games.progress.trophies import BEATEN, MASTERED
from games.rps_battle.choice import HELPED, Choice
from games.rps_battle.pieces import MODES, Variant
from games.rps_battle.progress import trophies
from games.rps_battle.puzzles.books import BOOKS, CASES, PUZZLES
from games.storage.store import Store

PUZZLE = "puzzle"  # The kind of entry that a try at a puzzle adds.
_OUTCOMES = {(0,): "won", (1,): "lost", (): "drawn"}


class BattleTotals(Totals):
    TROPHIES = trophies.TROPHIES

    def __init__(self, people: People) -> None:
        super().__init__(people)
        # Each counts, from seat 0's side: won, lost, drawn, helped and helped_wins.
        self.tallies = defaultdict[Choice, Counter[str]](Counter)
        self.solved = {book: set[int]() for book in BOOKS}  # Counted from 1.

    def tally(self, choice: Choice) -> Counter[str]:
        return self.tallies.get(choice, Counter())

    def variants_won(self, opponent: str) -> set[Variant]:
        """Return the variants in which this opponent was beaten locally, with no help."""
        tallies = (
            (choice, tally) for choice, tally in self.tallies.items() if choice.opponent == opponent
        )
        return {
            MODES[choice.mode].variant
            for choice, tally in tallies
            if tally["won"] > tally["helped_wins"]
        }

    def has_beaten(self, opponent: str) -> bool:
        return bool(self.variants_won(opponent))

    @staticmethod
    def facts_of(record: Record, result: Result) -> dict[str, str]:
        won = trophies.won_in(record, result) if record.moves else []
        return {"trophies": " ".join(won)} if won else {}

    @staticmethod
    def counts_of(entry: Entry) -> Counter[str]:
        """Return what a local game adds to the tallies, under keys such as "classic hard won"."""
        options = entry.setup.options
        if SEAT in options or entry.result is None:
            return Counter()
        counted = [_OUTCOMES[entry.result.winners]]
        if HELPED in options:
            counted += ["helped", "helped_wins"] if counted == ["won"] else ["helped"]
        return Counter(f"{Choice.of(entry.setup).key} {each}" for each in counted)

    def count(self, entry: Entry) -> None:
        if entry.kind == PAST_GAME:
            Choice.of(entry.setup)  # This checks its mode and its computer.
            self._add_up(self.counts_of(entry), entry.day)
        for book, trophy in ((PUZZLES, "puzzles"), (CASES, "cases")):
            if book.fact in entry.facts:
                self.solved[book].update(map(int, entry.facts[book.fact].split()))
                if self.solved[book] >= set(book.numbers):
                    self.award(entry.day, trophy)

    def start_from_balance(self, balance: Counter[str], sources: Sequence[OldTotals]) -> None:
        self._add_up(balance, LONG_AGO)

    def _add_up(self, counts: Counter[str], day: str) -> None:
        for key, count in counts.items():
            mode, opponent, what = key.split()
            self.tallies[Choice(mode, opponent)][what] += count
        if MASTERED not in self.trophies and any(key.endswith(" won") for key in counts):
            against_oracle = self.variants_won(Strength.HARD)
            proofs = {
                BEATEN: against_oracle or any(map(self.has_beaten, (Strength.NORMAL, "reader"))),
                "oracle": against_oracle,
                MASTERED: against_oracle == set(Variant),
            }
            self.award(day, *(name for name, proof in proofs.items() if proof))

    def report(self, store: Store) -> dict[str, Any]:
        tallies = {
            choice.key: {each: tally[each] for each in _OUTCOMES.values()}
            for choice, tally in self.tallies.items()
        }
        return {
            "tallies": dict(sorted(tallies.items())),
            "puzzles": len(self.solved[PUZZLES]),
            "cases": len(self.solved[CASES]),
        }
