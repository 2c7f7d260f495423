"""What is remembered of each name, and of the latest games.

Totals are counted as a game ends. Its review takes longer than a frame, so it is done afterwards.
Long lists are kept as text, which loads far faster.
"""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

from games.cinco_dados import drills, review
from games.cinco_dados.drills import Question
from games.cinco_dados.game import Game, Variant, parse_move
from games.core import codec, names
from games.core.thinking import Thinking
from games.storage.store import Document, Store

MAX_NAMES, MAX_RIVALS, MAX_QUESTIONS, MAX_CHARTED = 60, 12, 15, 60
MAX_GAMES, MAX_CHARACTERS = 50, 60_000


def _require(pattern: str, text: str) -> None:
    if not re.fullmatch(pattern, text):
        raise ValueError("not a list of numbers")


@dataclass(frozen=True)
class PastGame:
    id: str
    date: str
    names: tuple[str, ...]
    totals: tuple[int, ...]
    moves: str  # Rolls and boxes, parted by spaces.
    variant: Variant = Variant.USUAL
    to_review: tuple[int, ...] = ()  # The people's seats, until each has been reviewed.

    def __post_init__(self) -> None:
        for name in self.names:
            names.check(name)
        seats = range(len(self.names))
        if not seats or len(self.totals) != len(seats) or not {*self.to_review} <= {*seats}:
            raise ValueError("no such seat")
        _require(r"\d{4}-\d\d-\d\d", self.date)

    def replay(self) -> Game:
        """Raises ValueError if it is not a whole game."""
        game = Game.new(len(self.names), self.variant)
        for move in self.moves.split():
            game = game.after(parse_move(move))
        if not game.over:
            raise ValueError("it is not over")
        return game


@dataclass(frozen=True)
class Career:
    games: int = 0
    points: int = 0
    best: int = 0
    given_up: str = ""  # In each of the latest games, the tenths of a point that decisions cost.
    # By rival's name: games won, lost and drawn against them.
    against: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()

    def __post_init__(self) -> None:
        _require(r"(\d{1,5}( \d{1,5})*)?", self.given_up)
        if min(self.games, self.points, self.best) < 0:
            raise ValueError("a count is below zero")
        for name in self.against:
            names.check(name)

    @property
    def chart(self) -> list[float]:
        return [int(tenths) / 10 for tenths in self.given_up.split()]

    def after(self, game: PastGame, seat: int) -> "Career":
        total, against = game.totals[seat], dict(self.against)
        for other, (name, theirs) in enumerate(zip(game.names, game.totals, strict=True)):
            if other != seat:
                won, lost, drawn = against.pop(name, (0, 0, 0))
                against[name] = (
                    won + (total > theirs),
                    lost + (total < theirs),
                    drawn + (total == theirs),
                )
        return replace(
            self,
            games=self.games + 1,
            points=self.points + total,
            best=max(self.best, total),
            against=_most_played(against, sum, MAX_RIVALS),
        )

    def reviewed(self, found: review.Review) -> "Career":
        costly = (each for each in found.costliest if each.cost >= drills.WORTH_ASKING)
        questions = dict.fromkeys((*self.questions, *map(Question.about, costly)))
        given_up = [*self.given_up.split(), str(-found.decisions)][-MAX_CHARTED:]
        return replace(self, given_up=" ".join(given_up), questions=(*questions,)[-MAX_QUESTIONS:])

    def answered(self, question: Question, *, is_right: bool) -> "Career":
        """A wrong answer sends it to the back."""
        if question not in self.questions:
            return self
        others = tuple(each for each in self.questions if each != question)
        return replace(self, questions=others if is_right else (*others, question))


T = TypeVar("T")


def _most_played(by_name: dict[str, T], games: Callable[[T], int], most: int) -> dict[str, T]:
    """Past the limit, whoever has played least goes; but never one of the last to have played."""
    kept = dict(by_name)
    while len(kept) > most:
        del kept[min(list(kept)[:-6], key=lambda name: games(kept[name]))]
    return kept


def latest(every: list[PastGame]) -> tuple[PastGame, ...]:
    """As many as there is room for."""
    games = every[-MAX_GAMES:]
    while sum(len(each.moves) for each in games) > MAX_CHARACTERS:
        del games[0]
    return tuple(games)


@dataclass(frozen=True)
class Memory:
    careers: dict[str, Career] = field(default_factory=dict)  # By name, the latest to play last.
    games: tuple[PastGame, ...] = ()  # The oldest first.
    starter: Career = field(default_factory=Career)  # Only its questions are used.
    # By device, its share of the careers' counts.
    imported: dict[str, dict[str, int]] = field(default_factory=dict, metadata=codec.OMIT_IF_EMPTY)

    def __post_init__(self) -> None:
        for name in self.careers:
            names.check(name)

    def spelling_of(self, name: str) -> str:
        """Ana and ana are one person."""
        return next((each for each in self.careers if each.casefold() == name.casefold()), name)

    def after(self, game: PastGame) -> "Memory":
        if any(each.id == game.id for each in self.games):
            return self
        game = replace(game, names=tuple(map(self.spelling_of, game.names)))
        careers = dict(self.careers)
        for seat in game.to_review:
            name = game.names[seat]
            careers[name] = careers.pop(name, Career()).after(game, seat)
        careers = _most_played(careers, lambda career: career.games, MAX_NAMES)
        return replace(self, careers=careers, games=latest([*self.games, game]))

    def reviewed(self, game: PastGame, reviews: Mapping[int, review.Review]) -> "Memory":
        if game not in self.games:  # Another window has done it.
            return self
        careers = dict(self.careers)
        for seat, found in reviews.items():
            if career := careers.get(game.names[seat]):
                careers[game.names[seat]] = career.reviewed(found)
        games = (replace(each, to_review=()) if each == game else each for each in self.games)
        return replace(self, careers=careers, games=tuple(games))

    def career_of(self, name: str | None) -> Career:
        """With no name, that of the starter set."""
        return self.starter if name is None else self.careers.get(name, Career())

    def with_career(self, name: str | None, change: Callable[[Career], Career]) -> "Memory":
        changed = change(self.career_of(name))
        if name is None:
            return replace(self, starter=changed)
        return replace(self, careers={**self.careers, name: changed})


MEMORY = Document("cinco-dados-players.json", Memory)


def catching_up(store: Store) -> Thinking[None]:
    """Review each game that is waiting for it."""
    for game in [each for each in store.load(MEMORY).games if each.to_review]:
        reviews = {}
        with suppress(ValueError):  # Its moves are not checked until now.
            game.replay()
            for seat in game.to_review:
                moves = map(parse_move, game.moves.split())
                reviews[seat] = yield from review.reviewing(
                    len(game.names), moves, seat, game.variant
                )
        yield
        store.update(MEMORY, partial(Memory.reviewed, game=game, reviews=reviews))
        yield
