"""What a boon is made of: the moment at which it acts, and what it then does."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from games.handlords.gauntlet import arenas
from games.handlords.gauntlet.side import Side
from games.handlords.surge import FLIGHT, Wave
from games.runs.things import Thing

Condition = Callable[[Side], object]
Effect = Callable[[Side], None]


class Family(StrEnum):
    STORM = "storm"
    WIT = "wit"
    LAND = "land"


class Moment(Enum):
    START = auto()
    TICK = auto()
    TURN = auto()
    RIVAL_TURN = auto()
    FIZZLE = auto()
    LANDING = auto()  # Its wave is about to land.
    RIVAL_LANDING = auto()
    SPENT = auto()  # Its wave has finished landing.


@dataclass(frozen=True)
class Boon(Thing):
    family: Family
    moment: Moment
    applies: Condition
    effect: Effect
    most_uses: int | None = None  # In a fight.
    note: str = ""  # It explains a word of the sentence.

    @property
    def is_sudden(self) -> bool:
        """Whether it acts at a moment, and not for as long as something is so."""
        return self.moment is not Moment.TICK or self.most_uses is not None


def always(side: Side) -> bool:
    return True


def is_ahead(side: Side) -> bool:
    return side.standing > 0


def is_behind(side: Side) -> bool:
    return side.standing < 0


def faster(percent: int) -> Effect:
    def effect(side: Side) -> None:
        side.pace += percent

    return effect


def takes_rows(count: int) -> Effect:
    return lambda side: side.take_rows(count)


def walls_for(ticks: int) -> Effect:
    def effect(side: Side) -> None:
        side.walled_until = max(side.walled_until, side.round.ticks_played + ticks)

    return effect


walls_now = walls_for(0)


def dazes_for(ticks: int) -> Effect:
    def effect(side: Side) -> None:
        side.other.dazed = max(side.other.dazed, ticks)

    return effect


def scale_wave(side: Side, percent: int) -> None:
    if wave := side.surge.wave:
        wave.force = wave.force * percent // 100


def give_back_a_third(side: Side) -> None:
    if wave := side.surge.wave:
        wave.thirds += 1


def wins_ties(of_every_two: int) -> Effect:
    def effect(side: Side) -> None:
        side.tie_edge += of_every_two

    return effect


def charge_twice_as_fast(side: Side) -> None:
    side.surge.rate *= 2


def charge_for_longer(side: Side) -> None:
    side.surge.most = side.surge.most * 8 // 5


def land_again(side: Side) -> None:
    side.surge.wave = Wave(
        side.spent.force * side.spent.thirds // 6, age=FLIGHT // 3, is_aftershock=True
    )


def turn_backwards(side: Side) -> None:
    side.step = -1


def read_tells(side: Side) -> None:
    side.reads_tells = True


def slow_the_rival(side: Side) -> None:
    side.other.is_slowed = True


def own_havens(side: Side) -> None:
    side.owns_havens = True


def tunnel_behind(side: Side) -> None:
    side.take(arenas.landing_place(side.site, side.round.cells, behind=6, radius=2))


def speed_up_whoever_leads(side: Side) -> None:
    faster(35)(side if is_ahead(side) else side.other)
