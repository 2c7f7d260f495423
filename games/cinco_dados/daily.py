"""The daily challenge: a duplicate game for one, whose dice are seeded by the date."""

import random
from dataclasses import replace
from datetime import date

from games.cinco_dados.contract import GAME, PRACTICE, next_intent
from games.core.players import Player, Strength
from games.core.record import Setup
from games.core.thinking import Thinking


def luck_for(day: date, *, counts: bool) -> str:
    return f"daily {day}" if counts else f"daily {day}{PRACTICE}"


def is_practice(setup: Setup) -> bool:
    return setup.options.get("luck", "").endswith(PRACTICE)


def counted_day(setup: Setup) -> date | None:
    """Return the date of the daily challenge for which this game counts, if any."""
    try:
        return date.fromisoformat(setup.options.get("luck", "").partition("daily ")[2])
    except ValueError:
        return None


def is_daily(setup: Setup) -> bool:
    return setup.options.get("luck", "").startswith("daily ")


def par(setup: Setup) -> Thinking[int]:
    """Return what Oracle scores on the same dice."""
    alone = replace(setup, players=(Player(Strength.HARD.robot, Strength.HARD),))
    position = GAME.rules.start(alone)
    while not position.game.over:
        intent = next_intent(position, Strength.HARD)
        move = GAME.rules.move_for(position, 0, intent, random.Random())
        position, _events = GAME.rules.apply(position, move)
        yield
    return position.game.cards[0].total
