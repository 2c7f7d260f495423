"""The two ways out of a local game that is not over."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from games.console.drawing.geometry import FPS
from games.console.input.presses import Instruction
from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.session import LocalSession

AnySession = LocalSession[Any, Any, Any, Any]


def pause(
    screen: Screen, session: AnySession, buttons: Sequence[Button], unsaved_part: str = ""
) -> None:
    """Open the pause menu. `unsaved_part` warns of unsaved work that is not yet a move."""
    screen.console.audio.effect("pause")
    screen.console.push(_Pause(screen, session, buttons, unsaved_part))


class _Pause(dialogs.Pause):
    """Its last button says whether the game is saved, and asks first if it is not."""

    def __init__(
        self, screen: Screen, session: AnySession, buttons: Sequence[Button], unsaved_part: str
    ) -> None:
        self.screen, self.session, self.unsaved_part = screen, session, unsaved_part
        self.refresh()
        leave = Button("quit-to-menu", _("Quit to menu"), self._quit)
        super().__init__(screen.console, [*buttons, leave])

    def refresh(self) -> None:
        self.saved = self.session.make_sure_of_save()

    def _quit(self) -> None:
        if self.session.make_sure_of_save():
            self.console.close(self.screen)
        else:
            warning = _("The game could not be saved. It will be lost when the cartridge closes.")
            yes = Button(
                "quit-to-menu", _("Quit to menu"), partial(self.console.close, self.screen)
            )
            dialogs.ask(self.console, _("Not saved"), warning, yes, _("Play on"))

    def instruction(self) -> Instruction:
        if self.menu.selected != "quit-to-menu":
            return super().instruction()
        if not self.saved:
            return super().instruction().with_line_above(_("The game could not be saved."))
        return (
            super()
            .instruction()
            .with_line_above(self.unsaved_part or _("The game is saved, to be continued."))
        )


def leave_if_overtaken(screen: Screen, session: AnySession) -> None:
    """Close `screen` if another window has moved in its game. Call from `update_background`."""
    if screen.console.frame % FPS == 0:
        session.look_for_other_windows()
    if session.overtaken:
        screen.console.close(screen)
        screen.console.notify(
            _("That game was played on in another window, so this one has left it.")
        )
