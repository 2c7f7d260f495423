"""The way from the shelf to online play, for which every game must have loaded."""

from functools import partial

from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.thinking import Thinking
from games.online import address
from games.online.client import link
from games.online.profile import PROFILE, Ticket
from games.play.entry import Services, every_game


def button(services: Services) -> Button:
    """With a place to go back to, the button says so."""
    store = services.store
    if ticket := store.load(PROFILE).ticket_for(store.copies):
        rejoin = partial(go_online, services, ticket)
        about = _("Go back to your game or room, if it is still on.")
        return Button("rejoin-online", _("Rejoin online"), rejoin, about)
    about = _("Play with people on other machines.")
    return Button("online", _("Online"), partial(go_online, services), about)


def follow_link(services: Services, link_opened: str) -> None:
    """A place that this copy still has on that server is taken up again, as after a reload."""
    store = services.store
    ticket = store.load(PROFILE).ticket_for(store.copies)
    is_there = ticket and ticket.url == address.socket_url(link_opened)
    go_online(services, ticket if is_there else None, link_opened)


def go_online(services: Services, ticket: Ticket | None = None, link_opened: str = "") -> None:
    console = services.console
    if missing := link.what_is_missing():
        dismiss = Button("ok", _("OK"), dialogs.do_nothing)
        console.push(dialogs.Dialog(console, _("Online"), missing, [dismiss]))
        return

    def load() -> Thinking[Scene]:
        loaded = yield from every_game(services.loader)
        games = {entry.key: each.online(services) for entry, each in loaded.items() if each.online}
        from games.online.screens.menu import OnlineMenu

        return OnlineMenu(console, services.store, games, ticket, link_opened)

    open_when_loaded(console, load())
