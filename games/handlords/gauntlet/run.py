"""A run of the Gauntlet: where it stands, and what it offers next."""

import random
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from games.core.language import N_
from games.handlords.gauntlet import arenas
from games.handlords.gauntlet.arenas import Site
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.bout import Bout, Rival
from games.handlords.gauntlet.effects import Family
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.rivals import BOSSES, CHALLENGERS, REGIONS, Region
from games.handlords.goals import Goal
from games.runs import things

FIGHTS_A_REGION = 3
FIGHTS = FIGHTS_A_REGION * len(REGIONS)
LIVES, BOONS_ON_OFFER = 3, 3

HARDSHIPS = (
    N_("Nine fights and three lives. Win, and a harder level opens."),
    N_("Tells come later."),
    N_("Every challenger holds a boon."),
    N_("You have two lives, and cannot win one back."),
    N_("Rivals are mightier."),
)
LATE_TELLS, ARMED_CHALLENGERS, TWO_LIVES, MIGHTIER = range(2, 6)  # The level of each.

# By fight: a rival's might in percent, and its beat in ticks.
MIGHTS = (125, 150, 125, 205, 255, 280, 350, 390, 405)
BEATS = (34, 32, 31, 32, 31, 30, 31, 30, 29)
BEAT_SPREAD = 5
FIERCE_MIGHT, MIGHTIER_MIGHT = 125, 170  # In percent of those.
PACE, SIEGE_PACE = 45, 240  # A rival's, in percent. It is fast where you only have to guard.
WARNINGS = (13, 11, 9)  # By region, the ticks for which a tell shows.
LATE_WARNING = 5
CHALLENGERS_BOONS = ("flurry", "parry", "coin", "boulder", "origami", "shears", "patience")


class Route(NamedTuple):
    """A fight that can be chosen."""

    rival: str
    habit: str  # A boss's first.
    goal: Goal
    reward: Family
    is_fierce: bool  # The rival is mightier, and a win also gives back a life.
    seed: int

    @property
    def site(self) -> Site:
        return _site(self.seed, self.goal, self.rival in BOSSES)

    @property
    def habits(self) -> tuple[str, ...]:
        boss = BOSSES.get(self.rival)
        return tuple(phase.habit for phase in boss.phases) if boss else (self.habit,)


@lru_cache(maxsize=4)
def _site(seed: int, goal: Goal, is_boss: bool) -> Site:
    return arenas.generate(seed, goal, is_boss=is_boss)


class Fought(NamedTuple):
    route: Route
    is_won: bool
    ticks: int
    best_surge: int  # The most hands that one took.
    feats: tuple[str, ...]


class Step(Enum):
    ROUTE = auto()
    FIGHT = auto()
    BOON = auto()
    WON = auto()
    LOST = auto()


@dataclass(frozen=True)
class Run:
    seed: int
    level: int
    length: int  # The fights to be won.
    feats: frozenset[str]  # Those done before it began, which say what it may offer.
    lives: int
    step: Step = Step.ROUTE
    boons: tuple[str, ...] = ()
    fought: tuple[Fought, ...] = ()
    # The fight under way, the ticks of it that have been saved, and the moves made in them.
    route: Route | None = None
    ticks: int = 0
    inputs: tuple[str, ...] = ()

    @property
    def wins(self) -> int:
        return sum(each.is_won for each in self.fought)

    @property
    def is_over(self) -> bool:
        return self.step in (Step.WON, Step.LOST)

    @property
    def region(self) -> Region:
        return REGIONS[min(self.wins, self.length - 1) // FIGHTS_A_REGION]

    @property
    def most_lives(self) -> int:
        return lives_at(self.level)

    def routes(self) -> list[Route]:
        """Return the two fights to choose from. After a loss there are two new ones."""
        losses = 0
        for each in self.fought:
            losses = 0 if each.is_won else losses + 1
        rng = random.Random(f"{self.seed} routes {self.wins} {losses}")
        rewards = rng.sample(list(Family), 2)
        seeds = [rng.getrandbits(32) for _route in rewards]
        if self.wins % FIGHTS_A_REGION == FIGHTS_A_REGION - 1:
            return [
                Route(boss.key, boss.phases[0].habit, Goal.GROUND, reward, False, seed)
                for boss, reward, seed in zip(self.region.bosses, rewards, seeds, strict=True)
            ]
        met = {each.route.habit for each in self.fought[-3:]}
        allowed = {key for key, each in HABITS.items() if each.first_fight <= self.wins} - met
        habits = things.draw(rng, HABITS, allowed, 2)
        # A flag that must be guarded can fall in seconds, which is no way to begin.
        tasks = [
            each for each in arenas.GOALS if each is not Goal.GUARD or self.wins >= FIGHTS_A_REGION
        ]
        faces, goals = rng.sample(CHALLENGERS, 2), rng.sample(tasks, 2)
        fierce = (False, self.lives < self.most_lives and self.level < TWO_LIVES)
        return list(map(Route, faces, habits, goals, rewards, fierce, seeds))

    def offers(self) -> list[str]:
        """Return the boons to choose from: two of the promised family, if it has two left."""
        family = self.fought[-1].route.reward
        rng = random.Random(f"{self.seed} boons {self.wins}")
        allowed = {key for key, boon in BOONS.items() if boon.is_open(self.feats)} - {*self.boons}
        drawn = things.draw(rng, BOONS, allowed, len(allowed))
        promised = [key for key in drawn if BOONS[key].family is family][: BOONS_ON_OFFER - 1]
        others = [key for key in drawn if BOONS[key].family is not family]
        return [*promised, *others][:BOONS_ON_OFFER]

    def rival_on(self, route: Route) -> Rival:
        rng = random.Random(f"{route.seed} timing")
        might, pace = MIGHTS[self.wins], SIEGE_PACE if route.goal is Goal.GUARD else PACE
        if route.is_fierce:
            might = might * FIERCE_MIGHT // 100
        if self.level >= MIGHTIER:
            might = might * MIGHTIER_MIGHT // 100
        beat = BEATS[self.wins] + rng.randint(-BEAT_SPREAD, BEAT_SPREAD)
        # Turning forwards only makes a tie, so it is for the early fights.
        step = 1 if rng.randint(0, 4) >= self.wins and route.goal is not Goal.GUARD else -1
        warning = (
            LATE_WARNING if self.level >= LATE_TELLS else WARNINGS[self.wins // FIGHTS_A_REGION]
        )
        boons: tuple[tuple[str, ...], ...] = ((),)
        if boss := BOSSES.get(route.rival):
            might = might * boss.might // 100
            boons = tuple((phase.boon,) for phase in boss.phases)
        elif self.level >= ARMED_CHALLENGERS:
            boons = ((rng.choice(CHALLENGERS_BOONS),),)
        return Rival(route.rival, route.habits, boons, might, pace, beat, warning, step)

    def bout(self) -> Bout:
        """Return the fight under way, at its beginning."""
        assert self.route
        return Bout(self.route.site, self.rival_on(self.route), self.boons, self.route.seed)


def lives_at(level: int) -> int:
    return LIVES - (level >= TWO_LIVES)
