"""The RPS Battle yardsticks, and a game between any two players."""

import random
from collections.abc import Callable, Sequence

from games.core.thinking import finish
from games.rps_battle.ai.player import think
from games.rps_battle.moves import Arrange, Move, Pick
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import Seen, View, view_of

Player = Callable[[View, random.Random], Move]


def random_mover(view: View, rng: random.Random) -> Move:
    if view.phase is Phase.SET_UP:
        return Arrange(tuple(rng.sample(view.mode.army, len(view.mode.army))))
    return Pick(rng.choice(view.mode.elements)) if view.tie else rng.choice(view.steps)


def greedy(view: View, rng: random.Random) -> Move:
    """Looks no further than its move: takes what it can, shuns what it must, and closes in."""
    if view.phase is not Phase.PLAY:
        return random_mover(view, rng)
    enemies = {at: each for at, each in enumerate(view.board) if each and each.owner != view.seat}
    ranks = {}
    for step in view.steps:
        mover = view.board[step.origin]
        if mover and mover.kind:
            ranks[step] = _rank(view.mode, mover.kind, step.target, enemies)
    best = min(ranks.values())
    return rng.choice([step for step, rank in ranks.items() if rank == best])


def _rank(mode: Mode, kind: Kind, to: int, enemies: dict[int, Seen]) -> tuple[int, int]:
    """Lower is better: the class of a step, then how far it leaves the piece from its target."""
    king = [at for at, enemy in enemies.items() if enemy.kind is Kind.KING]
    prey = [at for at, enemy in enemies.items() if enemy.kind and kind.beats(enemy.kind)]
    threats = [at for at, enemy in enemies.items() if enemy.kind and enemy.kind.beats(kind)]
    if to in king or to in prey:
        return (0 if to in king else 1), 0
    if to in threats or (to in enemies and enemies[to].kind is Kind.PIT):
        return 4, 0
    unmoved = [at for at, enemy in enemies.items() if enemy.kind is None and not enemy.moved]
    even = [at for at, enemy in enemies.items() if enemy.kind in (None, kind)]
    targets = king or unmoved or prey or even
    distance = min((mode.distance(to, at) for at in targets), default=len(mode.squares))
    return (3 if any(mode.distance(to, at) == 1 for at in threats) else 2), distance


def computer(strength: str) -> Player:
    return lambda view, rng: finish(think(view, strength, rng))


def named(name: str) -> Player:
    """A yardstick, a strength or a style of the league."""
    return {"greedy": greedy, "random": random_mover}.get(name) or computer(name)


def play(mode: Mode, players: Sequence[Player], first: int, seed: str) -> Game:
    game, rngs = Game.new(mode, first), [random.Random(f"{seed} {seat}") for seat in (0, 1)]
    while game.result is None:
        seat = 0 if game.awaits(0) else 1
        game = game.after(seat, players[seat](view_of(game, seat), rngs[seat]))
    return game
