"""Scenes built round a menu: pages, pop-up dialogs and the pause menu."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from games.console import paint, text
from games.console.colors import PALE
from games.console.console import Console
from games.console.geometry import CENTER, STAGE, Rect, centered
from games.console.guard import Guard
from games.console.input import Action, Instruction, Press
from games.console.menu import Button, Menu
from games.console.scene import Scene


class MenuScene(Scene):
    """A scene that is a menu, and that Esc leaves. Subclasses draw what is behind it."""

    def __init__(self, console: Console, menu: Menu) -> None:
        super().__init__(console)
        self.menu = menu

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.audio.effect("back")
            self.leave()
            return True
        return self.menu.on(press)

    def leave(self) -> None:
        self.console.pop()

    def instruction(self) -> Instruction:
        return self.menu.instruction()


class Dialog(MenuScene):
    """A question over the scene. It closes before a button acts, and Esc is its first button."""

    overlay = True
    WIDTH = 208

    def __init__(
        self,
        console: Console,
        title: str,
        message: str,
        buttons: Sequence[Button],
        guard: Guard | None = None,
    ) -> None:
        """One that opens without being asked for needs a `guard`."""
        self.guard = guard
        self.title, self.message = title, message
        lines = len(text.wrap(message, self.WIDTH - 20)) if message else 0
        above_menu = 32 + (lines * text.LINE + 4 if lines else 0)
        height = above_menu + 17 * len(buttons) + 8
        self.plate = centered((STAGE.h - height) // 2, self.WIDTH, height)
        closing = [replace(each, act=partial(self._close_then, each.act)) for each in buttons]
        first = centered(self.plate.y + above_menu, 148, 16)
        super().__init__(console, Menu.column(console, closing, first))

    def on(self, press: Press) -> bool:
        if self.guard and not self.guard.passes(press) and press.action is not Action.POINT:
            return True
        if press.leaves:
            self.menu.selected = 0
        return self.menu.on(Press(Action.CONFIRM) if press.leaves else press)

    def _close_then(self, act: Callable[[], object]) -> None:
        self.console.pop()
        act()

    def draw(self) -> None:
        paint.panel(self.plate)
        text.heading(self.title, CENTER, self.plate.y + 10)
        area = Rect(self.plate.x + 10, self.plate.y + 32, self.plate.w - 20, 0)
        text.paragraph(self.message, area, PALE, centered=True)
        self.menu.draw()


def pause(
    console: Console, controls: Sequence[Button], title: str = "Paused", message: str = ""
) -> None:
    console.audio.effect("pause")
    console.push(Dialog(console, title, message, [Button("Resume", lambda: None), *controls]))


def ask(console: Console, title: str, message: str, yes: Button, no: str) -> None:
    """Ask before something is lost. The cursor starts on the safe answer."""
    console.push(Dialog(console, title, message, [Button(no, lambda: None), yes]))


def give_up(console: Console, warning: str) -> Button:
    """For the pause menu of a game that is not saved."""
    confirm = partial(ask, console, "Give up?", warning, Button("Give up", console.pop), "Play on")
    return Button("Quit to menu", confirm)


def start_over(console: Console, start: Callable[[], object], *, unfinished: bool) -> None:
    """Start a new game, asking first if that would replace an unfinished one."""
    if unfinished:
        warning = "The unfinished game will be lost."
        ask(console, "Start afresh?", warning, Button("New game", start), "Keep it")
    else:
        start()
