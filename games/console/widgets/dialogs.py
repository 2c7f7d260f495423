"""Screens built round a menu: pages, pop-up dialogs and the pause menu."""

from collections.abc import Callable, Sequence
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import PALE
from games.console.drawing.geometry import REST, STAGE, Rect
from games.console.input.presses import DIRECTIONS, Action, Device, Instruction, Press
from games.console.platform import clipboard
from games.console.scene import Scene
from games.console.screen import Screen
from games.console.widgets.menu import Button, Menu
from games.core.language import _

QUESTION_GAP = 10  # Between its two answers, in pixels.


class MenuScreen(Screen):
    """A screen that is a menu, and that Esc leaves. Subclasses draw what is behind it."""

    def __init__(self, console: Console, menu: Menu) -> None:
        super().__init__(console)
        self.menu = menu

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.audio.effect("back")
            self.leave()
            return True
        return self.menu.on(press)

    def is_final(self, press: Press) -> bool:
        return self.menu.is_final(press)

    def leave(self) -> None:
        self.console.pop()

    def button_for(self, above: Scene) -> str:
        """Return the id of the button that opens a scene which is now above this one."""
        return self.menu.selected

    def tap_areas(self) -> list[Rect]:
        return list(self.menu.areas)

    @property
    def is_calm(self) -> bool:
        """Whether a dialog that nobody asked for may open now."""
        return not (self.overlay or self.animating or self.typing)

    def instruction(self) -> Instruction:
        return self.menu.instruction()


class Dialog(MenuScreen):
    """A pop-up that closes before its button acts. Esc presses `escape`, or the first button."""

    overlay = True
    came_unasked = False  # Then an arrow that was meant for the game must not choose an answer.
    MIN_WIDTH, MARGIN, TITLE_HEIGHT, BUTTON_WIDTH, BUTTON_HEIGHT = 208, 8, 22, 148, 16

    def __init__(
        self,
        console: Console,
        title: str,
        message: str,
        buttons: Sequence[Button],
        escape: str = "",
        gap: int = 1,
    ) -> None:
        self.title, self.message, self.escape = title, message, escape or buttons[0].id
        width = max(self.MIN_WIDTH, text.heading_width(title) + 2 * self.MARGIN)
        message_height = text.height(message, width - 2 * self.MARGIN) + 9 if message else 2
        menu_height = (self.BUTTON_HEIGHT + gap) * len(buttons) - gap + 1
        self.plate = STAGE.middle(
            width, self.TITLE_HEIGHT + message_height + menu_height + 2 * self.MARGIN
        )
        self._title_area, self._message_area, menu_area = self.plate.inset(self.MARGIN).rows(
            self.TITLE_HEIGHT, REST, menu_height
        )
        first = menu_area.first_row(self.BUTTON_HEIGHT).middle(self.BUTTON_WIDTH)
        areas = first.stacked(len(buttons), gap)
        super().__init__(console, Menu(console, list(map(self._closing, buttons)), areas))

    def _closing(self, button: Button) -> Button:
        def close_then_act() -> None:
            self.console.pop()
            button.act()

        return button._replace(act=close_then_act) if button.closes_dialog else button

    def is_final(self, press: Press) -> bool:
        if press.leaves:
            escape = self.menu.control(self.escape)
            return isinstance(escape, Button) and escape.final
        return (self.came_unasked and press.action in DIRECTIONS) or super().is_final(press)

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.menu.selected = self.escape
            return self.menu.on(Press(Action.CONFIRM))
        return self.menu.on(press)

    def draw(self) -> None:
        paint.panel(self.plate)
        text.heading(self.title, self._title_area)
        if self.message:
            text.paragraph(self.message, self._message_area, PALE, centered=True)
        self.menu.draw()


class Pause(Dialog):
    def __init__(
        self, console: Console, buttons: Sequence[Button], title: str = "", message: str = ""
    ) -> None:
        resume = Button("resume", _("Resume"), do_nothing)
        super().__init__(console, title or _("Paused"), message, [resume, *buttons])
        self._stops_play = not title  # One with another title is over a game that goes on.

    def is_final(self, press: Press) -> bool:
        """A press that was meant for the fight must not start it again."""
        resumes = press.proceeds and self.menu.target_of(press) == self.menu.control("resume")
        return resumes or super().is_final(press)

    def instruction(self) -> Instruction:
        how = super().instruction()
        if self.menu.selected != "resume" or not self._stops_play:
            return how
        return Instruction(
            how.with_line_above(_("{back} or {pause} pauses and resumes.")).buttons, how.pointer
        )


def do_nothing() -> None:
    """For a button that only closes its dialog."""


def pause(console: Console, controls: Sequence[Button], title: str = "", message: str = "") -> None:
    console.audio.effect("pause")
    console.push(Pause(console, controls, title, message))


def question(console: Console, title: str, message: str, no: Button, yes: Button) -> Dialog:
    """Return a dialog about something final. It opens on "no", and "yes" avoids the pointer."""
    dialog = Dialog(console, title, message, [no, yes._replace(final=True)], gap=QUESTION_GAP)
    within_a_slip = dialog.menu.area(yes.id).inset(-QUESTION_GAP // 2)
    if console.device is Device.POINTER and within_a_slip.holds(console.pointer):
        dialog.menu.areas = dialog.menu.areas[::-1]
    return dialog


def ask(console: Console, title: str, message: str, yes: Button, no: str) -> None:
    """Ask before something is lost."""
    console.push(question(console, title, message, Button("no", no, do_nothing), yes))


def give_up(console: Console, warning: str) -> Button:
    """Return the Quit to menu button for a game that is not saved. It asks first."""
    yes = Button("give-up", _("Give up"), console.pop)
    confirm = partial(ask, console, _("Give up?"), warning, yes, _("Play on"))
    return Button("quit-to-menu", _("Quit to menu"), confirm)


def start_over(
    console: Console, start: Callable[[], object], warning: str = "", *, unfinished: bool
) -> None:
    """Start a new game, asking first if that would replace an unfinished one."""
    if unfinished:
        yes = Button("new-game", _("New game"), start)
        warning = warning or _("The unfinished game will be lost.")
        ask(console, _("Start afresh?"), warning, yes, _("Keep it"))
    else:
        start()


def copy(console: Console, content: str, notice: str) -> None:
    if clipboard.write(content):
        console.notify(notice)
    else:
        console.complain(_("It could not be copied"))
