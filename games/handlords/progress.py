"""Handlords' trophies, and how its saves are merged."""

import zlib
from collections.abc import Iterable, Iterator
from dataclasses import replace

from games.core.language import N_
from games.core.thinking import Thinking, at_once
from games.handlords.campaign import RECORDS, Progress
from games.handlords.conquest.progress import CONQUERED, STARS_A_STAGE, Conquered
from games.handlords.conquest.stage import stages
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import KEY_PREFIX, OWN_ARENAS, OwnArenas
from games.progress.history import FinishedGame
from games.progress.merging import Carried, Origins
from games.progress.trophies import BEATEN, MASTERED, Feats, Trophy
from games.storage.store import Store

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


def _in_saves(store: Store) -> Iterator[str]:
    campaigns, conquered = store.load(RECORDS).fastest_win, store.load(CONQUERED)
    bosses = [stage for stage in stages().values() if stage.is_boss]
    proofs = {
        BEATEN: campaigns,
        "lightning": Difficulty.HARD in campaigns,
        "first-boss": conquered.stars_of(bosses[0]),
        MASTERED: conquered.stars_of(bosses[-1]),
        "every-star": conquered.total == STARS_A_STAGE * len(stages()),
    }
    return (name for name, proof in proofs.items() if proof)


def _in_record(game: FinishedGame, wanted: set[str]) -> Thinking[Iterable[str]]:
    setup, result = game.heading.setup, game.result
    if setup.options.get("kind") != "skirmish" or not set(result.winners) & set(setup.people):
        return at_once(())
    is_stiff = setup.options.get("difficulty") in (Difficulty.NORMAL, Difficulty.HARD)
    against_computers = is_stiff and len(setup.people) == 1
    proofs = {
        "architect": "map" in setup.options,
        "sweep": against_computers and sum(result.scores) == 3 and 3 in result.scores,
        "last-hand": against_computers and len(setup.players) == 4,
    }
    return at_once([name for name, proof in proofs.items() if proof])


FEATS = Feats(TROPHIES, _in_saves, _in_record)


def _campaigns(ours: Progress, theirs: Progress, _origins: Origins) -> Progress:
    fastest = dict(ours.fastest_win)
    for difficulty, score in theirs.fastest_win.items():
        fastest[difficulty] = min(
            fastest.get(difficulty, score), score, key=lambda each: each.total_ticks
        )
    level = max(ours.level_reached, theirs.level_reached)
    return replace(
        ours, level_reached=level, latest={**theirs.latest, **ours.latest}, fastest_win=fastest
    )


def _stars(ours: Conquered, theirs: Conquered, _origins: Origins) -> Conquered:
    both = {**ours.stars, **theirs.stars}
    return Conquered(
        {key: tuple(sorted({*stars, *ours.stars.get(key, ())})) for key, stars in both.items()}
    )


def _arenas(ours: OwnArenas, theirs: OwnArenas, _origins: Origins) -> OwnArenas:
    """One that was changed on either side is kept both ways, even past the editor's limit."""
    for key, saved in theirs.arenas.items():
        if ours.key_of(saved.arena.cells) is None:
            spare = f"{KEY_PREFIX}{zlib.crc32(saved.arena.cells):08x}"
            ours = ours.holding(spare if key in ours.arenas else key, saved)
    return ours


CARRIED = (Carried(RECORDS, _campaigns), Carried(CONQUERED, _stars), Carried(OWN_ARENAS, _arenas))
