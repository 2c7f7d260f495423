"""Opens the screen of the room, Cup or match that the server has put this player in."""

from collections.abc import Callable, Mapping
from functools import partial

from games.console.scene import Scene
from games.console.widgets.dialogs import MenuScreen
from games.online.client.client import Client
from games.online.client.remote import RemoteMatch
from games.online.protocol import CupPhase, CupState
from games.online.screens.cup import CupScreen
from games.online.screens.games import GameScreens
from games.online.screens.play import OnlinePlay
from games.online.screens.room import RoomScreen
from games.online.screens.search import QueueScreen, modes_on_offer


class Navigator:
    def __init__(
        self, menu: MenuScreen, games: Mapping[str, GameScreens], ask_for_name: Callable[[], None]
    ) -> None:
        self._menu, self._console = menu, menu.console
        self._games, self._ask_for_name = games, ask_for_name
        self._opened: RemoteMatch | None = None
        self._watched: RemoteMatch | None = None
        self._cup: CupScreen | None = None

    @property
    def _base(self) -> Scene:
        """The screen over which matches open."""
        return self._cup if self._cup and self._cup in self._console.scenes else self._menu

    def update(self, client: Client) -> None:
        room = client.room
        if room and room.cup and not client.trouble:
            self._follow_cup(client, room.cup)
        elif self._cup and self._base is self._cup:
            self._cup.update_background()  # It closes now, before a new match opens over it.
        if client.session and client.session is not self._opened:
            self._open_match(client, client.session)
        elif client.watched is not self._watched and self._may_watch(client):
            self._console.pop_to(self._base)
            if self._base is self._menu:
                self.open_room(client)
            self._watch(client)

    def _may_watch(self, client: Client) -> bool:
        """Someone whose own match has just ended sees its result first."""
        is_free = (
            not client.session or self._console.scene is self._cup or self._watched is not None
        )
        return is_free and client.watched is not None and not client.watched.result

    def _follow_cup(self, client: Client, cup: CupState) -> None:
        if cup.phase is not CupPhase.PLAYING:
            self._watched = None
        is_known = self._cup is not None and self._cup.cup.number == cup.number
        if not is_known or (self._base is self._menu and cup.phase is not CupPhase.OVER):
            self._console.pop_to(self._menu)
            self._cup = CupScreen(
                self._console, client, cup, self._games, partial(self._watch, client)
            )
            self._console.push(self._cup)
        elif self._cup and self._cup.cup.phase is CupPhase.PLAYING and not cup.tables:
            self._console.pop_to(self._base)  # The round is over, whatever is still being shown.

    def _watch(self, client: Client) -> None:
        remote = self._watched = client.watched
        if remote:
            remote.skip_to_now()
            play = OnlinePlay(self._console, client, remote, None)
            if screen := self._games[remote.match.settings.game].watch_screen(play):
                self._console.push(screen)

    def open_room(self, client: Client) -> None:
        """Show the player's room, if they are in one. A duel has no such screen."""
        if (room := client.room) and not (room.duel or client.trouble):
            watch = partial(self._watch, client)
            self._console.push(
                RoomScreen(self._console, client, room, self._games, self._ask_for_name, watch)
            )

    def _open_match(self, client: Client, remote: RemoteMatch) -> None:
        console, settings, self._opened = self._console, remote.match.settings, remote
        screens, modes = self._games[settings.game], modes_on_offer(client, self._games)
        mode = screens.game.mode_for(settings.options)

        def find_another() -> None:
            console.push(QueueScreen(console, client, modes, mode or ""))

        play = OnlinePlay(console, client, remote, find_another if mode in modes else None)
        console.pop_to(self._base)  # The clock is running, so the match replaces any other screen.
        console.push(screens.match_screen(play))
