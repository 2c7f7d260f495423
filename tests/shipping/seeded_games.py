"""Plays seeded games with the logic alone. Runs both on the desktop and under Pyodide."""

import json
import random

from games.cinco_dados import coach, computer
from games.cinco_dados.game import Game, notation
from games.cinco_dados.rules import Box
from games.core.contract import Gesture, Signal
from games.core.players import Strength
from games.core.thinking import finish
from games.handlords.campaign import LEVELS, outcome
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout
from games.handlords.gauntlet.run import Run
from games.handlords.opponents import Difficulty
from games.rps_battle import rules
from games.rps_battle.ai.player import think
from games.rps_battle.pieces import MODES
from games.rps_battle.view import view_of


def handlords():
    rng = random.Random(5)
    match = LEVELS[-1].start(Difficulty.HARD, rng.getrandbits(32))
    while outcome(match) is None:
        match.step([0] if rng.random() < 0.1 else [])
    return [match.ticks_played, match.generator.rng16, match.cells.hex()]


def gauntlet():
    run = Run(5, 4, 9, frozenset(), 3)
    route = run.routes()[0]
    bout = Bout(route.site, run.rival_on(route), [*BOONS][::2], 5)
    while not bout.result:
        gesture = {0: Gesture.HOLD, 20: Gesture.LET_GO}.get(bout.round.tick % 30)
        bout.step([Signal(0, gesture)] if gesture else [0] * (bout.you.standing <= 0))
    return [bout.round.ticks_played, bout.round.cells.hex()]


def cinco_dados():
    rng, game, moves = random.Random(5), Game.new(3), []
    while not game.over:
        move = computer.choose(game, list(Strength)[game.seat])
        if not isinstance(move, Box):
            move = game.throw(rng, coach.places_of(move, game.dice))
        game = game.after(move)
        moves.append(notation(move))
    return moves


def rps_battle(key, strengths):
    rng, game = random.Random(5), rules.Game.new(MODES[key], 0)
    while game.result is None:
        seat = int(game.awaits(1))
        game = game.after(seat, finish(think(view_of(game, seat), strengths[seat], rng)))
    return repr(game.log)


def endings():
    battles = [
        rps_battle("rpsls", (Strength.EASY, Strength.NORMAL)),
        rps_battle("classic-onslaught", (Strength.HARD, Strength.NORMAL)),
    ]
    return json.dumps([handlords(), gauntlet(), cinco_dados(), battles])
