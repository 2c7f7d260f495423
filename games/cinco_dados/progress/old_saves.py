"""Reads Cinco Dados' saves of the formats before `results/`."""

from dataclasses import dataclass, field, replace

from games.cinco_dados import last_table
from games.cinco_dados.contract import GAME, setup_for
from games.cinco_dados.drills import Question
from games.cinco_dados.game import Roll, Variant, parse_move
from games.cinco_dados.progress.totals import OUTCOMES
from games.core import codec
from games.core.players import Player, Strength
from games.core.record import Record, Result, Setup
from games.progress.local_games import Unfinished, unfinished_document
from games.progress.old_saves import Converted, OldGame, OldSaves

FILES = _GAMES, _SCORES, _PLAYERS = (
    "cinco-dados.json",
    "cinco-dados-scores.json",
    "cinco-dados-players.json",
)
_ROBOTS = {strength.robot: strength for strength in Strength}


@dataclass(frozen=True)
class _Seat:
    name: str
    computer: Strength | None = None
    hinted: bool = False


@dataclass(frozen=True)
class _Game:
    id: str
    seed: int
    seats: tuple[_Seat, ...]
    moves: tuple[str, ...] = ()  # Only rolls and boxes.
    locked: tuple[int, ...] = ()
    variant: Variant = Variant.USUAL
    luck: str = ""

    @property
    def record(self) -> Record:
        last = parse_move(self.moves[-1]) if self.moves else None
        toggled = (last.locked if isinstance(last, Roll) else frozenset()) ^ {*self.locked}
        hints = (f"hint {seat}" for seat, each in enumerate(self.seats) if each.hinted)
        moves = (*hints, *self.moves, *(f"lock {place}" for place in sorted(toggled)))
        setup = setup_for(_players(self.seats), self.variant, self.luck)
        return Record(GAME.key, self.id, self.seed, setup, moves)


@dataclass(frozen=True)
class _Games:
    game: _Game | None = None
    others: tuple[_Game, ...] = ()
    finished: tuple[str, ...] = ()
    last_seats: tuple[_Seat, ...] = ()
    pace: str = ""

    @property
    def records(self) -> tuple[Record, ...]:
        return tuple(each.record for each in (self.game, *self.others) if each)


@dataclass(frozen=True)
class _Score:
    name: str
    score: int
    date: str
    hinted: bool = False
    game: str = ""


@dataclass(frozen=True)
class _Scores:
    entries: tuple[_Score, ...] = ()


@dataclass(frozen=True)
class _Career:
    games: int = 0
    points: int = 0
    best: int = 0
    given_up: str = ""
    against: dict[str, tuple[int, int, int]] = field(default_factory=dict)
    questions: tuple[Question, ...] = ()


@dataclass(frozen=True)
class _PastGame:
    id: str
    date: str
    names: tuple[str, ...]
    totals: tuple[int, ...]
    moves: str
    variant: Variant = Variant.USUAL
    to_review: tuple[int, ...] = ()


@dataclass(frozen=True)
class _Players:
    careers: dict[str, _Career] = field(default_factory=dict)
    games: tuple[_PastGame, ...] = ()
    starter: _Career = field(default_factory=_Career)
    imported: dict[str, dict[str, int]] = field(default_factory=dict)


def _players(seats: tuple[_Seat, ...]) -> list[Player]:
    return [Player(seat.name, seat.computer and seat.computer.value) for seat in seats]


def _as_text(questions: tuple[Question, ...]) -> str:
    return ";".join(question.text for question in questions)


def _add_past_game(old: OldSaves, past: _PastGame, people: dict[str, _Career]) -> None:
    """Add a game from the players' file, unless `history.json` has it already."""
    if past.id not in old.games:
        robots = (
            None if name in people else _ROBOTS.get(name.partition(" ")[0]) for name in past.names
        )
        setup = setup_for(list(map(Player, past.names, robots)), past.variant)
        winners = tuple(seat for seat, total in enumerate(past.totals) if total == max(past.totals))
        heading, moves = Record(GAME.key, past.id, 0, setup), past.moves.replace(" ", ";")
        old.games[past.id] = OldGame(past.date, Result(winners, past.totals), heading, moves)
    if past.to_review:
        game = old.games[past.id]
        heading = replace(game.heading, setup=game.heading.setup.having("to review", "yes"))
        old.games[past.id] = replace(game, heading=heading)


def convert(old: OldSaves) -> Converted:
    document = unfinished_document(GAME)
    games = old.read(_GAMES, _Games, lambda saved: document.check(Unfinished(saved.records)))
    unfinished = Unfinished(tuple(map(old.with_own_id, games.records)))
    converted = Converted({document: unfinished}, finished=games.finished)
    converted.choices["cinco-dados pace"] = games.pace
    if games.last_seats:
        converted.choices[last_table.CHOICE] = codec.dumps(setup_for(_players(games.last_seats)))
    for place, each in enumerate(old.read(_SCORES, _Scores).entries):
        facts = {"score": str(each.score)} | ({"hinted": "yes"} if each.hinted else {})
        when = f"{each.date}T00:00:00.{place:06}"
        old.note("high-score", facts, when, Setup((Player(each.name),)), of=each.game)

    saved = old.read(_PLAYERS, _Players)
    for past in saved.games:
        _add_past_game(old, past, saved.careers)
    if saved.starter.questions:
        old.note("starter", {"questions": _as_text(saved.starter.questions)})
    for name, career in saved.careers.items():
        facts = {"questions": _as_text(career.questions)}
        scores = (zip(past.names, past.totals, strict=False) for past in saved.games)
        if not any((name, career.best) in each for each in scores):  # Or that game gives it.
            facts["best"] = str(career.best)
        old.note("review", facts, setup=Setup((Player(name),)))
        counts = {f"{name}\ngames": career.games, f"{name}\npoints": career.points}
        for rival, outcomes in career.against.items():
            counts |= {
                f"{name}\n{rival}\n{each}": n for each, n in zip(OUTCOMES, outcomes, strict=True)
            }
        converted.counts |= _in_lower_case(counts)
        converted.charts = (
            dict.fromkeys(career.against, "") | converted.charts | {name: career.given_up}
        )
    converted.imported = {device: _in_lower_case(each) for device, each in saved.imported.items()}
    return converted


def _in_lower_case(counts: dict[str, int]) -> dict[str, int]:
    return {key.casefold(): count for key, count in counts.items()}
