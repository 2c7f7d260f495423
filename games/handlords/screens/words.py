"""What the things of Handlords are called."""

from games.core.language import N_, _
from games.handlords import arena_code, skirmish
from games.handlords.arena import Arena
from games.handlords.goals import GROUND_PERCENT, Defeat, Goal, Task
from games.handlords.opponents import Difficulty
from games.handlords.player import Symbol

_SYMBOLS = {Symbol.ROCK: N_("Rock"), Symbol.PAPER: N_("Paper"), Symbol.SCISSORS: N_("Scissors")}
_SPRITES = {Symbol.ROCK: "rock", Symbol.PAPER: "paper", Symbol.SCISSORS: "scissors"}
_DIFFICULTIES = {
    Difficulty.EASY: (N_("Easy"), N_("Chloe catches her breath, and Dimitri takes his time.")),
    Difficulty.FAIR: (N_("Fair"), N_("Chloe rests only briefly. Keep your eyes on her.")),
    Difficulty.NORMAL: (N_("Normal"), N_("For quick thumbs.")),
    Difficulty.HARD: (N_("Hard"), N_("Chloe is restless, and Dimitri is a blur.")),
}
_ARENAS = {
    "bridges": N_("Bridges"),
    "fortress": N_("Fortress"),
    "hourglass": N_("Hourglass"),
    "meadow": N_("Meadow"),
    "patchwork": N_("Patchwork"),
    "pillars": N_("Pillars"),
    "ring": N_("Ring"),
    "rooms": N_("Rooms"),
    "spiral": N_("Spiral"),
    "trenches": N_("Trenches"),
}
_DEFEATS = {
    Defeat.WIPED_OUT: N_("Wiped out"),
    Defeat.OUT_OF_TIME: N_("Out of time"),
    Defeat.FLAG_LOST: N_("Flag lost"),
}
_GOALS = {
    Goal.WIN: N_("Wipe them out within {seconds} s"),
    Goal.LAST: N_("Last {seconds} s"),
    Goal.GROUND: N_("Take {percent}% of the ground within {seconds} s"),
    Goal.GUARD: N_("Keep a hand on the flag for {seconds} s"),
    Goal.REACH: N_("Reach the flag within {seconds} s"),
    Goal.HOLD: N_("Hold the flag for {hold} s out of {seconds}"),
}


def goal(task: Task) -> str:
    return _(
        _GOALS[task.goal], seconds=task.seconds, hold=task.hold_seconds, percent=GROUND_PERCENT
    )


def defeat(how: Defeat) -> str:
    return _(_DEFEATS[how])


def symbol_name(symbol: Symbol) -> str:
    return _(_SYMBOLS[symbol])


def symbol_sprite(size: str, symbol: Symbol) -> str:
    """`size` is `army`, `hand`, `piece` or `big`; or `turn` for the sound."""
    return f"{size}-{_SPRITES[symbol]}"


def difficulty_name(difficulty: Difficulty) -> str:
    return _(_DIFFICULTIES[difficulty][0])


def difficulty_about(difficulty: Difficulty) -> str:
    return _(_DIFFICULTIES[difficulty][1])


def arena_name(arena: Arena) -> str:
    """A player's own map keeps the name that they gave it."""
    if arena.name == arena_code.NAME:
        return _(arena_code.NAME)
    key = arena.name.lower()
    return _(_ARENAS[key]) if key in _ARENAS and arena == skirmish.named_arena(key) else arena.name


def occupant_name(key: str) -> str:
    if opponent := skirmish.SEATS.get(key):
        return opponent.name
    return _("Person") if key == skirmish.PERSON else _("Nobody")
