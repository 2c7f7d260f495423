"""Corrects one turn in a game of real dice, and leaves every other turn as it was entered."""

import random
from dataclasses import replace
from typing import NamedTuple

from games.cinco_dados.contract import GAME, EnterRoll, Rolled, Scored
from games.cinco_dados.rules import Box, Dice
from games.core.record import Record


class Turn(NamedTuple):
    seat: int
    box: Box
    dice: Dice
    # Places in the record's moves.
    last_roll_at: int
    box_at: int


def turns_of(record: Record) -> dict[tuple[int, Box], Turn]:
    """Return the finished turns by seat and box, in the order of play."""
    position, turns, last_roll_at = GAME.rules.start(record.setup), {}, 0
    for at, move in enumerate(record.moves):
        dice = position.game.dice
        position, events = GAME.rules.apply(position, move)
        for event in events:
            if isinstance(event, Rolled):
                last_roll_at = at
            elif isinstance(event, Scored):
                turns[event.seat, event.box] = Turn(event.seat, event.box, dice, last_roll_at, at)
    return turns


def corrected(record: Record, turn: Turn, dice: Dice, box: Box) -> Record:
    """Return the record with these dice and this box in place of the turn's own.

    If another turn has filled that box, the two swap boxes. A joker may then be where it cannot
    go, which replaying the record shows.
    """
    moves = list(record.moves)
    if sorted(dice) != sorted(turn.dice):
        before = GAME.replay(replace(record, moves=record.moves[: turn.last_roll_at]))
        roll = GAME.rules.move_for(before, turn.seat, EnterRoll(dice), random.Random())
        moves[turn.last_roll_at] = roll
    if other := turns_of(record).get((turn.seat, box)):
        moves[other.box_at] = turn.box.key
    moves[turn.box_at] = box.key
    return replace(record, moves=tuple(moves))
