"""Buttons and options, reached by cursor or by pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from games.console import paint, text
from games.console.colors import AMBER, COPPER, CREAM, DUSK, INK, MIST, NIGHT, PALE, SLATE, YELLOW
from games.console.console import Console
from games.console.geometry import Rect
from games.console.input import DIRECTIONS, Action, Instruction, Press

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    label: str
    act: Callable[[], object]
    about: str = ""
    safe: bool = False  # What it does can be undone, so it may be pressed again at once.
    closes_dialog: bool = True


@dataclass(frozen=True)
class Option:
    """A value that left and right step through."""

    label: str
    value: Callable[[], str]
    step: Callable[[int], object]
    about: Callable[[], str] = str


Control = Button | Option


def stepped(choices: Sequence[T], now: T, steps: int) -> T:
    """The choice that many steps on, going round."""
    return choices[(choices.index(now) + steps) % len(choices)]


def draw_button(area: Rect, label: str, *, selected: bool) -> None:
    paint.rounded(area, INK)
    body = area.inset(1)
    paint.rounded(body, COPPER if selected else NIGHT)
    paint.rounded(body._replace(h=body.h - 1), AMBER if selected else DUSK)
    if selected:
        paint.rounded(body._replace(h=body.h // 2 + 1), YELLOW)
    paint.fill(Rect(body.x + 1, body.y, body.w - 2, 1), CREAM if selected else SLATE)
    text.within(label, area, INK if selected else PALE)


class Menu:
    def __init__(self, console: Console, controls: Sequence[Control], areas: Sequence[Rect]):
        self.console = console
        self.controls = controls
        self.areas = areas
        self.selected = 0

    @classmethod
    def column(cls, console: Console, controls: Sequence[Control], first: Rect) -> "Menu":
        return cls(console, controls, first.stacked(len(controls), gap=1))

    @property
    def about(self) -> str:
        control = self.controls[self.selected]
        return control.about if isinstance(control, Button) else control.about()

    def target_of(self, press: Press) -> int | None:
        """The control that a press is aimed at."""
        if press.at is None:
            return self.selected
        return next((at for at, area in enumerate(self.areas) if area.holds(press.at)), None)

    def is_safe(self, press: Press) -> bool:
        target = self.target_of(press)
        if target is None or not press.proceeds:
            return False
        control = self.controls[target]
        return isinstance(control, Option) or control.safe

    def replace_controls(self, controls: Sequence[Control], areas: Sequence[Rect]) -> None:
        """The cursor stays on its control, if that is still there."""
        labels = [control.label for control in controls]
        label = self.controls[self.selected].label if self.controls else None
        self.selected = labels.index(label) if label in labels else 0
        self.controls, self.areas = controls, areas

    def on(self, press: Press) -> bool:
        target = self.target_of(press)
        if target is None:
            return False
        self._select(target)
        control = self.controls[self.selected]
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

    def draw(self) -> None:
        for at, (control, area) in enumerate(zip(self.controls, self.areas, strict=True)):
            selected = at == self.selected
            draw_button(
                area, control.label if isinstance(control, Button) else "", selected=selected
            )
            if isinstance(control, Option):
                value, y = _value_area(area), area.y + (area.h - text.CAP_HEIGHT) // 2
                text.draw(control.label, area.x + 6, y, INK if selected else MIST)
                text.draw("◀", value.x, y, INK if selected else MIST)
                text.right("▶", value.right, y, INK if selected else MIST)
                text.within(control.value(), value, INK if selected else YELLOW)

    def draw_on_plate(self) -> None:
        first, last = self.areas[0], self.areas[-1]
        paint.panel(first._replace(h=last.bottom - first.y).inset(-5))
        self.draw()

    def instruction(self) -> Instruction:
        arrows = "←/→" if self.areas[0].y == self.areas[-1].y else "↑/↓"
        if isinstance(self.controls[self.selected], Option):
            how = Instruction("Choose with ↑/↓ and change with ←/→", "Tap ◀ or ▶ to change it")
        else:
            how = Instruction(f"Choose with {arrows} and select with {{confirm}}", "Tap a button")
        return how.after(f"{self.about}\n") if self.about else how

    def _option_steps(self, press: Press) -> int:
        if press.action is Action.TAP and press.at:
            left_arrow = _value_area(self.areas[self.selected]).x
            return -1 if abs(press.at[0] - left_arrow) < 14 else 1
        return {Action.LEFT: -1, Action.RIGHT: 1, Action.CONFIRM: 1}.get(press.action, 0)

    def _select(self, at: int) -> None:
        if at != self.selected:
            self.selected = at
            self.console.audio.effect("move")

    def _move(self, dx: int, dy: int) -> bool:
        """Go to the nearest control in that direction, or wrap round to the farthest behind."""
        here = self.areas[self.selected]
        choices = []
        for at, area in enumerate(self.areas):
            ahead = (area.x - here.x) * dx + (area.y - here.y) * dy
            aside = abs(area.center[0] - here.center[0])
            if ahead and (dy or area.y == here.y):
                choices.append((ahead < 0, ahead, aside, at))
        if choices:
            self._select(min(choices)[-1])
        return bool(choices)


def _value_area(area: Rect) -> Rect:
    return Rect(area.center[0] - 4, area.y, area.w // 2 - 2, area.h)
