"""High Stakes as a game of turns. docs/high-stakes.md lists its moves."""

import random
import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from games.cinco_dados.contract import GAME
from games.cinco_dados.high_stakes import shop, table
from games.cinco_dados.high_stakes.bosses import BOSSES
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import CARDS, Phase, Run
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.rules import BOXES
from games.core.contract import RefusalError, TurnGame
from games.core.language import N_
from games.core.players import Player
from games.core.record import Record, Result, Setup, new_id
from games.core.thinking import Thinking
from games.runs import things
from games.runs.career import LEVELS, RUN

_MOVE = re.compile(r"roll [0-5]{5}|(shop|restock)( [a-z0-9-]+){3}|[a-z]+( ([0-9]|[a-z_]+)){0,3}")


def new_record(seed: int, level: int, dice_set: str, feats: Collection[str]) -> Record:
    bosses = random.Random(f"{seed} bosses").sample(list(BOSSES), CARDS)
    options = {
        RUN: "high-stakes",
        "level": str(level),
        "dice": dice_set,
        "bosses": " ".join(bosses),
        "feats": " ".join(sorted(feats)),
    }
    return Record(GAME.key, new_id(), seed, Setup((Player(),), options), rules=HIGH_STAKES.version)


class HighStakesRules:
    """An intent is a move with what chance gives left off, such as "roll"."""

    def start(self, setup: Setup) -> Run:
        level, dice_set = int(setup.options.get("level", "")), setup.options.get("dice", "")
        bosses = tuple(setup.options.get("bosses", "").split())
        has_bosses = len(bosses) == CARDS and {*bosses} <= BOSSES.keys()
        if not (1 <= level <= LEVELS and dice_set in SETS and has_bosses):
            raise ValueError("no such run")
        feats = frozenset(setup.options.get("feats", "").split())
        return Run(level, dice_set, bosses, feats, SETS[dice_set].dice)

    def awaited(self, state: Run) -> Sequence[int]:
        return () if state.is_over else (0,)

    def move_for(self, state: Run, seat: int, intent: str, chance: random.Random) -> str:
        if intent == "roll":
            return "roll " + "".join(str(chance.randrange(6)) for _ in state.dice)
        if intent in ("shop", "restock"):
            return " ".join([intent, *shop.stock(state, chance)])
        return intent

    def apply(self, state: Run, move: str) -> tuple[Run, Sequence[Filled]]:
        if not _MOVE.fullmatch(move):
            raise ValueError(f"{move!r} is not a move")
        try:
            if state.phase is Phase.TABLE and move.startswith("fill "):
                state, event = table.filled(state, BOXES[move.removeprefix("fill ")])
                return state, [event]
            return _after(state, move.split()), []
        except LookupError as fault:
            raise ValueError(f"{move!r} names something that is not there") from fault

    def view(self, state: Run, seat: int) -> Run:
        return state

    def turn_number(self, state: Run) -> int:
        """Dice and offers depend on where the run is, and not on how it got there."""
        if state.phase is Phase.TABLE:
            return 1000 * state.table + 10 * state.turn + state.rolls_made
        return 1000 * state.table + (500 if state.phase is Phase.CLEARED else state.restocks - 499)

    def result(self, state: Run) -> Result | None:
        return Result((0,) if state.phase is Phase.WON else ()) if state.is_over else None


def _after(run: Run, words: list[str]) -> Run:
    match run.phase, words:
        case Phase.TABLE, ["roll", throw] if throw.isdecimal() and len(throw) == len(run.dice):
            return table.rolled(run, tuple(map(int, throw)))
        case Phase.TABLE, ["lock", place]:
            return table.toggled(run, int(place))
        case Phase.TABLE | Phase.SHOP, ["move", at, to]:
            if run.throw and run.boss.silences_first_charm:  # Or it could lend a roll, and sleep.
                raise RefusalError(N_("At this table, charms move only before you roll"), "boss")
            return replace(run, charms=things.moved(run.charms, int(at), int(to)))
        case Phase.CLEARED, ["shop", *offers]:
            return replace(
                table.following(run), phase=Phase.SHOP, offers=_known(offers), restocks=0
            )
        case Phase.SHOP, ["restock", *offers]:
            return shop.restocked(run, _known(offers))
        case Phase.SHOP, ["buy", at, *where]:
            return shop.bought(run, int(at), where)
        case Phase.SHOP, ["sell", at]:
            return shop.sold(run, int(at))
        case Phase.SHOP, ["leave"]:
            return replace(run, phase=Phase.TABLE, offers=())
        case Phase.TABLE | Phase.SHOP | Phase.CLEARED, ["quit"]:
            return replace(run, phase=Phase.LOST)
    raise RefusalError(N_("That cannot be done now"))


def _known(offers: list[str]) -> tuple[str, ...]:
    if len(offers) != shop.CHARMS_ON_OFFER + 1:
        raise ValueError("a shop has three offers")
    return tuple(shop.GOODS[key].key for key in offers)


def _think(view: Run, computer: str, rng: random.Random) -> Thinking[str]:
    raise ValueError("no computer plays a run")


HIGH_STAKES = TurnGame(GAME.key, HighStakesRules(), _think, kind=RUN)
