"""Exporting and importing progress, from the settings."""

import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from games.console.drawing import text
from games.console.platform.current import IN_BROWSER
from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.thinking import Thinking
from games.play.listing import Services, every_game
from games.progress import transfer
from games.progress.totals import GameProgress
from games.progress.transfer import FILE_NAME, TransferError

MOST_FILES_OFFERED, LABEL_WIDTH = 5, 140
PREFIX = "mano-a-mano"  # A browser may add a number to the name of a download.


def folders() -> list[Path]:
    """Return the folders to search for exports. New exports go in the first."""
    try:
        home = Path("~").expanduser()
    except RuntimeError:  # This user has no home folder.
        home = Path(tempfile.gettempdir())
    return [each for each in (home / "Downloads", home / "Desktop", home) if each.is_dir()] or [
        home
    ]


def _games(services: Services) -> Thinking[list[GameProgress[Any]]]:
    return [each.progress for each in (yield from every_game(services.loader)).values()]


def exporting(services: Services) -> Thinking[bool]:
    """Export all progress, and return whether it worked. The player is told of a failure."""
    games = yield from _games(services)
    try:
        if IN_BROWSER:
            from games.console.platform import page

            content = yield from transfer.exporting(services.results, games)
            page.download(FILE_NAME, content.decode())
        else:
            path = folders()[0] / FILE_NAME
            yield from transfer.exporting_to(path, services.results, games)
            where = f"{path.parent.name}/{path.name}"
            services.console.notify(_("All your progress is in {file}", file=where))
    except TransferError as error:
        services.console.notify(_("Nothing was exported. {reason}", reason=error))
        return False
    return True


def export_button(services: Services) -> Button:
    def work() -> Thinking[None]:
        yield from exporting(services)

    def export() -> None:
        open_when_loaded(services.console, work())

    return Button("export", _("Export to a file"), export, final=True)


def import_file(services: Services, path: Path) -> None:
    def work() -> Thinking[None]:
        console, games = services.console, (yield from _games(services))
        try:
            yield from transfer.importing(services.results, games, transfer.read(path))
        except TransferError as error:
            console.notify(_("Nothing was imported. {reason}", reason=error))
            return
        if services.store.all_written:
            console.audio.effect("big-score")
            console.notify(_("Imported. It has been added to what was here."))
        else:
            console.notify(_("It could not all be saved. Importing it again is safe."))

    open_when_loaded(services.console, work())


class TransferDialog(dialogs.Dialog):
    def __init__(self, services: Services) -> None:
        self.services = services
        message = _("One file carries it all to another device. Importing adds to what is here.")
        buttons = [
            Button("back", _("Back"), dialogs.do_nothing),
            export_button(services),
            Button("import", _("Import a file"), self._ask_for_file, closes_dialog=False),
        ]
        super().__init__(services.console, _("Progress"), message, buttons)

    def _ask_for_file(self) -> None:
        if IN_BROWSER:
            from games.console.platform import page

            page.ask_for_file()
            return
        found = [path for folder in folders() for path in sorted(folder.glob(f"{PREFIX}*.json"))]
        if not found:
            self.console.notify(
                _("No export was found. Put it in Downloads, or drop it on this window.")
            )
            return
        buttons = [
            Button(
                f"file-{at}",
                text.shortened(
                    f"{path.parent.name}/…{path.name.removeprefix(PREFIX)}", LABEL_WIDTH
                ),
                partial(import_file, self.services, path),
                final=True,
            )
            for at, path in enumerate(found[:MOST_FILES_OFFERED])
        ]
        back = Button("back", _("Back"), dialogs.do_nothing)
        self.console.replace(
            dialogs.Dialog(self.console, _("Which file?"), "", [*buttons, back], "back"), wipe=False
        )

    def open_file(self, path: Path) -> bool:
        self.console.pop()
        import_file(self.services, path)
        return True
