"""A round on the screen, which the campaign and skirmishes share."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, PALE
from games.console.drawing.geometry import REST, Rect, centered
from games.console.input.presses import Action, Press
from games.console.screen import Screen
from games.console.timeline import Moment
from games.core.contract import Input
from games.core.language import _
from games.core.real_time import RealTimeSession, Ticking
from games.handlords.contract import RoundEnded
from games.handlords.match import Eliminated, Turned
from games.handlords.screens import status, words
from games.handlords.screens.badges import Badges
from games.handlords.screens.field import Field
from games.handlords.screens.holding import Holding
from games.handlords.screens.impacts import LARGE_ARMY, Impacts
from games.handlords.screens.surges import Surges
from games.handlords.surge import SurgeRound
from games.play.listing import UnderWay

SETTLING_FRAMES = 5  # The side walls change no more often, or they would flash.
LAST_SECONDS = 10
LAST_STAND = 5  # An army is in danger when a rival has this many hands for each of its own.
RESUME_FRAMES_A_COUNT = 10
RESUME_PLATE = centered(10, 72, 38)  # At the top, so that the front can be studied meanwhile.


class Fight(Screen):
    """While its timeline plays a countdown or a banner, the round stands still."""

    has_footer = False
    holds_notices = True
    corner = status.PAUSE_CORNER
    is_shocked = False  # The last tick took hands at a stroke, by something other than a surge.

    def __init__(
        self,
        console: Console,
        session: Ticking[Any, object],
        field: Field,
        keep_clear: Sequence[int] = (),
    ) -> None:
        super().__init__(console)
        self.session, self.field, self.round = session, field, field.round
        self.keep_clear = keep_clear
        self.inputs: list[Input] = []
        self.ended: RoundEnded | None = None
        self._side_walls, self._side_walls_since = 0, 0
        self._has_been_level = self._was_close = False
        self.start_afresh()

    def start_afresh(self) -> None:
        """Take the round as it now stands, with nothing left over from earlier ticks."""
        console, field = self.console, self.field
        field.follow()
        self.tune = self.usual_tune
        self.badges, self.impacts = Badges(field, self.keep_clear), Impacts(console, field)
        self.holding: Holding | None = None
        self.surges: Surges | None = None
        if isinstance(self.round, SurgeRound):
            self.holding = Holding(console, self.round, field.here)
            self.surges = Surges(console, self.round, self.badges, self.impacts)

    @property
    def usual_tune(self) -> str:
        return self.field.region

    @abstractmethod
    def take(self, press: Press) -> None:
        """Call `press_for`, if the press is anyone's."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def announce(self, ended: RoundEnded) -> None:
        """Put the end of the round on the timeline, and then whatever comes next."""

    @property
    def seconds_left(self) -> int | None:
        """None if there is no limit."""
        return None

    @property
    def counting_down(self) -> bool:
        return self.timeline.busy and not self.ended

    @property
    def animating(self) -> bool:
        return False  # Nothing here can be skipped.

    @property
    def live(self) -> bool:
        return not self.ended

    @property
    def fight_buttons(self) -> Sequence[int]:
        return [self.field.ramps[seat].mid for seat in self.field.here]

    def under_way(self) -> UnderWay | None:
        session = self.session
        if isinstance(session, RealTimeSession) and not session.result:
            return UnderWay(session.record, session.ticks)
        return None

    def on(self, press: Press) -> bool:
        if press.leaves and self.live:
            self.pause()
        elif press.action is Action.TAP and status.NEAR_PAUSE.holds(press.at):
            return False
        elif self.holding and self.holding.is_surge_button(press):
            self.inputs += self.holding.press_surge_button(press)
        elif press.action is not Action.POINT:
            self.take(press)
        return True

    def press_for(self, seat: int, press: Press) -> None:
        self.inputs += self.holding.press(seat, press) if self.holding else [seat]

    def take_inputs(self) -> list[Input]:
        inputs, self.inputs = self.inputs, []
        return inputs + (self.holding.update() if self.holding else [])

    def drop_holds(self) -> None:
        self.inputs.clear()
        if self.holding:
            self.holding.drop()

    def pause(self) -> None:
        self.drop_holds()
        self.open_menu()
        if len(self.field.here) > 1:  # The others did not ask for it, and are still pressing.
            self.console.guard.note_surprise()
        if not self.ended:
            self.timeline.cancel()
            self.count_down()

    def count_down(self) -> None:
        for number in (3, 2, 1):
            self.timeline.hold(RESUME_FRAMES_A_COUNT, partial(self._draw_resuming, number))
            self.timeline.sound("lock" if number > 1 else "start")

    def update(self) -> None:
        standing_still = self.timeline.busy
        super().update()
        self.impacts.update()
        if standing_still:
            self.drop_holds()
            self.field.follow()
        else:
            self.tick()

    def tick(self) -> None:
        watched = self.field.you or 0
        held = self.round.cells.count(watched)
        events = self.session.step(self.take_inputs())
        self.show(events, gained=self.round.cells.count(watched) - held)

    def show(self, events: Sequence[object], gained: int) -> None:
        audio = self.console.audio
        turned = [event.seat for event in events if isinstance(event, Turned)]
        people = [seat for seat in turned if seat in self.field.here]
        # There is one effect channel, so what matters most to people is sounded last.
        if len(turned) > len(people):
            audio.effect("rival-turn")
        self.impacts.watch_for_collapses()
        for event in events:
            if isinstance(event, Eliminated):
                self.impacts.eliminate(event.seat)
        for seat in people:
            audio.effect(words.symbol_sprite("turn", self.field.symbol(seat)))
        if abs(gained) > 1 and self.age % 3 == 0:
            audio.background_effect("advance" if gained > 0 else "retreat")
        self.field.follow()
        self.badges.follow()
        for seat in self.badges.cells.keys() & turned:
            self.field.sweep(seat, self.badges.cells[seat])
        if self.surges:
            self.surges.show(events, is_shocked=self.is_shocked)
        self._settle_side_walls()
        self._was_close |= self._is_close()
        # A boss's second phase is already as urgent as it can be.
        is_urgent = self._was_close and self.usual_tune != "showdown"
        self.tune = "last-stand" if is_urgent else self.usual_tune
        for event in events:
            if isinstance(event, RoundEnded):
                self.ended, self.tune = event, None
                self.announce(event)

    def _settle_side_walls(self) -> None:
        you = self.field.you
        standing = self.field.standing(you) if you is not None and you in self.round.alive else 0
        if standing != self._side_walls and self.age >= self._side_walls_since + SETTLING_FRAMES:
            self._side_walls, self._side_walls_since = standing, self.age

    def _is_close(self) -> bool:
        """Return whether time is nearly up, or a person is nearly beaten from an even fight."""
        if self.seconds_left is not None and self.seconds_left <= LAST_SECONDS:
            return True
        held = self.round.territory()
        best_here = max((held[seat] for seat in self.field.here), default=max(held))
        is_in_danger = LAST_STAND * best_here < max(held)
        self._has_been_level |= not is_in_danger and best_here > LARGE_ARMY
        return is_in_danger and self._has_been_level

    def draw(self) -> None:
        seconds = self.seconds_left
        self.field.draw_ground()
        status.draw_side_walls(self._side_walls, self.decor_frame)
        self.draw_on_ground()
        self.draw_badges()
        if seconds is not None:
            status.draw_clock(seconds, is_urgent=seconds <= LAST_SECONDS)
        self.field.armies.draw_front(self.round.ticks_played)
        self.draw_over_arena()
        if self.surges and self.holding:
            self.surges.draw_over_front()
            self.holding.draw()
        self.impacts.draw()
        line = self.instruction().worded_for(self.console.device).upper()
        status.draw(self.field, line, has_clock=seconds is not None)
        self.timeline.draw()

    def draw_on_ground(self) -> None:
        if self.surges:
            self.surges.draw_on_ground()

    def draw_badges(self) -> None:
        self.badges.draw()

    def draw_over_arena(self) -> None:
        """Draw whatever must be seen even through the fighting."""

    def _draw_resuming(self, number: int, moment: Moment) -> None:
        if not self.console.scene.overlay:
            draw_count(RESUME_PLATE, _("Get ready"), number)


def draw_count(plate: Rect, above: str, number: int) -> None:
    paint.panel(plate, GOLD.dark)
    line, figure = plate.inset(3).rows(12, REST)
    text.center(above, line, PALE)
    text.heading(str(number), figure)
