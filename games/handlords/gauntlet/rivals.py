"""Who is met in each region. A challenger may have any habit, and a boss has two of its own."""

from dataclasses import dataclass
from typing import NamedTuple

from games.core.language import N_
from games.runs.things import Thing

CHALLENGERS = ("bram", "corvin", "hazel", "tusk", "ginger", "misha")


class Phase(NamedTuple):
    habit: str
    boon: str  # It keeps the first in its second phase.


@dataclass(frozen=True)
class Boss(Thing):
    phases: tuple[Phase, Phase]
    might: int  # In percent of a challenger's. It evens out how hard their habits are.


class Region(NamedTuple):
    key: str  # Of its terrain and its tune.
    name: str
    bosses: tuple[Boss, Boss]


REGIONS = (
    Region("marsh", N_("The Sunken Marsh"), (
        Boss("garza", "Garza", N_("The heron witch stands very still, and misses nothing."),
             (Phase("dozer", "parry"), Phase("sentry", "flurry")), 125),
        Boss("bufo", "Bufo", N_("The toad baron is slow to stir, and very heavy."),
             (Phase("winder", "boulder"), Phase("brute", "anchor")), 130),
    )),
    Region("forge", N_("The Old Forge"), (
        Boss("brasa", "Brasa", N_("The smith strikes faster as the iron gets hot."),
             (Phase("hastener", "flurry"), Phase("hothead", "coin")), 90),
        Boss("ferro", "Ferro", N_("The tin marshal never misses a step, and hates a charge."),
             (Phase("clock", "origami"), Phase("ambusher", "shears")), 80),
    )),
    Region("citadel", N_("The Sky Citadel"), (
        Boss("selene", "Selene", N_("The mirror queen shows you yourself, and then she lies."),
             (Phase("echo", "coin"), Phase("feinter", "parry")), 85),
        Boss("trueno", "Trueno", N_("The storm king taught the world to surge."),
             (Phase("brute", "aftershock"), Phase("trickster", "sleight")), 165),
    )),
)  # fmt: skip
BOSSES = {boss.key: boss for region in REGIONS for boss in region.bosses}
