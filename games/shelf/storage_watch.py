"""When a browser's storage is nearly full, offers an export and then forgets the oldest moves."""

from functools import partial

from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.thinking import Thinking
from games.play.listing import Services


class StorageWatch:
    def __init__(self, services: Services) -> None:
        self.services, self.console, self.log = services, services.console, services.results.log
        self._looked_at = 0  # The log's count of changes.

    def look(self) -> None:
        """Called each second. After Not now, it asks again once there is another result."""
        scene = self.console.scene
        is_calm = isinstance(scene, dialogs.MenuScreen) and scene.is_calm
        if is_calm and self._looked_at != self.log.changes:
            self._looked_at = self.log.changes
            if self.log.is_short_of_space:
                self._offer()

    def _offer(self) -> None:
        message = _(
            "To make room, the moves of your oldest games must go. "
            "Their results stay. An export keeps it all."
        )
        buttons = [
            Button(
                "export",
                _("Export, then make room"),
                partial(self._make_room, exports=True),
                final=True,
            ),
            Button(
                "make-room",
                _("Only make room"),
                partial(self._make_room, exports=False),
                final=True,
            ),
            Button("not-now", _("Not now"), dialogs.do_nothing),
        ]
        offer = dialogs.Dialog(self.console, _("Nearly full"), message, buttons, "not-now")
        offer.came_unasked = True
        self.console.push(offer)

    def _make_room(self, *, exports: bool) -> None:
        from games.shelf.transfer_dialog import exporting

        def work() -> Thinking[None]:
            if not exports or (yield from exporting(self.services)):
                yield from self.log.freeing_space()

        open_when_loaded(self.console, work())
