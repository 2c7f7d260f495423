"""A real-time game on a server. The client plays each of the server's ticks again, a little later.

Nothing is guessed, so the state is always one that the server had. A few ticks are kept in hand,
so that one which comes late does not stop the picture.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic

from games.core import codec, real_time
from games.core.contract import Event, Input, Signal, State
from games.core.record import Setup
from games.online.client.remote import MAX_SECONDS, RemoteMatch
from games.online.contract import OnlineTicks, TicksNews
from games.online.protocol import HoldButton, MatchState, PressButton, Request, Tick, require

CUSHION = 2  # Ticks to have in hand before playing starts.
SPARE_FRAMES = 45  # A tick buffered for this many frames only adds lag, so it is played.
FAR_BEHIND = 6
TOO_FAR_TO_SHOW = 45
CATCHING_UP_SECONDS = 0.025  # Of each frame.
STALLED_SECONDS = 1
MAX_TICKS = 1_000_000


class RemoteTicks(RemoteMatch, Generic[State, Event]):
    def __init__(
        self, game: OnlineTicks[State, Event], request: Callable[[Request], bool], match: MatchState
    ) -> None:
        super().__init__(game, request, match)
        self.game = game
        self.heard = 0  # The server's ticks that are known here.
        self.presses_on_the_way = 0  # Ours, sent and not yet played.
        self._inputs: dict[int, list[Input]] = {}
        self._recent_surplus: deque[int] = deque(maxlen=SPARE_FRAMES)
        self._ticks_to_catch_up = 0  # Ticks to make up, one in each frame.
        self._ticked_at = time.monotonic()
        self._start(codec.decode(TicksNews, match.news))
        self.take(match)

    def _start(self, news: TicksNews) -> None:
        try:
            self.state = self.game.rules.start(Setup(self.players, news.options))
        except LookupError:
            raise ValueError("an option is missing") from None
        self.played, self._skip_to = 0, news.ticks
        self.is_running = False

    def take(self, match: MatchState) -> None:
        super().take(match)
        self.news = news = codec.decode(TicksNews, match.news)
        require(0 <= news.ticks <= MAX_TICKS)
        require(0 <= (news.milliseconds_to_tick or 0) <= 1000 * MAX_SECONDS)
        if news.moves is None:
            require(news.ticks == self.heard)
            return
        inputs = real_time.inputs_by_tick(news.moves)
        # A restarted server goes back to the start of the round.
        agrees = all(inputs.get(tick) == self._inputs.get(tick) for tick in range(self.played))
        if news.ticks < self.played or not agrees:
            self._start(news)
        self._inputs, self.heard = inputs, news.ticks

    def hear(self, tick: Tick) -> None:
        require(tick.tick == self.heard)
        self.heard, self._ticked_at = self.heard + 1, time.monotonic()
        if tick.inputs or tick.presses:
            self._inputs[tick.tick] = [*map(real_time.read_input, tick.inputs)] or [*tick.presses]

    def so_far(self) -> tuple[Setup, tuple[str, ...]]:
        ticks = sorted(self._inputs.items())
        moves = (real_time.notation(tick, each) for tick, inputs in ticks for each in inputs)
        return Setup(self.players, self.news.options), tuple(moves)

    def forget_unanswered(self) -> None:
        self.presses_on_the_way = 0

    @property
    def seconds_to_tick(self) -> int | None:
        """None while people are getting ready."""
        wait = self.news.milliseconds_to_tick
        return None if wait is None else self.counted_down(wait / 1000)

    @property
    def is_stalled(self) -> bool:
        """Whether a fight is under way, and the server has sent no tick for a while."""
        is_silent = time.monotonic() > self._ticked_at + STALLED_SECONDS
        return self.is_running and self.played == self.heard and is_silent and not self.result

    @property
    def is_catching_up(self) -> bool:
        return self.played < self._skip_to

    def press(self) -> bool:
        """Says whether it was sent."""
        sent = self.request(PressButton())
        if sent:
            self.presses_on_the_way += 1
        return sent

    def step(self, inputs: Sequence[Input] = ()) -> Sequence[Event]:
        """Send a frame's inputs, and play its ticks. It stops at the end of a round."""
        for each in inputs:
            if isinstance(each, Signal):
                self.request(HoldButton(each.gesture))
            else:
                self.press()
        if self.heard - self.played > TOO_FAR_TO_SHOW:
            self._skip_to = self.heard
        if self.is_catching_up:
            self._catch_up()
            return ()
        events: list[Event] = []
        for _tick in range(self._ticks_due()):
            events += self._play_tick()
            if not self.is_running:
                break
        return events

    def _ticks_due(self) -> int:
        """A jitter buffer: one extra tick when far behind, or when it has long been too full."""
        in_hand, speed = self.heard - self.played, self.game.speed(self.state)
        if not self.is_running and in_hand <= CUSHION and self.news.ticks <= self.played:
            return 0
        self._recent_surplus.append(in_hand - speed)
        if in_hand > FAR_BEHIND * speed:
            self._ticks_to_catch_up = in_hand - speed - CUSHION
        elif len(self._recent_surplus) == SPARE_FRAMES:
            self._ticks_to_catch_up = min(self._recent_surplus) - CUSHION + 1
        if self._ticks_to_catch_up > 0 and in_hand > speed:
            self._ticks_to_catch_up -= 1
            self._recent_surplus.clear()
            return speed + 1
        return min(in_hand, speed)

    def _catch_up(self) -> None:
        deadline = time.perf_counter() + CATCHING_UP_SECONDS
        while self.is_catching_up and time.perf_counter() < deadline:
            self._play_tick()

    def _play_tick(self) -> Sequence[Event]:
        inputs = self._inputs.get(self.played, [])
        self.played += 1
        self.presses_on_the_way = max(self.presses_on_the_way - inputs.count(self.seat), 0)
        events: Sequence[Event] = ()
        try:
            if not self.game.rules.result(self.state):
                events = self.game.rules.step(self.state, inputs)
        except (ValueError, LookupError):  # A later round's set-up is not read until it begins.
            self.is_nonsense = True
        self.is_running = not self.game.ends_round(events)
        if not self.is_running:
            self.presses_on_the_way = 0
        return events
