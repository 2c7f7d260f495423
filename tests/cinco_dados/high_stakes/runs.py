"""Runs in a chosen state."""

from dataclasses import replace

from games.cinco_dados.high_stakes.contract import HIGH_STAKES, new_record
from games.cinco_dados.high_stakes.dice import Face
from games.cinco_dados.high_stakes.run import Held


def run_with(charms="", shown="", boss="", **fields):
    """`shown` is the dice after a second roll: 0 is a wild face. A `boss` is at this table."""
    run = HIGH_STAKES.rules.start(new_record(1, 1, "plain", ()).setup)
    run = replace(run, charms=tuple(map(Held, charms.split())), coins=0)
    if shown:
        dice = tuple((Face(int(up)), *die[1:]) for up, die in zip(shown, run.dice, strict=True))
        run = replace(run, dice=dice, throw=(0,) * 5, rolls_made=2)
    if boss:
        run = replace(run, table=2, bosses=(boss, *run.bosses[1:]))
    return replace(run, **fields)


def after(run, *moves):
    for move in moves:
        run, _events = HIGH_STAKES.rules.apply(run, move)
    return run


def scored(run, box):
    return after(run, f"fill {box}").score - run.score
