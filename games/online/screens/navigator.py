"""Opens the screen of the room or match that the server has put this player in."""

from collections.abc import Callable, Mapping

from games.console.widgets.dialogs import MenuScreen
from games.online.client.client import Client
from games.online.client.remote import RemoteMatch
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

    def update(self, client: Client) -> None:
        if client.session and client.session is not self._opened:
            self._open_match(client, client.session)
        elif self._opened and client.session is None and client.room and client.room.playing:
            self._opened = None  # The others have begun a game that this player sits out.
            self._console.pop_to(self._menu)
            self.open_room(client)

    def open_room(self, client: Client) -> None:
        """Show the player's room, if they are in one. A duel has no such screen."""
        if (room := client.room) and not (room.duel or client.trouble):
            screen = RoomScreen(self._console, client, room, self._games, self._ask_for_name)
            self._console.push(screen)

    def _open_match(self, client: Client, remote: RemoteMatch) -> None:
        console, settings, self._opened = self._console, remote.match.settings, remote
        screens, modes = self._games[settings.game], modes_on_offer(client, self._games)
        mode = screens.game.mode_for(settings.options)

        def find_another() -> None:
            console.push(QueueScreen(console, client, modes, mode or ""))

        play = OnlinePlay(console, client, remote, find_another if mode in modes else None)
        console.pop_to(self._menu)  # The clock is running, so the match replaces any other screen.
        console.push(screens.match_screen(play))
