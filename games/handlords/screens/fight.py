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
from games.core.language import _
from games.core.real_time import RealTimeSession, Ticking
from games.handlords.contract import Event, RoundEnded
from games.handlords.match import Eliminated, Turned
from games.handlords.screens import status, words
from games.handlords.screens.badges import Badges
from games.handlords.screens.field import Field
from games.handlords.screens.impacts import LARGE_ARMY, Impacts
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

    def __init__(
        self,
        console: Console,
        session: Ticking[Any, Event],
        field: Field,
        keep_clear: Sequence[int] = (),
    ) -> None:
        super().__init__(console)
        self.session, self.field, self.round = session, field, field.round
        self.tune = field.region
        self.badges, self.impacts = Badges(field, keep_clear), Impacts(console, field)
        self.presses: list[int] = []
        self.ended: RoundEnded | None = None
        self._side_walls, self._side_walls_since = 0, 0
        self._has_been_level = False

    @abstractmethod
    def take(self, press: Press) -> None:
        """Add the press to `presses`, if it is anyone's."""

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
        elif press.action is not Action.POINT:
            self.take(press)
        return True

    def pause(self) -> None:
        self.presses.clear()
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
            self.presses.clear()
            self.field.follow()
        else:
            self.tick()

    def tick(self) -> None:
        watched = self.field.you or 0
        held = self.round.cells.count(watched)
        events = self.session.step(self.presses)
        self.presses.clear()
        self.show(events, gained=self.round.cells.count(watched) - held)

    def show(self, events: Sequence[Event], gained: int) -> None:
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
        self._settle_side_walls()
        if self._is_close():
            self.tune = "last-stand"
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
        self.draw_badges()
        if seconds is not None:
            status.draw_clock(seconds, is_urgent=seconds <= LAST_SECONDS)
        self.field.armies.draw_front(self.round.ticks_played)
        self.draw_over_arena()
        self.impacts.draw()
        line = self.instruction().worded_for(self.console.device).upper()
        status.draw(self.field, line, has_clock=seconds is not None)
        self.timeline.draw()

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
