"""RPS Battle's Hard against the league; its habits; the ladder; and the coach."""

import argparse
import random
import statistics
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise

from games.rps_battle import ladder
from games.rps_battle.ai.league import STYLES
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Arrange
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.rules import Game
from games.rps_battle.view import view_of
from tools.battle_players import computer
from tools.bench import forecasts
from tools.bench.common import Figures, positive, table
from tools.bench.matches import Played, interval, play, with_margins

PARTS = ("league", "ladder", "coach")
STANDARD = ("classic", "rpsls")
SET_UPS = 2000
Rounds = Sequence[PicksShown]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--games", type=positive, default=40, help="for each pairing and mode")
    parser.add_argument("--seed", default="bench", help="another word gives other games")


class _Matches:
    def __init__(self, pool: ProcessPoolExecutor, options: argparse.Namespace) -> None:
        self.pool, self.games, self.seed = pool, options.games, options.seed

    def run(self, modes: Sequence[str], subject: str, rival: str) -> list[Played]:
        played: list[Played] = []
        for mode in modes:
            played += self.pool.map(
                partial(play, mode, subject, rival, self.seed), range(self.games)
            )
        print(
            f"{subject} v {rival}, {' '.join(modes)}: {_score(played)['share']:.1%}",
            file=sys.stderr,
        )
        return played


def _score(played: Sequence[Played]) -> Figures:
    share = statistics.mean(game.points for game in played)
    seconds = statistics.mean(each for game in played for each in game.seconds)
    return {
        "share": share,
        "interval": interval(share, len(played)),
        "games": len(played),
        "cpu_s": seconds,
    }


def _commonest_king_square(mode: str, seed: str) -> float:
    view, rng = view_of(Game.new(MODES[mode], 0), 0), random.Random(seed)
    set_ups = (computer("hard")(view, rng) for _ in range(SET_UPS))
    squares = Counter(each.kinds.index(Kind.KING) for each in set_ups if isinstance(each, Arrange))
    return max(squares.values()) / SET_UPS


def _predictors(kinds: Sequence[Kind], seat: int) -> dict[str, Callable[[Rounds], Kind]]:
    """Each guesses the next pick from the game's earlier ones."""

    def counted(rounds: Rounds) -> Callable[[Kind], int]:
        return [each.picks[seat] for each in rounds].count

    def last(whose: int, relation: Callable[[Kind, Kind], bool], rounds: Rounds) -> Kind:
        return next(kind for kind in kinds if relation(kind, rounds[-1].picks[whose]))

    relations: dict[str, Callable[[Kind, Kind], bool]] = {
        "repeats": lambda a, b: a is b,
        "beats": Kind.beats,
        "loses to": lambda a, b: b.beats(a),
    }
    return {
        "its commonest": lambda rounds: max(kinds, key=counted(rounds)),
        "its rarest": lambda rounds: min(kinds, key=counted(rounds)),
        **{
            f"{name} {label} last": partial(last, whose, relation)
            for name, relation in relations.items()
            for label, whose in (("its", seat), ("the rival's", 1 - seat))
        },
    }


def _best_predictor(played: Sequence[Played], *, after_a_draw: bool) -> Figures:
    """The most that countering any one predictor would have won of the decided rounds."""
    wins: dict[str, list[bool]] = defaultdict(list)
    for each in played:
        kinds = each.game.mode.elements
        rounds = [event for event in each.game.events if isinstance(event, PicksShown)]
        for at in range(1, len(rounds)):
            if after_a_draw and rounds[at - 1].winner is not None:
                continue
            for name, predict in _predictors(kinds, each.seat).items():
                guess, pick = predict(rounds[:at]), rounds[at].picks[each.seat]
                counter = next(kind for kind in kinds if kind.beats(guess))
                if counter is not pick:
                    wins[name].append(counter.beats(pick))
    if not wins:
        return {"share": 0, "interval": (0, 1), "rounds": 0}
    best = max(wins.values(), key=statistics.mean)
    share = statistics.mean(best)
    return {"share": share, "interval": interval(share, len(best)), "rounds": len(best)}


def _calibration(matches: _Matches, player: str) -> Figures:
    in_a_game = partial(forecasts.in_a_game, player, matches.seed)
    return forecasts.by_band(matches.pool.map(in_a_game, range(matches.games * len(MODES))))


def _rungs(matches: _Matches) -> Figures:
    """Each rival's score against the one below it, and `greedy`'s against it."""
    figures: Figures = {rung: {} for rung in ladder.RUNGS}
    for below, rung in pairwise(ladder.RUNGS):
        figures[rung] |= _score(matches.run([ladder.MODE], rung, below))
        figures[below]["greedy"] = _score(matches.run([ladder.MODE], "greedy", below))
    return figures


def measure(options: argparse.Namespace) -> Figures:
    figures: Figures = {}
    parts = [options.only] if options.only else PARTS
    with ProcessPoolExecutor() as pool:
        matches = _Matches(pool, options)
        if "league" in parts:
            by_style = {style: matches.run(STANDARD, "hard", style) for style in STYLES}
            hards = [game for games in by_style.values() for game in games]
            figures["league"] = {style: _score(games) for style, games in by_style.items()}
            with_kings = [key for key, mode in MODES.items() if not mode.onslaught]
            figures["habits"] = {
                "king_square": max(_commonest_king_square(key, options.seed) for key in with_kings),
                "any_round": _best_predictor(hards, after_a_draw=False),
                "after_a_draw": _best_predictor(hards, after_a_draw=True),
            }
        if "ladder" in parts:
            figures["ladder"] = _rungs(matches)
        if "coach" in parts:
            figures["coach"] = _calibration(matches, forecasts.COACH)
            figures["coach_on_gizmo"] = _calibration(matches, "normal")
    return figures


def report(figures: Figures) -> str:
    def points(row: Figures) -> str:
        return with_margins(row["share"], row["interval"])

    parts = []
    if styles := figures.get("league"):
        scores = (
            [style, row["games"], points(row), f"{row['cpu_s']:.2f}"]
            for style, row in styles.items()
        )
        parts.append(table(["Style", "Games", "Hard's points (%)", "CPU a move (s)"], scores))
    if habits := figures.get("habits"):
        parts.append(
            f"The commonest square holds the King in {habits['king_square']:.1%} of set-ups."
        )
        for key in ("any_round", "after_a_draw"):
            row = habits[key]
            parts.append(
                f"Best predictor, {key.replace('_', ' ')}: {points(row)}% of {row['rounds']}."
            )
    if rungs := figures.get("ladder"):
        scores = (
            [
                ladder.NAMES[key],
                points(row) if "share" in row else "",
                points(row["greedy"]) if "greedy" in row else "",
            ]
            for key, row in rungs.items()
        )
        parts.append(table(["Rival", "Against the one below", "`greedy` against it"], scores))
    rows = [
        [
            players,
            band,
            row["positions"],
            f"{100 * row['said']:.1f}",
            f"{100 * row['scored']:.1f} ± {100 * row['margin']:.1f}",
        ]
        for players, key in (("The coach", "coach"), ("Gizmo", "coach_on_gizmo"))
        for band, row in figures.get(key, {}).items()
    ]
    if rows:
        parts.append(table(["Both sides", "Chance given", "Positions", "Said", "Scored"], rows))
    return "\n\n".join(parts)
