"""The arena editor. Each stroke is saved as it is made, and each fault is shown as it appears."""

from collections.abc import Callable
from functools import partial

from games.console.drawing import paint, scenery, text
from games.console.drawing.colors import (
    INK,
    LIME,
    MIST,
    PALE,
    SALMON,
    STEEL,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import Point, Rect
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, draw_button, stepped
from games.core.language import N_, _
from games.core.record import new_id
from games.handlords import draft, own_arenas
from games.handlords.arena import EMPTY, HEIGHT, LEGEND, MAX_SEATS, WALL, WIDTH
from games.handlords.draft import Cell, Draft, Mirror
from games.handlords.own_arenas import OWN_ARENAS, OwnArenas, SavedArena
from games.handlords.screens import preview
from games.handlords.screens.colors import START_RAMPS
from games.play.listing import Services

SCALE = 6
CANVAS = Rect(3, 24, WIDTH * SCALE, HEIGHT * SCALE)
NAME_LINE = Rect(CANVAS.x, 3, CANVAS.w, 17)
TOOLS = Rect(CANVAS.right + 3, 4, 72, 17)
PAINTS = (WALL, EMPTY, *range(MAX_SEATS))
BRUSHES = (1, 2, 4)
_MIRRORS = {
    Mirror.OFF: N_("No mirror"),
    Mirror.ACROSS: N_("Mirror ←→"),
    Mirror.DOWN: N_("Mirror ↑↓"),
    Mirror.FOUR_WAYS: N_("Mirror ×4"),
}


class Editor(MenuScreen):
    tune = "handlords-ready"
    takes_drags = True

    def __init__(
        self, services: Services, key: str, saved: SavedArena, try_out: Callable[[SavedArena], None]
    ) -> None:
        super().__init__(services.console, Menu(services.console))
        self.store, self.key, self.saved, self.try_out = services.store, key, saved, try_out
        self.draft = Draft(saved.arena.cells)
        self.fault = own_arenas.fault_in(self.draft.cells)
        self.cursor: Cell = (WIDTH // 4, HEIGHT // 2)
        self.on_canvas, self.pen_is_down = True, False
        self.content, self.brush, self.mirror = WALL, 2, Mirror.FOUR_WAYS
        self._is_dragging, self._sitting = False, new_id()
        self._lay_out()

    def _lay_out(self) -> None:
        paints = [
            Button(f"paint-{LEGEND[each]}", "", partial(self._use, each), _about(each))
            for each in PAINTS
        ]
        mirror = _("Repeats each stroke on the other side, for a fair arena.")
        others = [
            Button("brush", _("Brush {size}", size=self.brush), self._next_brush),
            Button("mirror", _(_MIRRORS[self.mirror]), self._next_mirror, mirror),
            Button("undo", _("Undo"), self._undo, _("Takes back the last stroke.")),
            Button("try", _("Try it"), self._try, _("One round against the computer.")),
            Button("done", _("Done"), self.leave, _("It is saved as you paint.")),
        ]
        rows = TOOLS.stacked(len(paints) // 2 + len(others), gap=3)
        swatches = [cell for row in rows[: len(paints) // 2] for cell in row.cells(2, 35)]
        self.menu.replace_controls([*paints, *others], swatches + rows[len(paints) // 2 :])

    def _use(self, content: int) -> None:
        self.content, self.on_canvas = content, True

    def _next_brush(self) -> None:
        self.brush = stepped(BRUSHES, self.brush, 1)
        self._lay_out()

    def _next_mirror(self) -> None:
        self.mirror = stepped(list(Mirror), self.mirror, 1)
        self._lay_out()

    def _undo(self) -> None:
        self.pen_is_down = False
        if not self.draft.undo():
            self.console.complain(_("There is nothing to undo"))

    def _try(self) -> None:
        if self.fault:
            self.console.complain(_("It cannot be played yet: {fault}", fault=self.fault.fault))
        else:
            self.try_out(self.saved)

    def on(self, press: Press) -> bool:
        handled = self._on(press)
        self._save()
        return handled

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), CANVAS]

    def _on(self, press: Press) -> bool:
        if press.at:
            return self._point(press, press.at)
        if press.action is Action.ERASE:
            if not press.held:  # There is no redo.
                self._undo()
        elif press.action is Action.HINT:
            self.on_canvas, self.pen_is_down = not self.on_canvas, False
            self.console.audio.effect("page")
        elif press.leaves and self.pen_is_down:
            self._toggle_pen()
        elif press.leaves or not self.on_canvas:
            return super().on(press)
        elif press.action is Action.CONFIRM:
            self._toggle_pen()
        elif press.action in DIRECTIONS:
            across, down = DIRECTIONS[press.action]
            self._move_to((self.cursor[0] + across, self.cursor[1] + down), paints=self.pen_is_down)
        else:
            return False
        return True

    def _point(self, press: Press, at: Point) -> bool:
        self.pen_is_down, self.on_canvas = False, CANVAS.holds(at)
        cell = (at[0] - CANVAS.x) // SCALE, (at[1] - CANVAS.y) // SCALE
        if press.action is Action.TAP:
            self._is_dragging = self.on_canvas
        if press.dragging and self._is_dragging:
            self._move_to(cell, paints=True)
        elif not self.on_canvas:
            return super().on(press)
        else:
            self.cursor = draft.inside(cell)
            if press.action is Action.TAP:
                self._begin_stroke()
        return True

    def _toggle_pen(self) -> None:
        self.pen_is_down = not self.pen_is_down
        if self.pen_is_down:
            self._begin_stroke()
        else:
            self.console.audio.effect("unlock")

    def _begin_stroke(self) -> None:
        self.console.audio.effect("lock")
        self.draft.begin_stroke()
        self.draft.paint(self.cursor, self.content, self.brush, self.mirror)

    def _move_to(self, cell: Cell, *, paints: bool) -> None:
        before, self.cursor = self.cursor, draft.inside(cell)
        for each in draft.line(before, self.cursor) if paints else ():
            self.draft.paint(each, self.content, self.brush, self.mirror)
        self.console.audio.background_effect("move")

    def _save(self) -> None:
        if self.draft.cells == self.saved.arena.cells:
            return
        own = self.store.load(OWN_ARENAS)
        stored = own.arenas.get(self.key, self.saved)
        name = stored.name
        if stored.rows != self.saved.rows:
            self.key, name, stored = own_arenas.new_key(), own.unused_name(), self.saved
            self.console.notify(
                _("Another window has changed that arena, so this one is now {name}.", name=name)
            )
        self.saved = saved = stored.changed(self._sitting, name, self.draft.cells)
        self.store.update(OWN_ARENAS, partial(OwnArenas.holding, key=self.key, saved=saved))
        self.fault = own_arenas.fault_in(self.draft.cells)

    def draw(self) -> None:
        scenery.menu_backdrop(0)
        paint.panel(NAME_LINE)
        text.left(self.saved.name, NAME_LINE.inset(6, 0), YELLOW)
        seats = _("For up to {count}", count=self.saved.arena.seats)
        verdict = _("Not playable") if self.fault else seats
        text.right(verdict, NAME_LINE.inset(6, 0), SALMON if self.fault else LIME)
        paint.outline(CANVAS.inset(-1), INK)
        preview.draw(self.draft.cells, START_RAMPS, CANVAS)
        self._draw_guides()
        if self.fault and self._has_every_start:
            cell = preview.around([self.fault.row * WIDTH + self.fault.column], CANVAS)
            for radius, color in ((9, INK), (8, SALMON), (7, WHITE)):
                paint.ring(cell.center, radius, color)
        covered = [row * WIDTH + column for column, row in draft.covered(self.cursor, self.brush)]
        if self.on_canvas:
            paint.outline(
                preview.around(covered, CANVAS).inset(-1), YELLOW if self.pen_is_down else WHITE
            )
        self._draw_tools()

    @property
    def _has_every_start(self) -> bool:
        """If one is missing, no cell is to blame."""
        starts = set(self.draft.cells) - {EMPTY, WALL}
        return len(starts) > 1 and max(starts) == len(starts) - 1

    def _draw_guides(self) -> None:
        x, y = CANVAS.center
        if self.mirror in (Mirror.ACROSS, Mirror.FOUR_WAYS):
            for dash in range(CANVAS.y, CANVAS.bottom, SCALE):
                paint.fill(Rect(x, dash, 1, 2), MIST)
        if self.mirror in (Mirror.DOWN, Mirror.FOUR_WAYS):
            for dash in range(CANVAS.x, CANVAS.right, SCALE):
                paint.fill(Rect(dash, y, 2, 1), MIST)

    def _draw_tools(self) -> None:
        for control, area in self.menu:
            selected = not self.on_canvas and control.id == self.menu.selected
            draw_button(area, control.label, selected=selected)
        for content, area in zip(PAINTS, self.menu.areas, strict=False):
            color = {WALL: STEEL, EMPTY: INK}.get(content) or START_RAMPS[content].mid
            paint.rounded(area.inset(4, 3), color)
            label = {WALL: _("Wall"), EMPTY: _("Open")}.get(content, LEGEND[content])
            text.center(label, area, PALE if content == EMPTY else INK)
            if content == self.content:
                paint.outline(area, WHITE)

    def instruction(self) -> Instruction:
        if not self.on_canvas:
            how = Instruction(_("{confirm} selects; {hint} goes to the arena"), _("Tap a button"))
            return how.with_line_above(self.menu.about)
        keys = _("Arrows move; {space} puts the pen down; {hint}: tools")
        if self.pen_is_down:
            keys = _("Arrows paint; {space} lifts the pen")
        fault = self.fault.fault if self.fault else ""
        return Instruction(keys, _("Tap or drag to paint")).with_line_above(
            fault[:1].upper() + fault[1:]
        )


def _about(content: int) -> str:
    if content < MAX_SEATS:
        return _("Paint where player {start} starts.", start=LEGEND[content])
    return _("Paint walls.") if content == WALL else _("Paint open ground.")
