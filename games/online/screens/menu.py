"""The online menu. It owns the connection, and the server if this machine is hosting."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, LIME, MIST, PALE, PLAYERS, SALMON, STEEL, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import N_, _, reason_for
from games.online import address
from games.online.address import socket_url
from games.online.client import link
from games.online.client.client import Client
from games.online.client.host import Host
from games.online.client.remote import RemoteMatch
from games.online.profile import PROFILE, Ticket
from games.online.protocol import Create, Rename, RoomState, Settings
from games.online.screens.games import GameScreens, backdrop
from games.online.screens.play import OnlinePlay
from games.online.screens.prompts import AddressPrompt, CodePrompt, NamePrompt
from games.online.screens.room import RoomScreen
from games.online.screens.search import ModePicker, QueueScreen, modes_on_offer
from games.storage.store import Store

PANEL = Rect(139, 29, 174, 139)
NO_SERVER_HOST_ONE = N_(
    "There is no public server. One of you chooses Host on this machine. The others open the link "
    "that it shows in a browser, or enter it under Server."
)
NO_SERVER_ASK_A_FRIEND = N_(
    "There is no public server. A friend can host from the desktop game. Open the link that it "
    "shows, or enter it under Server."
)


class OnlineMenu(MenuScreen):
    def __init__(
        self,
        console: Console,
        store: Store,
        games: Mapping[str, GameScreens],
        ticket: Ticket | None,
        link_opened: str = "",
    ) -> None:
        """If `link_opened` is that of a room, the room is joined."""
        super().__init__(console, Menu(console))
        self.store, self.games = store, games
        self.profile = store.load(PROFILE)
        self.host: Host | None = None
        self.client: Client | None = None
        self._refusals_shown = 0
        self._opened: RemoteMatch | None = None
        self._server = link_opened or self.profile.server
        self._connect(ticket)
        self._lay_out()
        if self.client is None:
            self.menu.selected = "host" if link.CAN_HOST else "server"

    def _connect(self, ticket: Ticket | None = None) -> None:
        if self.client:
            self.client.close()
        self.client, self._refusals_shown = None, 0
        games = {key: screens.game for key, screens in self.games.items()}
        server = self.host.own_url if self.host else self._server
        if ticket:
            self.client = Client(self.store, games, ticket.url, ticket.token)
        elif server:
            self.client = Client(self.store, games, socket_url(server))
        if self.client and server:
            try:
                self.client.invitation = address.room_in(server)
            except ValueError as fault:
                self.console.notify(_(str(fault)))
            self._server = self._server.partition("?")[0]

    def _lay_out(self) -> None:
        first = self._once_connected(
            "find-a-match", _("Find a match"), self._find, _("Play whoever comes first.")
        )
        if self.client and self.client.trouble:
            if all(control.id != "try-again" for control in self.menu.controls):
                self.menu.selected = "try-again"
            first = Button(
                "try-again", _("Try again"), self.client.try_again, _("Connect to the same server.")
            )
        buttons = [
            first,
            self._once_connected(
                "create-a-room",
                _("Create a room"),
                self._create,
                _("Get a link and a QR code for your friends."),
            ),
            self._once_connected(
                "join-a-room", _("Join a room"), self._join, _("Enter a friend's code.")
            ),
        ]
        if self.host:
            buttons.append(
                Button("host", _("Stop hosting"), partial(self._stop_hosting, self._lay_out))
            )
        elif link.CAN_HOST:
            about = _("Run a server for as long as you stay here.")
            buttons.append(Button("host", _("Host on this machine"), self._offer_to_host, about))
        buttons += [
            Button(
                "server", _("Server"), self._ask_for_address, _("The address of a friend's server.")
            ),
            Button(
                "name",
                _("Name"),
                self._ask_for_name,
                _("Others see you as {name}.", name=self.profile.shown_name),
            ),
            Button("back", _("Back"), self.leave),
        ]
        areas = Rect(12, 35, 118, 17).stacked(len(buttons), gap=1 if link.CAN_HOST else 5)
        self.menu.replace_controls(buttons, areas)

    @property
    def _is_connected(self) -> bool:
        return self.client is not None and self.client.connected

    def _once_connected(
        self, key: str, label: str, act: Callable[[Client], None], about: str
    ) -> Button:
        def act_if_connected() -> None:
            if self.client and self._is_connected:
                self.client.ending = None
                act(self.client)
            else:
                self.console.complain(
                    _("Not connected") if self.client else _("There is no server yet")
                )

        return Button(key, label, act_if_connected, about, usable=self._is_connected)

    def _find(self, client: Client) -> None:
        modes = modes_on_offer(client, self.games)

        def chosen(mode: str) -> None:
            self.console.replace(QueueScreen(self.console, client, modes, mode))

        self.console.push(ModePicker(self.console, client, modes, chosen))

    def _create(self, client: Client) -> None:
        client.request_once(Create(Settings(client.offered[0])))

    def _join(self, client: Client) -> None:
        self.console.push(CodePrompt(self.console, client, self._follow_link))

    def _follow_link(self, link: str) -> None:
        self._stop_hosting(partial(self._use_server, link))

    def _ask_for_address(self) -> None:
        def ask() -> None:
            self.console.push(AddressPrompt(self.console, self.profile.address, self._use_server))

        self._stop_hosting(ask)

    def _use_server(self, typed: str) -> None:
        kept = typed.partition("?")[0]  # A room's link is good for one evening only.
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, address=kept))
        self._server = typed or self.profile.server
        self.menu.select_first()
        self._connect()

    def _ask_for_name(self) -> None:
        self.console.push(NamePrompt(self.console, self.profile.shown_name, self._use_name))

    def _use_name(self, name: str) -> None:
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, name=name))
        self.menu.select_first()
        if self.client:
            self.client.request(Rename(self.profile.shown_name))

    def _offer_to_host(self) -> None:
        warning = _("This opens a server to your local network. Anyone on it can connect and play.")
        dialogs.ask(
            self.console,
            _("Host?"),
            warning,
            Button("host", _("Host"), self._start_hosting),
            _("Cancel"),
        )

    def _start_hosting(self) -> None:
        try:
            self.host = Host()
        except OSError as error:
            self.console.notify(
                _("The server could not be started ({reason}).", reason=reason_for(error))
            )
        else:
            self.menu.select_first()
            self._connect()

    def _stop_hosting(self, then: Callable[[], None]) -> None:
        def stop() -> None:
            if self.host:
                self.host.stop()
                self.host = None
                self._connect()
            then()

        if self.host:
            warning = _("Every game on your server will end.")
            dialogs.ask(
                self.console,
                _("Stop hosting?"),
                warning,
                Button("stop", _("Stop"), stop),
                _("Keep hosting"),
            )
        else:
            then()

    def leave(self) -> None:
        def close() -> None:
            if self.client:
                self.client.close()
            self.console.back()

        self._stop_hosting(close)

    def update_background(self) -> None:
        if self.host and self.host.has_ended:
            self.host.stop()
            self.host = None
            self.console.notify(_("The server on this machine has stopped."))
        elif self.host and self.host.link and not self.client:
            self._connect()
        if self.client:
            self.client.poll()
            if self.client.session and self.client.session is not self._opened:
                self._open_match(self.client, self.client.session)
            elif self._opened and self.client.room and self.client.session is None:
                self._sit_out_if_others_play(self.client.room)
            if self.client.refusals > self._refusals_shown:
                self._refusals_shown = self.client.refusals
                self.console.complain(_(self.client.refusal))

    def update(self) -> None:
        super().update()
        self._lay_out()
        self.resume()

    def resume(self) -> None:
        """Whoever is in a room sees it, and not this menu."""
        client = self.client
        if client and client.room and not (client.room.duel or client.trouble):
            room = RoomScreen(self.console, client, client.room, self.games, self._ask_for_name)
            self.console.push(room)

    def _sit_out_if_others_play(self, room: RoomState) -> None:
        if room.playing:
            self._opened = None
            self.console.pop_to(self)
            self.resume()

    def _open_match(self, client: Client, remote: RemoteMatch) -> None:
        """Its clock is running, so it comes before whatever else is on the screen."""
        console, settings, self._opened = self.console, remote.match.settings, remote
        screens, modes = self.games[settings.game], modes_on_offer(client, self.games)
        mode = screens.game.mode_for(settings.options)

        def find_another() -> None:
            console.push(QueueScreen(console, client, modes, mode or ""))

        play = OnlinePlay(console, client, remote, find_another if mode in modes else None)
        console.pop_to(self)
        console.push(screens.match_screen(play))

    def draw(self) -> None:
        backdrop(self.console)
        text.heading(_("Online"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        client = self.client
        caption, address, rule, _gap, body = PANEL.inset(8, 5).rows(10, 12, 1, 2, REST)
        if self.host:
            text.left(_("Hosting. Share this link:"), caption, MIST)
            where = self.host.link or _("Starting…")
        else:
            text.left(_("Server"), caption, MIST)
            where = client.url.partition("//")[2].removesuffix("/ws") if client else _("None")
        text.left(text.shortened(where, address.w), address, YELLOW)
        paint.fill(rule, STEEL)
        if client and client.connected and not client.ending:
            self._draw_queues(client, body)
        else:
            self._draw_news(body)

    def _draw_news(self, body: Rect) -> None:
        problem = self.client and (self.client.trouble or self.client.ending)
        lines, picture = body.inset(0, 3).rows(REST, 48)
        if problem:
            text.paragraph(_(problem), lines, SALMON)
        elif self.client or self.host:
            text.paragraph(_("Connecting…"), lines, PALE)
        else:
            text.paragraph(
                _(NO_SERVER_HOST_ONE if link.CAN_HOST else NO_SERVER_ASK_A_FRIEND), lines, PALE
            )
        ours, between, theirs = picture.moved(0, 2).columns(REST, 24, REST)
        hand = "big-rock" if problem else "big-paper"
        sprites.draw_centered(hand, ours.center, PLAYERS[0])
        sprites.draw_centered(hand, theirs.center, PLAYERS[1], mirrored=True)
        text.center("×" if problem else "· · ·", between, MIST)

    def _draw_queues(self, client: Client, body: Rect) -> None:
        modes = modes_on_offer(client, self.games)
        header, *rows = body.rows(12, *[10] * len(modes))
        text.left(_("You are {name}", name=self.profile.shown_name), header, GOLD.glint)
        text.right(_("Waiting"), header, MIST)
        for (mode, screens), row in zip(modes.items(), rows, strict=True):
            waiting = client.queues[mode]
            text.left(screens.mode_title(mode), row, PALE if waiting else MIST)
            text.right(str(waiting), row, LIME if waiting else STEEL)
