"""The league: players who each have a style, and score their steps by a few plain rules."""

import random
from dataclasses import dataclass

from games.core.thinking import Thinking
from games.rps_battle.ai import beliefs, networks, recall, set_ups
from games.rps_battle.ai.arrays import KINDS, grid_of
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Arrange, Move, Pick, Say, Step
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.rules import Phase
from games.rps_battle.view import Seen, View

Odds = dict[Kind, float]


@dataclass(frozen=True)
class Style:
    """How much a player cares for each thing. Winning a piece counts 1."""

    rush: float = 0.3  # Closing on the likely King.
    hunt: float = 0.3  # Closing on prey.
    fear: float = 0.7  # Keeping clear of hunters.
    guard: float = 0.0  # Staying near its own King.
    probe: float = 0.2  # Attacking the unknown.
    bluff: float = 0.0  # Marching a hidden piece at a known one that would beat it.
    whim: float = 0.05
    reads: bool = False  # It weighs clues, and counters the last pick.
    king_columns: tuple[int, ...] = (0, 1, 2)  # From an edge of the back row. With none, anywhere.
    pit_guards: bool = False  # Its Pit stands before its King.


STYLES = {
    "rusher": Style(rush=1.2, hunt=0.05, fear=0.3, probe=0.5, whim=0.1),
    "turtle": Style(rush=0.05, hunt=0.2, guard=0.4, probe=-0.1, king_columns=(0,), pit_guards=True),
    "prober": Style(rush=0.1, hunt=0.5, fear=0.5, probe=0.6, king_columns=(0, 1)),
    "bluffer": Style(rush=0.2, hunt=0.1, fear=0.3, bluff=0.5, whim=0.15, king_columns=()),
    "reader": Style(
        rush=0.4, hunt=0.5, fear=0.8, reads=True, king_columns=(0, 0, 1), pit_guards=True
    ),
}
FADE = 0.75  # What is left of a piece's pull at each further square.
PATIENCE = 30  # Quiet moves, after which even a turtle comes out.


def play(view: View, style: Style, rng: random.Random) -> Thinking[Move]:
    if view.phase is Phase.SET_UP:
        return Arrange(tuple(_arrange(view.mode, style, rng)))
    if view.owes_answer:
        lost = [piece.owner for piece in view.lost]
        behind = lost.count(view.seat) - lost.count(1 - view.seat)
        return Say.ACCEPT_DRAW if behind >= 3 else Say.DECLINE_DRAW
    if view.tie:
        return Pick(_pick(view, style, rng))
    judge = _Judge(view, style, (yield from _enemies(view, style)))
    return max(view.steps, key=lambda step: judge.appeal(step) + style.whim * rng.random())


def _enemies(view: View, style: Style) -> Thinking[dict[int, tuple[Seen, Odds]]]:
    """Return each enemy by its square, with the chance of each kind."""
    game = (yield from recall.game_of(view)) if style.reads else recall.board_of(view)
    # Rounding hides the last bits, in which machines differ.
    odds = beliefs.odds(game, networks.shipped() if style.reads else None)[0].round(3).tolist()
    enemy, found = 1 - view.seat, {}
    for at, chances in zip(game.at[0, enemy].tolist(), odds, strict=True):
        square = view.mode.as_seen_by(enemy, at)
        if at != grid_of(view.mode).off and (piece := view.board[square]):
            found[square] = piece, dict(zip(KINDS, chances, strict=True))
    return found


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


class _Judge:
    def __init__(self, view: View, style: Style, enemies: dict[int, tuple[Seen, Odds]]) -> None:
        self.view, self.style, self.enemies = view, style, enemies
        # For each of our elements and each enemy, the chances of a win and of a loss.
        self.chances = {
            kind: {
                square: (
                    sum(chance for other, chance in odds.items() if kind.beats(other)),
                    sum(chance for other, chance in odds.items() if other.beats(kind)),
                )
                for square, (_piece, odds) in enemies.items()
            }
            for kind in view.mode.elements
        }
        self.kings = [
            square
            for square, piece in enumerate(view.board)
            if piece and piece.kind is Kind.KING and piece.owner == view.seat
        ]

    def appeal(self, step: Step) -> float:
        mover = self.view.board[step.origin]
        if not (mover and mover.kind):
            return 0
        if step.target not in self.enemies:
            before, after = (
                self._comfort(mover.kind, mover.revealed, at) for at in (step.origin, step.target)
            )
            return after - before
        enemy, odds = self.enemies[step.target]
        wins, loses = self.chances[mover.kind][step.target]
        gain = 8 * odds.get(Kind.KING, 0) + wins - loses - odds.get(Kind.PIT, 0)
        return gain + (0 if enemy.kind else self.style.probe) + self.view.quiet_moves / 200

    def _comfort(self, kind: Kind, revealed: bool, square: int) -> float:
        """How much a piece would like to stand on a square."""
        style, distances = self.style, self.view.mode.distances[square]
        comfort = pull = 0.0
        for at, (enemy, odds) in self.enemies.items():
            wins, loses = self.chances[kind][at]
            nearness = FADE ** (distances[at] - 1)
            comfort += style.rush * odds.get(Kind.KING, 0) * nearness
            if enemy.kind and loses and style.bluff and not revealed:
                pull = max(pull, style.bluff * nearness)
            elif enemy.kind and loses and distances[at] == 1:
                comfort -= style.fear
            pull = max(pull, style.hunt * (wins - loses + 0.3) * nearness)
        if self.view.quiet_moves < PATIENCE:
            comfort -= sum(style.guard * max(distances[king] - 3, 0) for king in self.kings)
        return comfort + pull
