"""A run's fight as it is played, which writes itself into the run's record as it goes."""

from collections.abc import Callable, Sequence

from games.core import real_time
from games.core.contract import Input
from games.core.real_time import TICKS_A_SECOND
from games.core.record import Result
from games.core.thinking import Thinking
from games.handlords.gauntlet import contract
from games.handlords.gauntlet.bout import Event
from games.handlords.gauntlet.run import Run


class BoutSession:
    """It saves with each input and each second, so leaving a fight is no way out of it."""

    def __init__(self, run: Run, send: Callable[[str], object]) -> None:
        self.state, self._send = run.bout(), send
        self._saved, self._inputs = run.ticks, real_time.inputs_by_tick(run.inputs)

    @property
    def result(self) -> Result | None:
        return self.state.result

    def catching_up(self) -> Thinking[None]:
        """Play again what was saved of the fight."""
        while not self.result and (tick := self.state.round.ticks_played) < self._saved:
            self._play(self._inputs.get(tick, ()))
            yield

    def step(self, inputs: Sequence[Input] = ()) -> Sequence[Event]:
        if self.result:
            return ()
        events = self._play(inputs)
        if inputs or self.state.round.ticks_played - self._saved >= TICKS_A_SECOND:
            self.save(inputs)
        return events

    def _play(self, inputs: Sequence[Input]) -> Sequence[Event]:
        events = self.state.step(inputs)
        if self.result:
            self._send(contract.ending_of(self.state))
        return events

    def save(self, inputs: Sequence[Input] = ()) -> None:
        ticks = self.state.round.ticks_played
        if ticks > self._saved and not self.result:
            self._saved = ticks
            words = ("press" if isinstance(each, int) else each.gesture for each in inputs)
            self._send(" ".join([f"at {ticks}", *words]))
