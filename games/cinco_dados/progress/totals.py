"""Derives each person's career and drills, and the top ten, from the entries."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from games.cinco_dados import daily, drills, review
from games.cinco_dados.contract import GAME, rolls_and_boxes, variant_of
from games.cinco_dados.drills import Question
from games.cinco_dados.game import Variant
from games.cinco_dados.progress import runs, trophies
from games.core import names
from games.core.players import Player
from games.core.record import SEAT, Record, Result, Setup
from games.core.thinking import Thinking
from games.progress import entries
from games.progress.balances import OldTotals
from games.progress.corrections import People
from games.progress.daily import facts_for
from games.progress.entries import LONG_AGO, OLD, Entry
from games.progress.totals import Totals
from games.progress.trophies import MASTERED
from games.runs.career import RUN, RunCareer
from games.storage.store import Store

TABLE_SIZE, MAX_QUESTIONS = 10, 15
BEST_POSSIBLE = 1575
OUTCOMES = ("won", "lost", "drawn")


class HighScore(NamedTuple):
    name: str
    score: int
    date: str
    hinted: bool
    game: str  # Its id.


@dataclass
class Career:
    games: int = 0
    points: int = 0
    best: int = 0
    given_up: list[float] = field(default_factory=list)  # What decisions cost, in each game.
    # By rival's name, how often each of the `OUTCOMES` came against them.
    against: dict[str, Counter[str]] = field(default_factory=dict)
    past: list[Entry] = field(default_factory=list)
    waiting: list[str] = field(default_factory=list)  # The drills' questions, as text.
    answered: set[str] = field(default_factory=set)

    @property
    def questions(self) -> list[Question]:
        questions = []
        for text in self.waiting:
            with suppress(ValueError):
                questions.append(Question.from_text(text))
        return questions

    def ask(self, questions: str) -> None:
        new = (text for text in questions.split(";") if text and text not in self.answered)
        self.waiting = list(dict.fromkeys((*self.waiting, *new)))[-MAX_QUESTIONS:]

    def answer(self, question: str, *, is_right: bool) -> None:
        """Drop a question that was answered well, or move it to the back of the queue."""
        if is_right:
            self.answered.add(question)
        if question in self.waiting:
            self.waiting.remove(question)
            self.waiting += [] if is_right else [question]


def _sets_records(setup: Setup) -> bool:
    """Whether a game can win trophies or enter the top ten: not real dice, practice or online."""
    return not (
        variant_of(setup) is Variant.REAL or daily.is_practice(setup) or SEAT in setup.options
    )


def _outcome(ours: int, theirs: int) -> str:
    return "drawn" if ours == theirs else "won" if ours > theirs else "lost"


class DiceTotals(Totals):
    TROPHIES = trophies.TROPHIES

    def __init__(self, people: People) -> None:
        super().__init__(people)
        self.careers: dict[str, Career] = {}  # By name. Whoever played last is last.
        self.top_ten: list[HighScore] = []
        self.starter = Career()  # Holds only the starter drills.
        self.high_stakes = RunCareer()
        self._to_review: dict[str, tuple[Entry, int]] = {}  # By the id that its review will have.

    def _career(self, name: str, when: str) -> Career:
        names.check(name)
        return self.careers.setdefault(self.people.called(name, when), Career())

    def drills_of(self, name: str | None) -> Career:
        """Return a person's career, or for None the one that holds the starter drills."""
        return self.starter if name is None else self.careers.get(name, Career())

    @staticmethod
    def facts_of(record: Record, result: Result) -> dict[str, str]:
        if RUN in record.setup.options:
            return runs.summary_of(record).facts()
        setup, facts = record.setup, {}
        hinted = [seat for seat in setup.people if f"hint {seat}" in record.moves]
        facts["hinted"] = " ".join(map(str, hinted))
        if _sets_records(setup):
            facts["trophies"] = " ".join(sorted(set(trophies.won_in(record))))
        if day := daily.counted_day(setup):
            facts |= facts_for(day, result.scores[0], helped=bool(hinted))
        return {name: fact for name, fact in facts.items() if fact}

    def count(self, entry: Entry) -> None:
        facts, players = entry.facts, entry.setup.players
        if entry.kind == RUN:
            self.high_stakes.add(entry)
            self.award(entry.day, *runs.trophies_of(self.high_stakes.runs[-1]))
        elif entry.result:
            if "rounds" not in entry.setup.options:  # A short game would spoil the averages.
                self._count_game(entry, entry.result.scores)
        elif entry.kind == "high-score":
            self._enter_score(entry, 0, int(facts["score"]), "hinted" in facts)
        elif entry.kind == "starter":
            self.starter = Career()
            self.starter.ask(facts["questions"])
        elif entry.kind == "answer":
            career = self._career(players[0].name, entry.when) if players else self.starter
            career.answer(facts["question"], is_right="right" in facts)
        elif entry.kind == "review":
            self._to_review.pop(entry.id, None)
            career = self._career(players[0].name, entry.when)
            career.ask(facts.get("questions", ""))
            career.best = max(career.best, int(facts.get("best", 0)))
            if "given up" in facts:
                career.given_up.append(int(facts["given up"]) / 10)

    def _count_game(self, entry: Entry, scores: Sequence[int]) -> None:
        setup, facts = entry.setup, entry.facts
        if len(scores) != len(setup.players) or not all(
            0 <= each <= BEST_POSSIBLE for each in scores
        ):
            raise ValueError("impossible scores")
        called = [self.people.called(player.name, entry.when) for player in setup.players]
        # Two names that were joined may have shared a game. It counts once, with the better score.
        seats = {called[seat]: seat for seat in sorted(setup.people_here, key=scores.__getitem__)}
        for seat in () if daily.is_practice(setup) else sorted(seats.values()):
            career, score = self._career(setup.players[seat].name, entry.when), scores[seat]
            self.careers[called[seat]] = self.careers.pop(called[seat])
            career.games, career.points = career.games + 1, career.points + score
            career.best = max(career.best, score)
            career.past.append(entry)
            for rival, theirs in zip(called, scores, strict=True):
                if rival != called[seat]:
                    career.against.setdefault(rival, Counter())[_outcome(score, theirs)] += 1
            if OLD not in facts or "to review" in setup.options:
                self._to_review[f"{entry.id}/review {seat}"] = entry, seat
            if OLD not in facts and _sets_records(setup):  # Old saves bring their own top ten.
                self._enter_score(entry, seat, score, str(seat) in facts.get("hinted", ""))

    def _enter_score(self, entry: Entry, seat: int, score: int, hinted: bool) -> None:
        if not 0 <= score <= BEST_POSSIBLE:
            raise ValueError("an impossible score")
        if not hinted:
            self.award(entry.day, *trophies.for_score(score))
        if len(self.top_ten) < TABLE_SIZE or score > self.top_ten[-1].score:
            name = self.people.called(entry.setup.players[seat].name, entry.when)
            new = HighScore(name, score, entry.day, hinted, entry.game_id)
            # The sort is stable, so an older score stays ahead of an equal newer one.
            self.top_ten = sorted([*self.top_ten, new], key=lambda each: -each.score)[:TABLE_SIZE]

    @staticmethod
    def counts_of(entry: Entry) -> Counter[str]:
        """Return what a game added to old careers. Each key is a name, then what is counted."""
        counts, setup = Counter[str](), entry.setup
        scores = entry.result.scores if entry.result else ()
        seats = list(
            zip((player.name.casefold() for player in setup.players), scores, strict=False)
        )
        for seat, (name, score) in enumerate(seats):
            if seat in setup.people and not daily.is_practice(setup):
                counts.update({f"{name}\ngames": 1, f"{name}\npoints": score})
                counts.update(
                    f"{name}\n{rival}\n{_outcome(score, theirs)}"
                    for rival, theirs in seats
                    if rival != name
                )
        return counts

    def start_from_balance(self, balance: Counter[str], sources: Sequence[OldTotals]) -> None:
        called = partial(self.people.called, when=LONG_AGO)
        career = partial(self._career, when=LONG_AGO)
        for source in sources:
            for name, chart in source.charts.items():  # It names everyone, as they spell it.
                called(name)
                if chart:
                    career(name).given_up += [int(tenths) / 10 for tenths in chart.split()]
        for key, count in balance.items():
            match key.split("\n"):
                case [name, "games"]:
                    career(name).games += count
                case [name, "points"]:
                    career(name).points += count
                case [name, rival, outcome] if called(rival) != called(name):
                    career(name).against.setdefault(called(rival), Counter())[outcome] += count

    def notes_to_add(self, record_of: Callable[[Entry], Record | None]) -> Thinking[list[Entry]]:
        """Review the oldest game that waits for it."""
        while self._to_review:
            note_id = next(iter(self._to_review))
            entry, seat = self._to_review.pop(note_id)
            with suppress(ValueError):  # Its moves are not checked until now.
                if record := record_of(entry):
                    facts = yield from _review_facts(record, seat)
                    name = self.people.called(entry.setup.players[seat].name, entry.when)
                    person = Setup((Player(name),))
                    return [Entry(note_id, GAME.key, "review", entries.now(), person, facts=facts)]
            yield
        return []

    def report(self, store: Store) -> dict[str, Any]:
        players = {
            name: {"games": each.games, "points": each.points, "best": each.best}
            for name, each in sorted(self.careers.items())
        }
        top_ten = [f"{each.name} {each.score}" for each in self.top_ten]
        return {"players": players, "top_ten": top_ten, "high_stakes": self.high_stakes.report()}


def _review_facts(record: Record, seat: int) -> Thinking[dict[str, str]]:
    setup = record.setup
    found = yield from review.reviewing(
        len(setup.players), rolls_and_boxes(record), seat, variant_of(setup)
    )
    costly = (
        Question.about(each).text for each in found.costliest if each.cost >= drills.WORTH_ASKING
    )
    facts = {"given up": str(-found.decisions), "questions": ";".join(costly)}
    is_flawless = -found.decisions < 10 * trophies.FEW_POINTS and f"hint {seat}" not in record.moves
    return facts | {"trophies": MASTERED} if is_flawless and _sets_records(setup) else facts
