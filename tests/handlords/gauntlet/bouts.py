"""Fights in a plain arena, whose rival does only what a test makes it do."""

from dataclasses import replace

from games.core.contract import Gesture, Signal
from games.handlords.arena import HEIGHT, WALL, WIDTH, Arena
from games.handlords.gauntlet import arenas
from games.handlords.gauntlet.arenas import COLUMNS, ROWS
from games.handlords.gauntlet.bout import Bout, Rival
from games.handlords.goals import Goal
from games.handlords.player import Symbol
from games.handlords.surge import FULL

ROCK, PAPER, SCISSORS = Symbol
HOLD, LET_GO, DROP = (Signal(0, gesture) for gesture in Gesture)
ROW = len(ROWS)  # The hands in a straight front.
BEAT, WARNING = 32, 9


def plain_site(front=19, **changes):
    floor = {row * WIDTH + column for row in ROWS for column in COLUMNS}
    cells = bytes(int(at % WIDTH > front) if at in floor else WALL for at in range(WIDTH * HEIGHT))
    site = replace(
        arenas.generate(1, Goal.GROUND),
        goal=Goal.WIN,
        seconds=999,
        arena=Arena("", cells),
        havens={},
        gate=(),
        gate_seconds=0,
        depths={cell: cell % WIDTH for cell in floor},
    )
    return replace(site, **changes)


def bout(*boons, habit=None, step=-1, might=100, mine=PAPER, theirs=ROCK, seed=1, **site):
    rival = Rival(
        "bram", (habit or "clock",), ((),), might, 100, BEAT if habit else 10**6, WARNING, step
    )
    fight = Bout(plain_site(**site), rival, boons, seed)
    fight.you.army.player_symbol, fight.other.army.player_symbol = mine, theirs
    return fight


def wait(fight, ticks, *inputs):
    """Play with the front put back after each tick. Return the hands gained in each."""
    gains = []
    for tick in range(ticks):
        cells, hands = bytes(fight.round.cells), fight.you.hands
        fight.step(() if tick else inputs)
        gains.append(fight.you.hands - hands)
        fight.round.cells[:] = cells
    return gains


def charge(fight, ticks=FULL):
    return wait(fight, ticks, HOLD)


def rival_turns_to(fight, symbol):
    """Return the hands that you gain by it."""
    cells, hands = bytes(fight.round.cells), fight.you.hands
    fight.round.turn(1, symbol - fight.other.symbol)
    gained, fight.round.cells[:] = fight.you.hands - hands, cells
    return gained
