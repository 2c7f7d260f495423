"""The online menu. It owns the connection, and the server if this machine is hosting."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from time import time

from games.console.console import Console
from games.console.drawing import text
from games.console.drawing.geometry import TITLE, Rect
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.keyboard import AskName
from games.console.widgets.menu import Button, Menu
from games.core.language import _, reason_for
from games.online import address, page
from games.online.client import link
from games.online.client.client import Client
from games.online.client.host import Host, find_interrupted
from games.online.client.remote import OnFinish
from games.online.profile import PROFILE, Ticket
from games.online.protocol import Create, Rename, RoomSettings
from games.online.screens import server_panel
from games.online.screens.games import GameScreens, backdrop
from games.online.screens.navigator import Navigator
from games.online.screens.prompts import AddressPrompt, CodePrompt
from games.online.screens.search import ModePicker, QueueScreen, modes_on_offer
from games.storage.store import Store

MOST_RESTARTS = 3  # Of a server that crashes, before the player is left to decide.


class OnlineMenu(MenuScreen):
    reopens = True

    def __init__(
        self,
        console: Console,
        store: Store,
        games: Mapping[str, GameScreens],
        on_finish: OnFinish,
        ticket: Ticket | None,
        link_opened: str = "",
    ) -> None:
        """With a `ticket`, rejoin that game. With a room's link as `link_opened`, join it."""
        super().__init__(console, Menu(console))
        self.store, self.games, self.on_finish = store, games, on_finish
        self.profile = store.load(PROFILE)
        self.host: Host | None = None
        self.client: Client | None = None
        self._refusals_shown, self._is_invited = 0, bool(link_opened)
        self._navigator = Navigator(self, games, self._ask_for_name)
        self._server = link_opened or self.profile.server
        self._invited_to: str | None = None  # A link's room, until this player is in a room.
        self._interrupted = find_interrupted(store) if link.CAN_HOST else None
        self._restarts, self._former_url = 0, ""  # Where this machine's server was before a crash.
        # Until that server is back, whatever answers on its port is another.
        if not (ticket and self._interrupted and ticket.url == self._interrupted.own_url):
            self._connect(ticket)
        self._lay_out()
        if self.client is None:
            self.menu.selected = "host" if link.CAN_HOST else "server"

    def _connect(self, ticket: Ticket | None = None) -> None:
        if self.client:
            self.client.close()
        self.client, self._refusals_shown, self._invited_to = None, 0, None
        games = {key: screens.game for key, screens in self.games.items()}
        server = self.host.own_url if self.host else self._server
        if ticket:
            self.client = Client(self.store, games, ticket.url, ticket.token)
        elif server:
            self.client = Client(self.store, games, address.socket_url(server))
        if self.client:
            self.client.on_finish = self.on_finish
        if self.client and server:
            try:
                self.client.invitation = self._invited_to = address.room_in(server)
            except ValueError as fault:
                self.console.notify(_(str(fault)))
            self._server = self._server.partition("?")[0]

    def _lay_out(self) -> None:
        about = _("Play whoever comes first.")
        first = self._once_connected("find-a-match", _("Find a match"), self._find, about)
        if self.client and self.client.trouble:
            if all(control.id != "try-again" for control in self.menu.controls):
                self.menu.selected = "try-again"
            about = _("Connect to the same server.")
            first = Button("try-again", _("Try again"), self.client.try_again, about)
        about = _("Get a link and a QR code for your friends.")
        create = self._once_connected("create-a-room", _("Create a room"), self._create, about)
        about = _("Enter a friend's code.")
        join = self._once_connected("join-a-room", _("Join a room"), self._join, about)
        buttons = [first, create, join]
        if self.host:
            stop = partial(self._stop_hosting, self._lay_out)
            buttons.append(Button("host", _("Stop hosting"), stop))
        elif self._interrupted:
            about = _("Bring back your rooms and games.")
            buttons.append(Button("host", _("Host again"), self._offer_to_host, about))
        elif link.CAN_HOST:
            about = _("Run a server for as long as you stay here.")
            buttons.append(Button("host", _("Host on this machine"), self._offer_to_host, about))
        buttons.append(self._address_button())
        about = _("Others see you as {name}.", name=self.profile.shown_name)
        buttons.append(Button("name", _("Name"), self._ask_for_name, about))
        buttons.append(Button("back", _("Back"), self.leave))
        areas = Rect(12, 35, 118, 17).stacked(len(buttons), gap=1 if link.CAN_HOST else 5)
        self.menu.replace_controls(buttons, areas)

    def _address_button(self) -> Button:
        host = self.host
        if host and host.link and len(host.links) > 1:
            about = _(
                "Address {number} of {count}. If friends cannot connect, try another.",
                number=host.links.index(host.link) + 1,
                count=len(host.links),
            )
            return Button("address", _("Next address"), host.share_next_link, about)
        about = _("The address of a friend's server.")
        return Button("server", _("Server"), self._ask_for_address, about)

    def _once_connected(
        self, key: str, label: str, act: Callable[[Client], None], about: str
    ) -> Button:
        """Return a button that works only while there is a connection."""

        def act_if_connected() -> None:
            if self.client is None:
                self.console.complain(_("There is no server yet"))
            elif not self.client.connected:
                self.console.complain(_("Not connected"))
            else:
                self.client.ending = None
                act(self.client)

        is_connected = self.client is not None and self.client.connected
        return Button(key, label, act_if_connected, about, usable=is_connected)

    def _find(self, client: Client) -> None:
        modes = modes_on_offer(client, self.games)

        def chosen(mode: str) -> None:
            self.console.replace(QueueScreen(self.console, client, modes, mode))

        self.console.push(ModePicker(self.console, client, modes, chosen))

    def _create(self, client: Client) -> None:
        client.request_once(Create(RoomSettings(client.offered[0])))

    def _join(self, client: Client) -> None:
        self.console.push(CodePrompt(self.console, client, self._follow_link))

    def _follow_link(self, link: str) -> None:
        self._stop_hosting(partial(self._use_server, link))

    def _ask_for_address(self) -> None:
        def ask() -> None:
            self.console.push(AddressPrompt(self.console, self.profile.address, self._use_server))

        self._stop_hosting(ask)

    def _use_server(self, typed: str) -> None:
        kept = typed.partition("?")[0]  # Save the server but not the room, which will expire.
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, address=kept))
        self._server = typed or self.profile.server
        self.menu.select_first()
        self._connect()

    def _ask_for_name(self) -> None:
        self.console.push(
            AskName(
                self.console, _("Your name"), self.profile.shown_name, _("Guest"), self._use_name
            )
        )

    def _use_name(self, name: str) -> None:
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, name=name))
        self.menu.select_first()
        if self.client:
            self.client.request(Rename(self.profile.shown_name))

    def _offer_to_host(self) -> None:
        warning = _("This opens a server to your local network. Anyone on it can connect and play.")
        yes = Button("host", _("Host"), self._host)
        dialogs.ask(self.console, _("Host?"), warning, yes, _("Cancel"))

    def _host(self) -> None:
        self._restarts = 0
        if self._start_server():
            self.menu.select_first()
            self._connect()

    def _start_server(self) -> bool:
        """Start this machine's server, with any rooms that a crash has left."""
        interrupted = find_interrupted(self.store)  # Another window may have taken them since.
        try:
            self.host = Host(self.store, interrupted)
        except OSError as error:
            why = reason_for(error)
            self.console.notify(_("The server could not be started ({reason}).", reason=why))
            return False
        self._interrupted, self._former_url = None, interrupted.own_url if interrupted else ""
        return True

    def _watch_host(self, host: Host) -> None:
        if host.has_ended:
            host.let_go()
            self.host, self._interrupted = None, find_interrupted(self.store)
            self._restarts += 1
            if not (self._interrupted and self._restarts <= MOST_RESTARTS and self._start_server()):
                self._connect()
                self.console.notify(_("The server on this machine has stopped."))
        elif host.own_url and not (self.client and self.client.url == host.own_url):
            self._connect(self._ticket_moved_to(host.own_url))
        elif host.own_url and self.client and self._former_url:
            self._former_url = ""
            if self.client.trouble:  # Outside a room, it does not reconnect by itself.
                self.client.try_again()

    def _ticket_moved_to(self, url: str) -> Ticket | None:
        """Return this player's ticket from before a crash, for the port that the server has now."""
        copies = self.store.copies
        old = self.store.load(PROFILE).ticket_for(copies)
        if old is None or old.url != self._former_url:
            return None
        new = Ticket(url, old.token, int(time()))
        self.store.update(PROFILE, lambda saved: saved.without(old).holding(copies.own_name, new))
        return new

    def _stop_hosting(self, then: Callable[[], None]) -> None:
        """If this machine is hosting, ask and stop. Call `then` unless the player declines."""

        def stop() -> None:
            if self.host:
                self.host.stop()
                self.host = None
                self._connect()
            then()

        if self.host:
            warning = _("Every game on your server will end.")
            yes = Button("stop", _("Stop"), stop)
            dialogs.ask(self.console, _("Stop hosting?"), warning, yes, _("Keep hosting"))
        else:
            then()

    def leave(self) -> None:
        def close() -> None:
            if self.client:
                self.client.close()
            self.console.back()

        self._stop_hosting(close)

    @property
    def keeps_screen_on(self) -> bool:
        return bool(self.client and (self.client.room or self.client.queued_for))

    def update_background(self) -> None:
        if self.host:
            self._watch_host(self.host)
        if self.client:
            self.client.poll()
            if self.host and self.host.link:
                self.client.server_link = address.socket_url(self.host.link)
            self._navigator.update(self.client)
            self._mind_invitation(self.client)
            if self._is_invited and not self.client.invitation:
                self._is_invited = False
                page.forget_room()
            if self.client.refusals > self._refusals_shown:
                self._refusals_shown = self.client.refusals
                self.console.complain(_(self.client.refusal))

    def _mind_invitation(self, client: Client) -> None:
        """Ask which is wanted, if a link was opened during a game in another room."""
        code, room = self._invited_to, client.room
        if code is None or (room is None and client.invitation):
            return
        self._invited_to = None
        if room is None or room.code == code or not room.playing:
            return

        def go() -> None:
            client.invitation = code
            client.leave()

        warning = _("You are in a game. To join room {code}, you must leave it.", code=code)
        stay = Button("no", _("Play on"), dialogs.do_nothing)
        leave = Button("join", _("Leave and join"), go)
        question = dialogs.question(self.console, _("Leave?"), warning, stay, leave)
        question.came_unasked = True
        self.console.push(question)

    def update(self) -> None:
        super().update()
        self._lay_out()
        self.resume()

    def resume(self) -> None:
        if self.client:
            self._navigator.open_room(self.client)

    def draw(self) -> None:
        backdrop(self.console)
        text.heading(_("Online"), TITLE)
        self.menu.draw_on_plate()
        name, was_hosting = self.profile.shown_name, self._interrupted is not None
        server_panel.draw(self.client, self.host, self.games, name, was_hosting=was_hosting)
