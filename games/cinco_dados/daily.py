"""The daily challenge: a duplicate game for one, whose dice are seeded by the date."""

from datetime import date

from games.cinco_dados.contract import PRACTICE
from games.core.record import Setup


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
