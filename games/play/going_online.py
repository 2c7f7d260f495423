"""The way from the shelf to online play, for which every game must have loaded."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.players import Player
from games.core.record import Record, Result
from games.core.thinking import Thinking
from games.online import address, cup, page
from games.online.client import link
from games.online.profile import PROFILE, Profile, Ticket
from games.play.listing import Services, every_game
from games.play.owner import with_owner
from games.progress.totals import GameProgress, Totals


def button(services: Services) -> Button:
    """Return the shelf's Online button, or Rejoin online if there is a room to go back to."""
    store = services.store
    if store.load(PROFILE).ticket_for(store.copies):
        about = _("Go back to your game or room, if it is still on.")
        return Button("rejoin-online", _("Rejoin online"), partial(_from_shelf, services), about)
    about = _("Play with people on other machines.")
    return Button("online", _("Online"), partial(_from_shelf, services), about)


def _from_shelf(services: Services) -> None:
    link_opened = page.opened_link()
    if "room=" in link_opened and page.serving_address():  # The room has not been joined yet.
        follow_link(services, link_opened)
    else:
        _rejoin(services, services.store.load(PROFILE).ticket_for(services.store.copies))


def follow_link(services: Services, link_opened: str) -> None:
    """Go online at a link, and rejoin any room that this window has on that server."""
    store = services.store
    ticket = store.load(PROFILE).ticket_for(store.copies)
    is_there = ticket and ticket.url == address.socket_url(link_opened)
    _rejoin(services, ticket if is_there else None, link_opened)


def _rejoin(services: Services, ticket: Ticket | None, link_opened: str = "") -> None:
    """Go online with a ticket, but ask first if that could take a seat from an open tab."""
    store, console = services.store, services.console
    if ticket is None or not store.load(PROFILE).is_doubtful(ticket, store.copies):
        go_online(services, ticket, link_opened)
        return

    def take_over() -> None:
        store.update(PROFILE, lambda saved: saved.holding(store.copies.own_name, ticket))
        go_online(services, ticket, link_opened)

    choices = [
        Button("rejoin", _("Play in this tab"), take_over, final=True),
        Button(
            "new-player", _("Be another player"), partial(go_online, services, None, link_opened)
        ),
        Button("back", _("Back"), dialogs.do_nothing),
    ]
    message = _("You took a seat in another tab. If you play here, that tab loses it.")
    console.push(dialogs.Dialog(console, _("Rejoin online"), message, choices, escape="back"))


def go_online(services: Services, ticket: Ticket | None = None, link_opened: str = "") -> None:
    console = services.console
    if missing := link.what_is_missing():
        dismiss = Button("ok", _("OK"), dialogs.do_nothing)
        console.push(dialogs.Dialog(console, _("Online"), missing, [dismiss]))
        return

    progress: dict[str, GameProgress[Any]] = {}

    def add_result(record: Record, result: Result) -> None:
        """Save an online game under the name of the device's owner, not the one that others saw."""
        (seat,), players = record.setup.people_here, list(record.setup.players)
        players[seat] = Player(services.results.owner or players[seat].name)
        ours = replace(record, setup=replace(record.setup, players=tuple(players)))
        with suppress(ValueError, LookupError):  # A server's moves are not taken on trust.
            services.results.finish(progress[record.game], ours, result)

    def load() -> Thinking[Scene]:
        loaded = yield from every_game(services.loader)
        games = {
            listing.key: each.online(services) for listing, each in loaded.items() if each.online
        }
        progress.update((listing.key, each.progress) for listing, each in loaded.items())
        from games.online.screens.cup import CupScreens
        from games.online.screens.menu import OnlineMenu

        progress[cup.KEY] = cups = GameProgress(cup.KEY, Totals)
        games[cup.KEY] = CupScreens(lambda: services.results.totals(cups).games)
        return OnlineMenu(console, services.store, games, add_result, ticket, link_opened)

    def begin(owner: str) -> None:
        if is_nameless and owner != _("Guest"):
            services.store.update(PROFILE, lambda saved: replace(saved, name=owner))
        open_when_loaded(console, load())

    name = services.store.load(PROFILE).name
    is_nameless = name == Profile.name
    if ticket:  # A game's clock may be running, so do not stop to ask for a name.
        open_when_loaded(console, load())
    else:
        with_owner(services, begin, "" if is_nameless else name)
