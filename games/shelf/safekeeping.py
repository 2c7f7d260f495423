"""Asks a browser to keep the saves. If it will not promise to, tells the player once."""

from typing import Protocol

from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.play.listing import Services
from games.progress import choices

WARNED = "warned that the browser may delete saves"  # Among the device's choices.


class Browser(Protocol):
    @property
    def keeps_storage(self) -> bool | None:
        """None until it has answered."""

    @property
    def is_installable(self) -> bool: ...

    def ask_to_keep_storage(self) -> None: ...

    def install(self) -> bool:
        """Open the browser's own offer, and return whether it has one."""


class Safekeeping:
    def __init__(self, services: Services, browser: Browser) -> None:
        self.services, self.console, self.browser = services, services.console, browser
        self._has_asked = False

    def look(self) -> None:
        """Called each second. Firefox asks the player, so nothing is asked before it matters."""
        if not (_is_between_games(self.console.scene) and self.services.results.log.entries):
            return
        if any(scene.keeps_screen_on for scene in self.console.scenes):
            return
        if not self._has_asked:
            self._has_asked = True
            self.browser.ask_to_keep_storage()
        if self.browser.keeps_storage is False and not choices.get(self.services.store, WARNED):
            choices.choose(self.services.store, WARNED, "yes")
            self._warn()

    def _warn(self) -> None:
        from games.shelf import transfer_dialog

        buttons = [
            Button("not-now", _("Not now"), dialogs.do_nothing),
            transfer_dialog.export_button(self.services),
        ]
        message = _("This browser may delete your progress, even after a week without a visit.")
        if self.browser.is_installable:
            buttons.append(Button("install", _("Add to the home screen"), self._install))
        warning = dialogs.Dialog(self.console, _("Keep it safe"), message, buttons)
        warning.came_unasked = True
        self.console.push(warning)

    def _install(self) -> None:
        if self.browser.install():
            return
        from games.shelf import transfer_dialog

        message = _(
            "In the browser's menu, or under Share, choose Add to Home Screen. "
            "On an iPhone it starts empty: export here, and import there in Settings."
        )
        buttons = [
            Button("ok", _("OK"), dialogs.do_nothing),
            transfer_dialog.export_button(self.services),
        ]
        self.console.push(dialogs.Dialog(self.console, _("Home screen"), message, buttons))


def _is_between_games(scene: Scene) -> bool:
    """Only an ordinary page will do. A result is left to be enjoyed."""
    return isinstance(scene, dialogs.MenuScreen) and scene.is_calm and scene.reopens
