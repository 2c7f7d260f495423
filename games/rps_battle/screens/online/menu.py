"""The online menu. It owns the connection, and the server if this machine is hosting."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from games.console import dialogs, paint, sprites, text
from games.console.colors import GOLD, LIME, MIST, PALE, SALMON, STEEL, YELLOW
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect
from games.console.menu import Button, Menu
from games.console.scene import Scene
from games.rps_battle.online import link
from games.rps_battle.online.address import socket_url
from games.rps_battle.online.client import Client, RemoteSeat
from games.rps_battle.online.host import Host
from games.rps_battle.online.profile import PROFILE, Ticket
from games.rps_battle.online.protocol import Create, Find
from games.rps_battle.pieces import MODES
from games.rps_battle.saves import SAVES, Record, unfinished
from games.rps_battle.screens import board
from games.rps_battle.screens.cast import RAMPS
from games.rps_battle.screens.online.match import OnlineMatch
from games.rps_battle.screens.online.prompts import AddressPrompt, CodePrompt, NamePrompt
from games.rps_battle.screens.online.search import ModePicker, WaitingRoom
from games.rps_battle.screens.words import title
from games.storage.slot import SaveSlot
from games.storage.store import Store

PANEL = Rect(139, 29, 174, 139)
NO_SERVER = "There is no public server. " + (
    "One of you chooses Host on this machine. The others open the link that it shows in a browser, "
    "or enter it under Server."
    if link.CAN_HOST
    else "A friend can host from the desktop game. Open the link that it shows, or enter it under "
    "Server."
)


class OnlineMenu(MenuScene):
    def __init__(
        self,
        console: Console,
        store: Store,
        rng: random.Random,
        against_computer: Callable[[str], Scene],
        ticket: Ticket | None = None,
    ) -> None:
        super().__init__(console, Menu(console, [], []))
        self.store, self.rng, self.against_computer = store, rng, against_computer
        self.profile = store.load(PROFILE)
        self.host: Host | None = None
        self.client = Client(store, ticket.url, ticket.token) if ticket else None
        self._refusals_shown = 0
        self._opened: RemoteSeat | None = None
        if not ticket:
            self._connect()
        self._lay_out()
        if self.client is None:
            self.menu.selected = 3  # The first entry that needs no server.

    def _connect(self) -> None:
        if self.client:
            self.client.close()
        url = self.host.own_url if self.host else self.profile.server
        self.client, self._refusals_shown = Client(self.store, socket_url(url)) if url else None, 0

    def _lay_out(self) -> None:
        buttons = [
            self._once_connected("Find a match", self._find, "Play whoever comes first."),
            self._once_connected("Create a room", self._create, "Get a code to give a friend."),
            self._once_connected("Join a room", self._join, "Enter a friend's code."),
        ]
        if self.client and self.client.trouble:
            if self.menu.controls and self.menu.controls[0].label != "Try again":
                self.menu.selected = 0
            buttons[0] = Button("Try again", self.client.try_again, "Connect to the same server.")
        if self.host:
            buttons.append(Button("Stop hosting", partial(self._stop_hosting, self._lay_out)))
        elif link.CAN_HOST:
            about = "Run a server for as long as you stay here."
            buttons.append(Button("Host on this machine", self._offer_to_host, about))
        buttons += [
            Button("Server", self._ask_for_address, "The address of a friend's server."),
            Button("Name", self._ask_for_name, f"Others see you as {self.profile.name}."),
            Button("Back", self.leave),
        ]
        self.menu.controls = buttons
        self.menu.areas = Rect(12, 35, 118, 17).stacked(len(buttons), gap=1 if link.CAN_HOST else 5)

    def _once_connected(self, label: str, act: Callable[[Client], None], about: str) -> Button:
        def act_if_connected() -> None:
            if self.client and self.client.connected:
                self.client.ending = None
                act(self.client)
            else:
                self.console.complain("Not connected" if self.client else "There is no server yet")

        return Button(label, act_if_connected, about)

    def _find(self, client: Client) -> None:
        self._pick_mode(client, "Find a match", Find)

    def _create(self, client: Client) -> None:
        self._pick_mode(client, "Create a room", Create)

    def _join(self, client: Client) -> None:
        self.console.push(CodePrompt(self.console, client))

    def _pick_mode(self, client: Client, heading: str, request: type[Find | Create]) -> None:
        def chosen(mode: str) -> None:
            self.console.replace(self._waiting_room(client, request(mode)))

        self.console.push(ModePicker(self.console, client, heading, chosen))

    def _waiting_room(self, client: Client, request: Find | Create) -> Scene:
        def play_computer(mode: str) -> None:
            replaced = unfinished(self.store)

            def start() -> None:
                if replaced:
                    SaveSlot[Record](self.store, SAVES).discard(replaced)
                client.leave()
                self.console.replace(self.against_computer(mode))

            dialogs.start_over(self.console, start, unfinished=bool(replaced))

        return WaitingRoom(self.console, client, request, play_computer)

    def _ask_for_address(self) -> None:
        def ask() -> None:
            done = partial(self._change_profile, "address")
            self.console.push(AddressPrompt(self.console, self.profile.address, done))

        self._stop_hosting(ask)

    def _ask_for_name(self) -> None:
        done = partial(self._change_profile, "name")
        self.console.push(NamePrompt(self.console, self.profile.name, done))

    def _change_profile(self, field: str, value: str) -> None:
        change: dict[str, Any] = {field: value}
        self.profile = self.store.update(PROFILE, lambda saved: replace(saved, **change))
        self.menu.selected = 0
        self._connect()

    def _offer_to_host(self) -> None:
        warning = "This opens a server to your local network. Anyone on it can connect and play."
        dialogs.ask(self.console, "Host?", warning, Button("Host", self._start_hosting), "Cancel")

    def _start_hosting(self) -> None:
        try:
            self.host = Host()
        except OSError as error:
            self.console.notify(f"The server could not be started ({error.strerror}).")
        else:
            self.menu.selected = 0
            self._connect()

    def _stop_hosting(self, then: Callable[[], None]) -> None:
        def stop() -> None:
            if self.host:
                self.host.stop()
                self.host = None
                self._connect()
            then()

        if self.host:
            warning = "Every game on your server will end."
            dialogs.ask(
                self.console, "Stop hosting?", warning, Button("Stop", stop), "Keep hosting"
            )
        else:
            then()

    def leave(self) -> None:
        def close() -> None:
            if self.client:
                self.client.close()
            self.console.back()

        self._stop_hosting(close)

    def tend(self) -> None:
        if self.host and self.host.has_ended:
            self.host.stop()
            self.host = None
            self.console.notify("The server on this machine has stopped.")
        elif self.host and self.host.link and not self.client:
            self._connect()
        if self.client:
            self.client.poll()
            if self.client.seat and self.client.seat is not self._opened:
                self._open_match(self.client, self.client.seat)
            if self.client.refusals > self._refusals_shown:
                self._refusals_shown = self.client.refusals
                self.console.complain(self.client.refusal)

    def update(self) -> None:
        super().update()
        self._lay_out()

    def _open_match(self, client: Client, seat: RemoteSeat) -> None:
        """Its clock is running, so it comes before whatever else is on the screen."""
        console, self._opened = self.console, seat

        def find_another(mode: str) -> None:
            console.push(self._waiting_room(client, Find(mode)))

        console.pop_to(self)
        console.push(OnlineMatch(console, client, seat, self.rng, find_another))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading("Online", CENTER, 7)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        client, area = self.client, PANEL.inset(8)
        if self.host:
            text.draw("Hosting. Share this link:", area.x, area.y, MIST)
            where = self.host.link or "Starting…"
        else:
            text.draw("Server", area.x, area.y, MIST)
            where = client.url.partition("//")[2].removesuffix("/ws") if client else "None"
        text.draw(text.shortened(where, area.w), area.x, area.y + 11, YELLOW)
        paint.fill(Rect(area.x, area.y + 23, area.w, 1), STEEL)
        body = area.moved(0, 30)
        if client and client.connected and not client.ending:
            self._draw_queues(client, body)
            return
        problem = client and (client.trouble or client.ending)
        words = problem or ("Connecting…" if client or self.host else NO_SERVER)
        text.paragraph(words, body, SALMON if problem else PALE)
        for seat, x in enumerate((PANEL.x + 26, PANEL.right - 74)):
            hand = "big-rock" if problem else "big-paper"
            sprites.draw(hand, x, PANEL.bottom - 52, RAMPS[seat], mirrored=seat == 1)
        text.center("×" if problem else "· · ·", PANEL.center[0], PANEL.bottom - 30, MIST)

    def _draw_queues(self, client: Client, body: Rect) -> None:
        text.draw(text.shortened(f"You are {self.profile.name}", 110), body.x, body.y, GOLD.glint)
        text.right("Waiting", body.right, body.y + 15, MIST)
        for row, (key, mode) in enumerate(MODES.items()):
            y, waiting = body.y + 27 + 11 * row, client.queues[key]
            text.draw(title(mode), body.x, y, PALE if waiting else MIST)
            text.right(str(waiting), body.right, y, LIME if waiting else STEEL)
