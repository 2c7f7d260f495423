"""A fight with a goal on the screen: its clock, gate and flag, and tags under the badges."""

import math

from games.console.console import Console
from games.console.drawing import paint, sprites, text, tiles
from games.console.drawing.colors import INK, PLAYERS, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import FPS, SCREEN, TILE, Point, Rect
from games.core.real_time import Ticking
from games.handlords.goals import Goal, Mission
from games.handlords.screens import preview, status
from games.handlords.screens.field import Field
from games.handlords.screens.fight import Fight

ENDING_FRAMES = 12
LAST_SECONDS = 5


class MissionFight(Fight):
    def __init__(self, console: Console, session: Ticking[Mission, object], field: Field) -> None:
        self.mission, self.task = session.state, session.state.task
        super().__init__(console, session, field, (*self.task.flag, *self.task.gate))

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.mission.ticks_left / FPS)

    def tick(self) -> None:
        mission = self.mission
        was_closed = mission.ticks_to_gate > 0
        super().tick()
        if was_closed and not mission.ticks_to_gate:
            self.console.audio.effect("unlock")
        elif 0 < mission.ticks_left <= LAST_SECONDS * FPS and mission.ticks_left % FPS == 0:
            self.console.audio.background_effect("lock")

    def draw_over_arena(self) -> None:
        if ticks := self.mission.ticks_to_gate:
            for gate in preview.blocks(self.task.gate, SCREEN):
                tiles.draw(tiles.repeated("gate", gate.h // TILE, gate.w // TILE), gate.x, gate.y)
                draw_tag(str(math.ceil(ticks / FPS)), gate.center, YELLOW)
        if self.task.flag:
            self._draw_flag(preview.around(self.task.flag, SCREEN))

    def _draw_flag(self, area: Rect) -> None:
        paint.outline(area.inset(-1), INK)
        paint.outline(area, WHITE)
        paint.outline(area.inset(1), INK)
        x, y = area.center
        paint.disc((x, y), 8, INK)
        sprites.draw_centered("flag", (x + 1, y))
        if self.task.goal is Goal.HOLD:
            share = self.mission.ticks_held / (self.task.hold_seconds * FPS)
            draw_gauge(share, (x, max(area.y - 5, status.TOP.bottom + 4)), PLAYERS[0].light)

    def below_badge(self, seat: int) -> Point:
        x, y = self.badges.places[seat]
        return x, min(y + self.badges.radius(seat) + 3, status.CLOCK.y - 7)


def draw_tag(label: str, at: Point, color: int) -> None:
    width = text.width(label) + 8
    x = min(max(at[0], width // 2), SCREEN.w - width // 2 - 1)
    plate = Rect(x, at[1], 0, 0).middle(width, 13)
    paint.panel(plate, INK, INK)
    text.center(label, plate, color)


def draw_gauge(share: float, at: Point, color: int) -> None:
    frame = Rect(*at, 0, 0).middle(34, 8)
    paint.rounded(frame, INK)
    bar = frame.inset(2)
    paint.fill(bar, SLATE)
    paint.fill(bar.first_column(round(bar.w * share)), color)
