"""Exporting and importing progress, from the settings."""

from pathlib import Path

from games.console.platform.current import IN_BROWSER
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.play.entry import Services
from games.progress import transfer
from games.progress.merging import Carried
from games.progress.transfer import TransferError


class CarryingDialog(dialogs.Dialog):
    def __init__(self, services: Services) -> None:
        self.services = services
        buttons = [Button("back", _("Back"), dialogs.do_nothing)]
        if IN_BROWSER:
            message = _(
                "One file carries it all to another device. Importing adds to what is here."
            )
            buttons += [
                Button("export", _("Export to a file"), self._export),
                Button("import", _("Import a file"), self._ask_for_file, closes_dialog=False),
            ]
        else:
            message = _(
                '"mano-a-mano export FILE" writes it all to a file. '
                "Drop such a file here to add it to what you have."
            )
        super().__init__(services.console, _("Progress"), message, buttons)

    def _export(self) -> None:
        from games.console.platform import page

        try:
            content = transfer.export(self.services.store, _carried(self.services))
        except TransferError as error:
            self.console.notify(str(error))
        else:
            page.download(transfer.FILE_NAME, content.decode())

    def _ask_for_file(self) -> None:
        from games.console.platform import page

        page.ask_for_file()

    def open_file(self, path: Path) -> bool:
        self.console.pop()
        import_file(self.services, path)
        return True


def _carried(services: Services) -> list[Carried]:
    return [each for entry in services.loader.entries for each in entry.carried()]


def import_file(services: Services, path: Path) -> None:
    try:
        transfer.import_into(services.store, _carried(services), transfer.read(path))
    except TransferError as error:
        services.console.notify(str(error))
    else:
        services.console.audio.effect("big-score")
        services.console.notify(_("Imported. It has been added to what was here."))
