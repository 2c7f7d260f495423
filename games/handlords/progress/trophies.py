"""Handlords' trophies."""

from games.core.language import N_
from games.core.record import SEAT, Result, Setup
from games.handlords.conquest.stage import stages
from games.handlords.conquest.stars import STARS_A_STAGE, Conquered
from games.handlords.opponents import Difficulty
from games.progress.trophies import BEATEN, MASTERED, Trophy

TROPHIES = (
    Trophy("first-boss", N_("Over the border"), N_("Beat the first boss of the Conquest.")),
    Trophy("architect", N_("Architect"), N_("Win a skirmish in an arena of your own.")),
    Trophy(
        "sweep",
        N_("Clean sweep"),
        N_("Win a best of five 3-0 against computers, on Normal or Hard."),
    ),
    Trophy(
        "last-hand",
        N_("Last hand standing"),
        N_("Win a skirmish against three computers, on Normal or Hard."),
    ),
    Trophy("lightning", N_("Lightning hands"), N_("Finish the campaign on Hard."), "shield"),
    Trophy("gauntlet", N_("Through the fire"), N_("Win a run of the Gauntlet."), "shield"),
    Trophy("iron-hand", N_("Iron hand"), N_("Win the Gauntlet at level 5."), "shield"),
    Trophy("every-star", N_("Constellation"), N_("Earn every star of the Conquest."), "shield"),
    Trophy(
        BEATEN, N_("Five for five"), N_("Finish the campaign. The cartridge turns gold."), "cup"
    ),
    Trophy(
        MASTERED,
        N_("Handlord"),
        N_("Win the last stage of the Conquest. The cartridge is crowned."),
        "cup",
    ),
)


def for_stars(conquered: Conquered) -> list[str]:
    bosses = [stage for stage in stages().values() if stage.is_boss]
    proofs = {
        "first-boss": conquered.stars_of(bosses[0]),
        MASTERED: conquered.stars_of(bosses[-1]),
        "every-star": conquered.total == STARS_A_STAGE * len(stages()),
    }
    return [name for name, proof in proofs.items() if proof]


def for_skirmish(setup: Setup, result: Result) -> list[str]:
    if SEAT in setup.options or not set(result.winners) & set(setup.people):
        return []
    is_stiff = setup.options.get("difficulty") in (Difficulty.NORMAL, Difficulty.HARD)
    against_computers = is_stiff and len(setup.people) == 1
    proofs = {
        "architect": "map" in setup.options,
        "sweep": against_computers and sum(result.scores) == 3 and 3 in result.scores,
        "last-hand": against_computers and len(setup.players) == 4,
    }
    return [name for name, proof in proofs.items() if proof]
