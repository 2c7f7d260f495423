"""The Gauntlet as a game of turns, with its fights written in. docs/gauntlet.md lists its moves."""

import random
from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import date

from games.core import real_time
from games.core.contract import RefusalError, TurnGame
from games.core.language import N_
from games.core.players import Player
from games.core.record import Record, Result, Setup, new_id
from games.core.thinking import Thinking
from games.handlords.campaign import YOU
from games.handlords.contract import KEY
from games.handlords.gauntlet import arenas
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout
from games.handlords.gauntlet.effects import Family
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.rivals import BOSSES, CHALLENGERS
from games.handlords.gauntlet.run import FIGHTS, FIGHTS_A_REGION, Fought, Route, Run, Step, lives_at
from games.handlords.goals import Goal
from games.runs import seeds
from games.runs.career import LEVELS, RUN

DAILY_RUN = "daily-run"  # The kind of the daily challenge's entry.
MOST_TICKS = arenas.LONGEST * real_time.TICKS_A_SECOND


def new_record(seed: int, level: int, feats: Collection[str]) -> Record:
    options = {RUN: "gauntlet", "seed": str(seed), "level": str(level)}
    setup = Setup((Player(),), options | {"feats": " ".join(sorted(feats))})
    return Record(KEY, new_id(), seed, setup, rules=GAUNTLET.version)


def daily_record(day: date) -> Record:
    """Return the day's three fights. They offer only the first boons, so that all get the same."""
    record = new_record(seeds.new(random.Random(f"gauntlet {day}")), level=1, feats=())
    return replace(record, setup=record.setup.having("day", str(day)))


def ending_of(bout: Bout) -> str:
    """Return the move that ends a fight."""
    figures = f"{bout.round.ticks_played} {bout.you.best_surge}"
    return " ".join(["lost" if bout.defeat else "won", figures, *bout.feats_done()])


class GauntletRules:
    """An intent is a move, except that it names a route or a boon by its place among the offers."""

    def start(self, setup: Setup) -> Run:
        seed, level = (int(setup.options.get(name, "")) for name in ("seed", "level"))
        if not (1 <= level <= LEVELS and seed >= 0):
            raise ValueError("no such run")
        length = FIGHTS
        if "day" in setup.options:
            date.fromisoformat(setup.options["day"])
            length = FIGHTS_A_REGION
        feats = frozenset(setup.options.get("feats", "").split())
        return Run(seed, level, length, feats, lives_at(level))

    def awaited(self, state: Run) -> Sequence[int]:
        return () if state.is_over else (YOU,)

    def move_for(self, state: Run, seat: int, intent: str, chance: random.Random) -> str:
        match state.step, intent.split():
            case Step.ROUTE, ["go", at]:
                rival, habit, goal, reward, is_fierce, seed = state.routes()[int(at)]
                return f"go {rival} {habit} {goal} {reward} {int(is_fierce)} {seed}"
            case Step.BOON, ["take", at]:
                return f"take {state.offers()[int(at)]}"
        return intent

    def apply(self, state: Run, move: str) -> tuple[Run, Sequence[None]]:
        match state.step, move.split():
            case Step.ROUTE, ["go", *route]:
                return replace(state, step=Step.FIGHT, route=_route(*route)), ()
            case Step.FIGHT, ["at", tick, *inputs]:
                return _played_to(state, int(tick), inputs), ()
            case Step.FIGHT, ["won" | "lost" as outcome, ticks, surge, *feats] if state.route:
                fought = Fought(state.route, outcome == "won", int(ticks), int(surge), (*feats,))
                return _after(state, fought), ()
            case Step.BOON, ["take", key] if key in BOONS and key not in state.boons:
                return replace(state, step=Step.ROUTE, boons=(*state.boons, key)), ()
            case Step.ROUTE | Step.FIGHT | Step.BOON, ["quit"]:
                return replace(state, step=Step.LOST), ()
        raise RefusalError(N_("That cannot be done now"))

    def view(self, state: Run, seat: int) -> Run:
        return state

    def turn_number(self, state: Run) -> int:
        return len(state.fought)

    def result(self, state: Run) -> Result | None:
        return Result((YOU,) if state.step is Step.WON else ()) if state.is_over else None


def _route(*words: str) -> Route:
    rival, habit, goal, reward, is_fierce, seed = words
    if rival not in (*CHALLENGERS, *BOSSES) or habit not in HABITS or goal not in arenas.GOALS:
        raise ValueError("no such route")
    return Route(rival, habit, Goal(goal), Family(reward), is_fierce == "1", int(seed))


def _played_to(run: Run, ticks: int, words: Sequence[str]) -> Run:
    """The last of these ticks had the inputs, each `press` or a gesture."""
    if not run.ticks < ticks <= MOST_TICKS:
        raise ValueError("no such tick")
    inputs = (f"{YOU} {word}".removesuffix(" press") for word in words)
    moves = (real_time.notation(ticks - 1, real_time.read_input(each)) for each in inputs)
    return replace(run, ticks=ticks, inputs=(*run.inputs, *moves))


def _after(run: Run, fought: Fought) -> Run:
    if not (0 < fought.ticks <= MOST_TICKS and 0 <= fought.best_surge < 1000):
        raise ValueError("no such fight")
    run = replace(run, fought=(*run.fought, fought), route=None, ticks=0, inputs=())
    if not fought.is_won:
        return replace(run, lives=run.lives - 1, step=Step.ROUTE if run.lives > 1 else Step.LOST)
    lives = min(run.lives + fought.route.is_fierce, run.most_lives)
    return replace(run, lives=lives, step=Step.WON if run.wins == run.length else Step.BOON)


def _think(view: Run, computer: str, rng: random.Random) -> Thinking[str]:
    raise ValueError("no computer plays a run")


GAUNTLET = TurnGame(KEY, GauntletRules(), _think, kind=RUN)
DAILY = replace(GAUNTLET, kind=DAILY_RUN)
