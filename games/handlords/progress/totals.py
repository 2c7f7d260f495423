"""Derives the stars, the runs and the campaign's progress from the entries."""

from typing import Any

from games.core.record import Record, Result
from games.handlords.campaign import LEVELS
from games.handlords.conquest.stage import stages
from games.handlords.conquest.stars import Conquered
from games.handlords.gauntlet.contract import DAILY_RUN
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.progress import runs, trophies
from games.progress.corrections import People
from games.progress.entries import OLD, Entry
from games.progress.totals import Totals
from games.progress.trophies import BEATEN
from games.runs.career import RUN, RunCareer, Summary
from games.storage.store import Store

DIFFICULTY = "handlords difficulty"  # Among the device's choices.


class HandlordsTotals(Totals):
    TROPHIES = trophies.TROPHIES

    def __init__(self, people: People) -> None:
        super().__init__(people)
        self.conquered = Conquered()
        self.stages_lost: set[str] = set()
        self.gauntlet = RunCareer()
        self.level_reached, self.losses_in_a_row = 1, 0
        # The ticks that each level of a campaign took. They are kept, and never shown.
        self.latest: dict[Difficulty, list[int]] = {}
        self.fastest_win: dict[Difficulty, list[int]] = {}

    @staticmethod
    def facts_of(record: Record, result: Result) -> dict[str, str]:
        return runs.facts_of(record) if RUN in record.setup.options else {}

    def count(self, entry: Entry) -> None:
        facts, options = entry.facts, entry.setup.options
        if entry.kind == RUN:
            self.gauntlet.add(entry)
            self.award(entry.day, *runs.trophies_of(self.gauntlet.runs[-1]))
        if entry.kind == DAILY_RUN:
            self.gauntlet.feats |= {*Summary.of(entry).feats}
        if "stage" in options and entry.result and not entry.result.winners:
            self.stages_lost.add(options["stage"])
        if "stars" in facts:
            self._count_stars(entry, options["stage"], list(map(int, facts["stars"].split())))
        if entry.result and options.get("kind") == "skirmish":
            self.award(entry.day, *trophies.for_skirmish(entry.setup, entry.result))
        if entry.result and options.get("kind") == "campaign" and OLD not in facts:
            self.losses_in_a_row = 0 if entry.result.winners else self.losses_in_a_row + 1
        if "losses" in facts:
            self.losses_in_a_row = int(facts["losses"])
        if "cleared" in facts:
            self.level_reached = min(
                max(self.level_reached, int(facts["cleared"]) + 1), len(LEVELS)
            )
        if "ticks" in facts:
            self._count_ticks(entry, Difficulty(options["difficulty"]))

    def _count_stars(self, entry: Entry, stage: str, stars: list[int]) -> None:
        if not {*stars} <= {*self.conquered.stars.get(stage, ())}:
            self.conquered = self.conquered.plus(stages()[stage], stars)
            self.award(entry.day, *trophies.for_stars(self.conquered))

    def _count_ticks(self, entry: Entry, difficulty: Difficulty) -> None:
        self.latest[difficulty] = ticks = list(map(int, entry.facts["ticks"].split()))
        if int(entry.facts.get("cleared", 0)) == len(LEVELS):
            self.fastest_win[difficulty] = min(
                self.fastest_win.get(difficulty, ticks), ticks, key=sum
            )
            self.award(entry.day, BEATEN, *(["lightning"] if difficulty is Difficulty.HARD else []))

    def report(self, store: Store) -> dict[str, Any]:
        arenas = len(store.load(OWN_ARENAS).arenas)
        return {
            "stars": self.conquered.total,
            "arenas": arenas,
            "level_reached": self.level_reached,
            "gauntlet": self.gauntlet.report(),
        }
