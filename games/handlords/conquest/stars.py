"""The stars that have been earned, and the stages that they open."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from games.handlords.conquest.stage import Stage, stages

STARS_A_STAGE = 3


@dataclass(frozen=True)
class Conquered:
    # By stage, which of its stars, from 0. They need not come from one attempt.
    stars: dict[str, tuple[int, ...]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for earned in self.stars.values():
            if list(earned) != sorted({*earned} & {*range(STARS_A_STAGE)}):
                raise ValueError("no such star")

    def stars_of(self, stage: Stage) -> tuple[int, ...]:
        return self.stars.get(stage.key, ())

    @property
    def total(self) -> int:
        return sum(len(self.stars_of(stage)) for stage in stages().values())

    def is_open(self, stage: Stage) -> bool:
        return not stage.after or any(self.stars.get(key) for key in (stage.key, *stage.after))

    def next_stage(self, after: Stage | None = None) -> Stage | None:
        """Return an open stage not yet won: one after `after`, or else in the furthest region."""
        waiting = [
            stage for stage in stages().values() if self.is_open(stage) and not self.stars_of(stage)
        ]
        if after:
            return next((stage for stage in waiting if after.key in stage.after), None)
        return next((each for each in waiting if each.region is waiting[-1].region), None)

    def stage_to_play_after(self, won: Stage) -> Stage | None:
        """Return a stage not yet won, or else the next in order that still has a star to give."""
        every = list(stages().values())
        at = every.index(won)
        others = every[at + 1 :] + every[:at]
        unfinished = (each for each in others if len(self.stars_of(each)) < STARS_A_STAGE)
        return self.next_stage(won) or self.next_stage() or next(unfinished, None)

    def plus(self, stage: Stage, earned: Sequence[int]) -> "Conquered":
        return Conquered({**self.stars, stage.key: tuple(sorted({*self.stars_of(stage), *earned}))})
