"""A round with a goal, a clock, a flag and a gate, as the Conquest and the Gauntlet have them."""

from dataclasses import dataclass
from enum import StrEnum

from games.core.real_time import TICKS_A_SECOND
from games.core.record import Result
from games.handlords.arena import EMPTY, WALL
from games.handlords.campaign import YOU
from games.handlords.contract import RoundEnded
from games.handlords.match import Round

GROUND_PERCENT = 75


class Goal(StrEnum):
    """Wiping out every rival always wins. Otherwise this must be done within the time."""

    WIN = "win"
    LAST = "last"  # Still have a hand at the end.
    GROUND = "ground"  # Hold `GROUND_PERCENT` of the ground.
    GUARD = "guard"  # Have a hand on the flag throughout.
    REACH = "reach"  # Get a hand onto the flag.
    HOLD = "hold"  # Own most of the flag for `hold_seconds` in all.


class Defeat(StrEnum):
    WIPED_OUT = "wiped-out"
    OUT_OF_TIME = "out-of-time"
    FLAG_LOST = "flag-lost"


@dataclass(frozen=True)
class Task:
    goal: Goal
    seconds: int
    hold_seconds: int
    flag: tuple[int, ...]  # Cells.
    gate: tuple[int, ...]  # Cells that are wall until `gate_seconds`.
    gate_seconds: int


class Mission:
    """A task under way."""

    def __init__(self, task: Task, fought: Round) -> None:
        self.task, self.round = task, fought
        self.ticks_held = 0
        self.result: Result | None = None
        self.defeat: Defeat | None = None
        self._fill_gate(WALL)

    @property
    def ticks_left(self) -> int:
        return self.task.seconds * TICKS_A_SECOND - self.round.ticks_played

    @property
    def ticks_to_gate(self) -> int:
        return max(self.task.gate_seconds * TICKS_A_SECOND - self.round.ticks_played, 0)

    @property
    def hands_on_flag(self) -> int:
        return sum(self.round.cells[cell] == YOU for cell in self.task.flag)

    @property
    def percent_of_ground(self) -> int:
        cells = self.round.cells
        return 100 * cells.count(YOU) // (len(cells) - cells.count(WALL))

    def end_tick(self) -> RoundEnded | None:
        """Open the gate if it is due, and end the round if it is decided."""
        if self.round.ticks_played == self.task.gate_seconds * TICKS_A_SECOND:
            self._fill_gate(EMPTY)
        if 2 * self.hands_on_flag > len(self.task.flag):
            self.ticks_held += 1
        self.defeat = self._defeat()
        if not (self._is_won() or self.defeat):
            return None
        self.result = Result(() if self.defeat else (YOU,))
        return RoundEnded(None if self.defeat else YOU)

    def _fill_gate(self, content: int) -> None:
        for cell in self.task.gate:
            self.round.cells[cell] = content

    def _is_won(self) -> bool:
        goal = self.task.goal
        if self.round.winner == YOU:
            return True
        if goal is Goal.REACH:
            return self.hands_on_flag > 0
        if goal is Goal.HOLD:
            return self.ticks_held >= self.task.hold_seconds * TICKS_A_SECOND
        if goal is Goal.GROUND:
            return self.percent_of_ground >= GROUND_PERCENT
        return goal is not Goal.WIN and self.ticks_left == 0

    def _defeat(self) -> Defeat | None:
        if YOU not in self.round.alive:
            return Defeat.WIPED_OUT
        if self.task.goal is Goal.GUARD and not self.hands_on_flag:
            return Defeat.FLAG_LOST
        return Defeat.OUT_OF_TIME if self.ticks_left == 0 and not self._is_won() else None
