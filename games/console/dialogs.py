"""Scenes built round a menu: pages, pop-up dialogs and the pause menu."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from functools import partial

from games.console import paint, text
from games.console.colors import PALE
from games.console.console import Console
from games.console.geometry import CENTER, STAGE, Rect, centered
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

    def is_safe(self, press: Press) -> bool:
        return super().is_safe(press) or self.menu.is_safe(press)

    def offer(self) -> Hashable:
        return tuple(control.label for control in self.menu.controls), self.instruction()

    def leave(self) -> None:
        self.console.pop()

    def instruction(self) -> Instruction:
        return self.menu.instruction()


class Dialog(MenuScene):
    """A question over the scene. It closes before a button acts, and Esc is its first button."""

    overlay = True
    WIDTH = 208

    def __init__(
        self, console: Console, title: str, message: str, buttons: Sequence[Button]
    ) -> None:
        self.title, self.message = title, message
        lines = len(text.wrap(message, self.WIDTH - 20)) if message else 0
        above_menu = 32 + (lines * text.LINE + 4 if lines else 0)
        height = above_menu + 17 * len(buttons) + 8
        self.plate = centered((STAGE.h - height) // 2, self.WIDTH, height)
        closing = [
            replace(each, act=partial(self._close_then, each.act)) if each.closes_dialog else each
            for each in buttons
        ]
        first = centered(self.plate.y + above_menu, 148, 16)
        super().__init__(console, Menu.column(console, closing, first))

    def on(self, press: Press) -> bool:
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


class Pause(Dialog):
    def instruction(self) -> Instruction:
        if self.menu.selected == 0:
            return super().instruction().after(self._keys())
        return super().instruction()

    def _keys(self) -> str:
        keys = Instruction("{back} or {pause} pauses and resumes.\n", "")
        return keys.worded_for(self.console.device)


def pause(
    console: Console, controls: Sequence[Button], title: str = "Paused", message: str = ""
) -> None:
    console.audio.effect("pause")
    console.push(Pause(console, title, message, [Button("Resume", lambda: None), *controls]))


def ask(console: Console, title: str, message: str, yes: Button, no: str) -> None:
    """Ask before something is lost. The cursor starts on the safe answer."""
    console.push(Dialog(console, title, message, [Button(no, lambda: None), yes]))


def give_up(console: Console, warning: str) -> Button:
    """For the pause menu of a game that is not saved."""
    confirm = partial(ask, console, "Give up?", warning, Button("Give up", console.pop), "Play on")
    return Button("Quit to menu", confirm)


def quit_to_menu(console: Console, leave: Callable[[], object], *, saved: bool) -> Button:
    """For the pause menu of a game that ought to be saved."""
    if saved:
        return Button("Quit to menu", leave, "The game is saved, to be continued.")
    warning = "The game could not be saved. It will be lost when the cartridge closes."
    confirm = partial(ask, console, "Not saved", warning, Button("Quit to menu", leave), "Play on")
    return Button("Quit to menu", confirm, "The game could not be saved.")


def leave_overtaken_game(console: Console) -> None:
    console.pop()
    console.notify("That game was played on in another window, so this one has left it.")


def start_over(console: Console, start: Callable[[], object], *, unfinished: bool) -> None:
    """Start a new game, asking first if that would replace an unfinished one."""
    if unfinished:
        warning = "The unfinished game will be lost."
        ask(console, "Start afresh?", warning, Button("New game", start), "Keep it")
    else:
        start()
