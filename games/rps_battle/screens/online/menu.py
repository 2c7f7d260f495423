"""The online menu. It owns the connection, and the server if this machine is hosting."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, LIME, MIST, PALE, SALMON, STEEL, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import N_, _, reason_for
from games.play.entry import Services
from games.rps_battle.online import link
from games.rps_battle.online.address import socket_url
from games.rps_battle.online.client import Client, RemoteSession
from games.rps_battle.online.host import Host
from games.rps_battle.online.profile import PROFILE, Ticket
from games.rps_battle.online.protocol import Create, Find
from games.rps_battle.pieces import MODES
from games.rps_battle.screens import board
from games.rps_battle.screens.online.battle import OnlineBattle
from games.rps_battle.screens.online.prompts import AddressPrompt, CodePrompt, NamePrompt
from games.rps_battle.screens.online.search import ModePicker, WaitingRoom
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.screens.words import title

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
        services: Services,
        play_computer: Callable[[str, Callable[[], None]], None],
        ticket: Ticket | None = None,
    ) -> None:
        """`play_computer` is given a mode, and what to call to stop waiting for a rival."""
        super().__init__(services.console, Menu(services.console))
        store = services.store
        self.services, self.store, self.play_computer = services, store, play_computer
        self.profile = store.load(PROFILE)
        self.host: Host | None = None
        self.client = Client(store, ticket.url, ticket.token) if ticket else None
        self._refusals_shown = 0
        self._opened: RemoteSession | None = None
        if not ticket:
            self._connect()
        self._lay_out()
        if self.client is None:
            self.menu.selected = "host" if link.CAN_HOST else "server"

    def _connect(self) -> None:
        if self.client:
            self.client.close()
        url = self.host.own_url if self.host else self.profile.server
        self.client, self._refusals_shown = Client(self.store, socket_url(url)) if url else None, 0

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
                "create-a-room", _("Create a room"), self._create, _("Get a code to give a friend.")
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

    def _once_connected(
        self, key: str, label: str, act: Callable[[Client], None], about: str
    ) -> Button:
        def act_if_connected() -> None:
            if self.client and self.client.connected:
                self.client.ending = None
                act(self.client)
            else:
                self.console.complain(
                    _("Not connected") if self.client else _("There is no server yet")
                )

        return Button(key, label, act_if_connected, about)

    def _find(self, client: Client) -> None:
        self._pick_mode(client, _("Find a match"), Find)

    def _create(self, client: Client) -> None:
        self._pick_mode(client, _("Create a room"), Create)

    def _join(self, client: Client) -> None:
        self.console.push(CodePrompt(self.console, client))

    def _pick_mode(self, client: Client, heading: str, request: type[Find | Create]) -> None:
        def chosen(mode: str) -> None:
            self.console.replace(self._waiting_room(client, request(mode)))

        self.console.push(ModePicker(self.console, client, heading, chosen, public=request is Find))

    def _waiting_room(self, client: Client, request: Find | Create) -> Scene:
        return WaitingRoom(
            self.console, client, request, lambda mode: self.play_computer(mode, client.leave)
        )

    def _ask_for_address(self) -> None:
        def ask() -> None:
            done = partial(self._change_profile, "address")
            self.console.push(AddressPrompt(self.console, self.profile.address, done))

        self._stop_hosting(ask)

    def _ask_for_name(self) -> None:
        done = partial(self._change_profile, "name")
        self.console.push(NamePrompt(self.console, self.profile.shown_name, done))

    def _change_profile(self, field: str, value: str) -> None:
        change: dict[str, Any] = {field: value}
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, **change))
        self.menu.select_first()
        self._connect()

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
                self._open_battle(self.client, self.client.session)
            if self.client.refusals > self._refusals_shown:
                self._refusals_shown = self.client.refusals
                self.console.complain(_(self.client.refusal))

    def update(self) -> None:
        super().update()
        self._lay_out()

    def _open_battle(self, client: Client, remote: RemoteSession) -> None:
        """Its clock is running, so it comes before whatever else is on the screen."""
        console, self._opened = self.console, remote

        def find_another(mode: str) -> None:
            console.push(self._waiting_room(client, Find(mode)))

        console.pop_to(self)
        console.push(OnlineBattle(self.services, client, remote, find_another))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_("Online"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        client = self.client
        caption, address, rule, _gap, body = PANEL.inset(8, 6).rows(11, 14, 1, 5, REST)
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
        lines, picture = body.rows(REST, 48)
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
        sprites.draw_centered(hand, ours.center, RAMPS[0])
        sprites.draw_centered(hand, theirs.center, RAMPS[1], mirrored=True)
        text.center("×" if problem else "· · ·", between, MIST)

    def _draw_queues(self, client: Client, body: Rect) -> None:
        you, header, *rows = body.rows(11, 14, *[11] * len(MODES))
        text.left(_("You are {name}", name=self.profile.shown_name), you, GOLD.glint)
        text.right(_("Waiting"), header, MIST)
        for (key, mode), row in zip(MODES.items(), rows, strict=True):
            waiting = client.queues[key]
            text.left(title(mode), row, PALE if waiting else MIST)
            text.right(str(waiting), row, LIME if waiting else STEEL)
