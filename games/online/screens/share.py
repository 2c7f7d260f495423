"""A link for someone else to open: its QR code, and a button that copies it."""

from collections.abc import Sequence

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import DUSK, INK, MIST, WHITE
from games.console.drawing.geometry import Rect
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.online import qr

QR_SIDE = 112


def draw_qr(rows: Sequence[str], area: Rect) -> None:
    """Draw a QR code at the largest whole scale that fits, with half its usual white border."""
    paint.rounded(area, WHITE)
    scale = area.w // (len(rows) + qr.QUIET_ZONE)
    x, y, _w, _h = area.middle(len(rows) * scale, len(rows) * scale)
    paint.cells(bytes(map(int, "".join(rows))), len(rows), (WHITE, INK), x, y, scale)


def draw_no_qr(reason: str, area: Rect) -> None:
    paint.rounded(area, DUSK)
    text.paragraph(reason, area.inset(5), MIST, centered=True)


def copy_button(console: Console, link: str) -> Button:
    def copy() -> None:
        dialogs.copy(console, link, _("The link is copied. Paste it into a message."))

    return Button("copy", _("Copy link"), copy, _("To send to a friend."))
