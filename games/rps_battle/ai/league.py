"""The league: players who each have a style, and score their steps by a few plain rules."""

import random
from dataclasses import dataclass

import numpy as np

from games.core.thinking import Thinking
from games.rps_battle.ai import beliefs, networks, recall, set_ups
from games.rps_battle.ai.tastes import Tastes, appeal
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Arrange, Move, Pick, Say, Step
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.rules import Phase
from games.rps_battle.view import View


@dataclass(frozen=True)
class Style:
    tastes: Tastes
    whim: float = 0.05  # The most that chance adds to a step's appeal.
    reads: bool = False  # It weighs clues, and counters the last pick.
    king_columns: tuple[int, ...] = (0, 1, 2)  # From an edge of the back row. With none, anywhere.
    pit_guards: bool = False  # Its Pit stands before its King.


STYLES = {
    "rusher": Style(Tastes(rush=1.2, hunt=0.05, fear=0.3, probe=0.5), whim=0.1),
    "turtle": Style(
        Tastes(rush=0.05, hunt=0.2, guard=0.4, probe=-0.1), king_columns=(0,), pit_guards=True
    ),
    "prober": Style(Tastes(rush=0.1, hunt=0.5, fear=0.5, probe=0.6), king_columns=(0, 1)),
    "bluffer": Style(Tastes(rush=0.2, hunt=0.1, fear=0.3, bluff=0.5), whim=0.15, king_columns=()),
    "reader": Style(
        Tastes(rush=0.4, hunt=0.5, fear=0.8), reads=True, king_columns=(0, 0, 1), pit_guards=True
    ),
}


def play(view: View, style: Style, rng: random.Random) -> Thinking[Move]:
    if view.phase is Phase.SET_UP:
        return Arrange(tuple(_arrange(view.mode, style, rng)))
    if view.owes_answer:
        lost = [piece.owner for piece in view.lost]
        behind = lost.count(view.seat) - lost.count(1 - view.seat)
        return Say.ACCEPT_DRAW if behind >= 3 else Say.DECLINE_DRAW
    if view.tie:
        return Pick(_pick(view, style, rng))
    return (yield from _step(view, style, rng))


def _step(view: View, style: Style, rng: random.Random) -> Thinking[Step]:
    game = (yield from recall.game_of(view)) if style.reads else recall.board_of(view)
    # Rounding hides the last bits, in which machines differ.
    odds = beliefs.odds(game, networks.shipped() if style.reads else None).round(3)
    [scores] = appeal(game, odds, np.array([style.tastes])).tolist()
    return max(
        view.steps,
        key=lambda step: scores[recall.number_of(game, step)] + style.whim * rng.random(),
    )


def _arrange(mode: Mode, style: Style, rng: random.Random) -> list[Kind]:
    if not style.king_columns:
        return set_ups.shuffled(mode, rng)
    from_edge = rng.choice(style.king_columns)
    column = rng.choice((from_edge, mode.columns - 1 - from_edge))
    kinds = set_ups.shuffled(mode, rng, mode.columns + column)
    if style.pit_guards and not mode.onslaught:
        kinds[kinds.index(Kind.PIT)] = kinds[column]
        kinds[column] = Kind.PIT
    return kinds


def _pick(view: View, style: Style, rng: random.Random) -> Kind:
    earlier = [event for event in view.events if isinstance(event, PicksShown)]
    if style.reads and earlier:
        last = earlier[-1].picks[1 - view.seat]
        return rng.choice([kind for kind in view.mode.elements if kind.beats(last)])
    return rng.choice(view.mode.elements)
