"""Reads Handlords' saves of the formats before `results/`."""

import zlib
from dataclasses import dataclass, field

from games.core.record import Setup
from games.handlords.campaign import LEVELS
from games.handlords.conquest.stars import Conquered
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import OWN_ARENAS, OwnArenas, SavedArena
from games.handlords.progress.totals import DIFFICULTY
from games.progress.entries import LONG_AGO
from games.progress.old_saves import Converted, OldSaves

FILES = _CAMPAIGN, _CONQUEST, _ARENAS = (
    "handlords.json",
    "handlords-conquest.json",
    "handlords-arenas.json",
)


@dataclass(frozen=True)
class _Score:
    level_ticks: tuple[int, ...] = ()


@dataclass(frozen=True)
class _Campaign:
    difficulty: Difficulty = Difficulty.NORMAL
    level_reached: int = 1
    losses_in_a_row: int = 0
    latest: dict[Difficulty, _Score] = field(default_factory=dict)
    fastest_win: dict[Difficulty, _Score] = field(default_factory=dict)


@dataclass(frozen=True)
class _Arena:
    name: str
    rows: tuple[str, ...]


@dataclass(frozen=True)
class _Arenas:
    arenas: dict[str, _Arena] = field(default_factory=dict)

    def converted(self) -> OwnArenas:
        """Return the arenas in the new format. Equal arenas get equal edits on every device."""
        arenas = {}
        for key, each in self.arenas.items():
            first_edit = f"{key} {zlib.crc32(repr(each.rows).encode()):08x}"
            arenas[key] = SavedArena(each.name, each.rows, ((first_edit, 1),))
        return OwnArenas(arenas)


def convert(old: OldSaves) -> Converted:
    campaign = old.read(_CAMPAIGN, _Campaign)
    if campaign.level_reached > 1 or campaign.losses_in_a_row:
        facts = {"cleared": campaign.level_reached - 1, "losses": campaign.losses_in_a_row}
        old.note("campaign", {name: str(fact) for name, fact in facts.items()})
    # The latest is noted as a moment later, so that it comes last.
    for scores, cleared, when in (
        (campaign.fastest_win, len(LEVELS), LONG_AGO),
        (campaign.latest, 0, f"{LONG_AGO}T00:00:01"),
    ):
        for difficulty, score in scores.items():
            ticks = {"ticks": " ".join(map(str, score.level_ticks)), "cleared": str(cleared)}
            old.note("campaign", ticks, when, Setup((), {"difficulty": difficulty.value}))
    for stage, stars in old.read(_CONQUEST, Conquered).stars.items():
        old.note("stage", {"stars": " ".join(map(str, stars))}, setup=Setup((), {"stage": stage}))
    arenas = old.read(_ARENAS, _Arenas, _Arenas.converted).converted()
    return Converted({OWN_ARENAS: arenas}, {DIFFICULTY: campaign.difficulty.value})
