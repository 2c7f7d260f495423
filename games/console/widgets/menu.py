"""Buttons and options, reached by cursor or by pointer. Code finds each by its id."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import (
    AMBER,
    COPPER,
    CREAM,
    DUSK,
    INK,
    MIST,
    NIGHT,
    PALE,
    SLATE,
    STEEL,
    YELLOW,
)
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.core.language import _

T = TypeVar("T")

ARROW_WIDTH = 5
ARROW_REACH = 14  # A tap this near the left arrow steps back, and any other steps on.


class Button(NamedTuple):
    id: str
    label: str
    act: Callable[[], object]
    about: str = ""
    final: bool = False  # What it does cannot be undone.
    closes_dialog: bool = True
    usable: bool = True  # If not, it looks dead, and `act` should say why.


class Option(NamedTuple):
    """A value that left and right step through."""

    id: str
    label: str
    value: Callable[[], str]
    step: Callable[[int], object]
    about: Callable[[], str] = str


Control = Button | Option


def stepped(choices: Sequence[T], now: T, steps: int) -> T:
    """The choice that many steps on, going round."""
    return choices[(choices.index(now) + steps) % len(choices)]


def arrows_or(tap: str) -> Instruction:
    """Return the instruction to use the arrows, or `tap` for someone with a pointer."""
    return Instruction(_("Choose with the arrows and select with {confirm}"), tap)


def _select_with(arrows: str) -> Instruction:
    return Instruction(
        _("Choose with {arrows} and select with {confirm}", arrows=arrows), _("Tap a button")
    )


def draw_button(area: Rect, label: str, *, selected: bool) -> None:
    paint.rounded(area, INK)
    body = area.inset(1)
    paint.rounded(body, COPPER if selected else NIGHT)
    paint.rounded(body.first_row(body.h - 1), AMBER if selected else DUSK)
    if selected:
        paint.rounded(body.first_row(body.h // 2 + 1), YELLOW)
    paint.fill(body.inset(1, 0).first_row(1), CREAM if selected else SLATE)
    text.center(label, area.inset(2, 0), INK if selected else PALE)


def draw_dead_button(area: Rect, label: str, *, selected: bool = False) -> None:
    """Draw a button that cannot be used just now."""
    paint.rounded(area, AMBER if selected else DUSK)
    paint.rounded(area.inset(1), NIGHT)
    text.center(label, area.inset(2, 0), STEEL)


class Menu:
    def __init__(
        self, console: Console, controls: Sequence[Control] = (), areas: Sequence[Rect] = ()
    ) -> None:
        self.console, self.controls, self.areas = console, controls, areas
        self.selected = controls[0].id if controls else ""

    @classmethod
    def column(cls, console: Console, controls: Sequence[Control], first: Rect) -> "Menu":
        return cls(console, controls, first.stacked(len(controls), gap=1))

    def __iter__(self) -> Iterator[tuple[Control, Rect]]:
        return zip(self.controls, self.areas, strict=True)

    def control(self, control_id: str) -> Control:
        return next(control for control in self.controls if control.id == control_id)

    def area(self, control_id: str) -> Rect:
        return next(area for control, area in self if control.id == control_id)

    @property
    def about(self) -> str:
        control = self.control(self.selected)
        return control.about if isinstance(control, Button) else control.about()

    def replace_controls(self, controls: Sequence[Control], areas: Sequence[Rect]) -> None:
        """The cursor stays on its control, if that is still there."""
        self.controls, self.areas = controls, areas
        if all(control.id != self.selected for control in controls):
            self.select_first()

    def select_first(self) -> None:
        self.selected = self.controls[0].id if self.controls else ""

    def target_of(self, press: Press) -> Control | None:
        """The control that a press is aimed at."""
        if press.at is None:
            return self.control(self.selected)
        return next((control for control, area in self if area.holds(press.at)), None)

    def is_final(self, press: Press) -> bool:
        target = self.target_of(press)
        return press.proceeds and isinstance(target, Button) and target.final

    def on(self, press: Press) -> bool:
        control = self.target_of(press)
        if control is None:
            return False
        self._select(control.id)
        if isinstance(control, Option) and (steps := self._option_steps(press)):
            control.step(steps)
            self.console.audio.effect("toggle")
        elif isinstance(control, Button) and press.proceeds:
            self.console.audio.effect("confirm")
            control.act()
        elif press.action in DIRECTIONS:
            return self._move(*DIRECTIONS[press.action])
        else:
            return False
        return True

    def draw(self, only: Sequence[str] = ()) -> None:
        """Draw every control, or `only` those with these ids."""
        for control, area in self:
            if only and control.id not in only:
                continue
            selected = control.id == self.selected
            if isinstance(control, Button):
                if control.usable:
                    draw_button(area, control.label, selected=selected)
                else:
                    draw_dead_button(area, control.label, selected=selected)
                continue
            draw_button(area, "", selected=selected)
            label, back, value, forward = self._option_parts(area)
            text.left(control.label, label, INK if selected else MIST)
            text.left("◀", back, INK if selected else MIST)
            text.right("▶", forward, INK if selected else MIST)
            text.center(control.value(), value, INK if selected else YELLOW)

    def draw_on_plate(self) -> None:
        first, last = self.areas[0], self.areas[-1]
        paint.panel(first.first_row(last.bottom - first.y).inset(-5))
        self.draw()

    def instruction(self) -> Instruction:
        return self.how_to_use().with_line_above(self.about)

    def how_to_use(self) -> Instruction:
        if isinstance(self.control(self.selected), Option):
            return Instruction(
                _("Choose with ↑/↓ and change with ←/→"), _("Tap ◀ or ▶ to change it")
            )
        if len(self.controls) == 1:
            return Instruction(_("Press {confirm}"), _("Tap the button"))
        rows = len({area.y for area in self.areas})
        if 1 < rows < len(self.areas):
            return arrows_or(_("Tap a button"))
        return _select_with("←/→" if rows == 1 else "↑/↓")

    def _option_parts(self, area: Rect) -> list[Rect]:
        labels = (control.label for control in self.controls if isinstance(control, Option))
        widest = max(map(text.width, labels))
        return area.inset(6, 0).columns(widest + 10, ARROW_WIDTH, REST, ARROW_WIDTH)

    def _option_steps(self, press: Press) -> int:
        if press.action is Action.TAP and press.at:
            _label, back, *_rest = self._option_parts(self.area(self.selected))
            return -1 if abs(press.at[0] - back.x) < ARROW_REACH else 1
        return {Action.LEFT: -1, Action.RIGHT: 1, Action.CONFIRM: 1}.get(press.action, 0)

    def _select(self, control_id: str) -> None:
        if control_id != self.selected:
            self.selected = control_id
            self.console.audio.effect("move")

    def _move(self, dx: int, dy: int) -> bool:
        """Go to the nearest control in that direction, or wrap round to the farthest behind."""
        here = self.area(self.selected)
        choices = []
        for control, area in self:
            ahead = (area.x - here.x) * dx + (area.y - here.y) * dy
            aside = abs(area.center[0] - here.center[0])
            if ahead and (dy or area.y == here.y):
                choices.append((ahead < 0, ahead, aside, area.x, control.id))
        if choices:
            self._select(min(choices)[-1])
        return bool(choices)


class ScatteredMenu(Menu):
    """For controls that are in no rows or columns, as on a map."""

    def _move(self, dx: int, dy: int) -> bool:
        here, choices = self.area(self.selected), []
        for control, area in self:
            across, down = area.x - here.x, area.y - here.y
            ahead, aside = across * dx + down * dy, abs(across * dy + down * dx)
            if ahead > aside / 2:
                choices.append((ahead + 2 * aside, control.id))
        if choices:
            self._select(min(choices)[1])
        return True
