"""The two ways out of a local game that is not over."""

from functools import partial
from typing import Any

from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.session import LocalSession


def quit_button(screen: Screen, session: LocalSession[Any, Any, Any, Any]) -> Button:
    """For the pause menu. It says whether the game is saved, and asks first if it is not."""
    leave = Button(
        "quit-to-menu",
        _("Quit to menu"),
        partial(_leave, screen),
        _("The game is saved, to be continued."),
    )
    if session.is_saved():
        return leave
    warning = _("The game could not be saved. It will be lost when the cartridge closes.")
    yes = Button(leave.id, leave.label, leave.act)
    ask = partial(dialogs.ask, screen.console, _("Not saved"), warning, yes, _("Play on"))
    return Button(leave.id, leave.label, ask, _("The game could not be saved."))


def leave_overtaken_game(screen: Screen) -> None:
    _leave(screen)
    screen.console.notify(_("That game was played on in another window, so this one has left it."))


def _leave(screen: Screen) -> None:
    screen.console.pop_to(screen)
    screen.console.pop()
