"""The panel beside the online menu: which server this is, and its queues or what is wrong."""

from collections.abc import Mapping

from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, LIME, MIST, PALE, PLAYERS, SALMON, STEEL, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.core.language import N_, _
from games.online.client.client import Client
from games.online.client.host import Host
from games.online.client.link import CAN_HOST
from games.online.screens.games import GameScreens
from games.online.screens.search import modes_on_offer

PANEL = Rect(139, 29, 174, 139)
CAPTION, ADDRESS, RULE, _GAP, BODY = PANEL.inset(8, 5).rows(10, 12, 1, 2, REST)
HOST_ONE = N_(
    "There is no public server. One of you chooses Host on this machine. The others open the link "
    "that it shows in a browser, or enter it under Server."
)
HOST_AGAIN = N_(
    "Your server stopped, but its rooms and games were kept. Choose Host again, and everyone "
    "gets their seat back."
)
ASK_A_FRIEND = N_(
    "There is no public server. A friend can host from the desktop game. Open the link that it "
    "shows, or enter it under Server."
)


def draw(
    client: Client | None,
    host: Host | None,
    games: Mapping[str, GameScreens],
    name: str,
    *,
    was_hosting: bool,
) -> None:
    paint.panel(PANEL)
    if host:
        text.left(_("Hosting. Share this link:"), CAPTION, MIST)
        where = host.link or _("Starting…")
    else:
        text.left(_("Server"), CAPTION, MIST)
        where = client.url.partition("//")[2].removesuffix("/ws") if client else _("None")
    text.left(text.shortened(where, ADDRESS.w), ADDRESS, YELLOW)
    paint.fill(RULE, STEEL)
    if client and client.connected and not client.ending:
        _draw_queues(client, modes_on_offer(client, games), name)
    elif client and (problem := client.trouble or client.ending):
        _draw_message(_(problem), is_problem=True)
    elif client or host:
        _draw_message(_("Connecting…"))
    elif was_hosting:
        _draw_message(_(HOST_AGAIN))
    else:
        _draw_message(_(HOST_ONE if CAN_HOST else ASK_A_FRIEND))


def _draw_message(message: str, *, is_problem: bool = False) -> None:
    lines, picture = BODY.inset(0, 3).rows(REST, 48)
    text.paragraph(message, lines, SALMON if is_problem else PALE)
    ours, between, theirs = picture.moved(0, 2).columns(REST, 24, REST)
    hand = "big-rock" if is_problem else "big-paper"
    sprites.draw_centered(hand, ours.center, PLAYERS[0])
    sprites.draw_centered(hand, theirs.center, PLAYERS[1], mirrored=True)
    text.center("×" if is_problem else "· · ·", between, MIST)


def _draw_queues(client: Client, modes: Mapping[str, GameScreens], name: str) -> None:
    header, rest = BODY.rows(12, REST)
    text.left(_("You are {name}", name=name), header, GOLD.glint)
    text.right(_("Waiting"), header, MIST)
    titles = {screens.title for screens in modes.values() if len(screens.game.queues) > 1}
    row = rest.first_row(min(10, rest.h // (len(modes) + len(titles))))
    for mode, screens in modes.items():
        has_modes = screens.title in titles
        if has_modes and mode == next(iter(screens.game.queues)):
            text.left(screens.title, row, MIST)
            row = row.moved(0, row.h)
        waiting, label = client.queues[mode], row.inset(8 if has_modes else 0, 0)
        text.left(screens.mode_title(mode), label, PALE if waiting else MIST)
        text.right(str(waiting), row, LIME if waiting else STEEL)
        row = row.moved(0, row.h)
