"""What all online match screens share: the clock, the connection's state, and leaving."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import SALMON, WHITE
from games.console.drawing.geometry import centered
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.online.client.client import Client
from games.online.client.remote import RemoteMatch
from games.online.protocol import CallOff, Ending, PlayerState, Presence, Rematch, WatchMatch
from games.online.screens.people import PeoplePage

HURRY_SECONDS = 15
OFFLINE_PLATE = centered(20, 176, 17)


class OnlinePlay:
    def __init__(
        self,
        console: Console,
        client: Client,
        remote: RemoteMatch,
        find_another: Callable[[], None] | None,
    ) -> None:
        """`find_another` joins again the queue that this match came from."""
        self.console, self.client, self.remote = console, client, remote
        self._find_another = find_another
        self._last_ticked = 0
        self._was_connected = client.connected

    @property
    def seconds_left(self) -> int:
        return self.remote.counted_down(self.remote.match.seconds_left)

    @property
    def is_duel(self) -> bool:
        return self.client.room is None or self.client.room.duel

    @property
    def is_in_a_cup(self) -> bool:
        return self.client.room is not None and self.client.room.cup is not None

    @property
    def _is_current(self) -> bool:
        return self.remote in (self.client.session, self.client.watched)

    @property
    def may_call_off(self) -> bool:
        seconds = self.remote.match.seconds_to_call_off
        return seconds is not None and not self.remote.counted_down(seconds)

    def rivals(self) -> list[PlayerState]:
        """The other people. Their names are those that the match began with."""
        return [
            replace(state, name=player.name)
            for seat, (state, player) in enumerate(
                zip(self.remote.match.players, self.remote.players, strict=True)
            )
            if seat != self.remote.seat and not player.computer
        ]

    def close_if_gone(self, screen: Screen) -> bool:
        """Close `screen` if its match is gone, and return whether it is still open."""
        match, left = self.remote.match, self.seconds_left
        if match.ending is Ending.CALLED_OFF:
            self.close(screen, _("The game was called off. Nobody lost."))
            return False
        if not match.result and (self.client.trouble or not self._is_current):
            self.console.close(screen)
            return False
        has_mended = self.client.connected and not self._was_connected
        self._was_connected = self.client.connected
        if has_mended and isinstance(self.console.scene, dialogs.Pause):
            self.console.pop()  # The open menu is now out of date.
        if match.result and self.console.scene.overlay:
            self.console.pop_to(screen)
        if match.your_turn and 0 < left <= HURRY_SECONDS and left != self._last_ticked:
            self._last_ticked = left
            self.console.audio.background_effect("toggle")
        return True

    def close(self, screen: Screen, notice: str = "") -> None:
        """Close `screen`, and go back to the room. After a duel, leave the room too."""
        if self.is_duel:
            self.client.leave()
        self.console.close(screen)
        if notice:
            self.console.notify(notice)

    def close_with_no_winner(self, screen: Screen) -> None:
        is_draw = self.is_in_a_cup and self.remote.match.ending is Ending.TOO_LONG
        self.close(
            screen, _("Time is up: a draw.") if is_draw else _("The game ended with no result.")
        )

    def open_menu(self, guide: Button, ways_to_end: Sequence[Button], message: str) -> None:
        if not self.client.connected:
            about = _("Your seat is kept for a while, so you can rejoin.")
            ways_to_end = [
                Button("stop-trying", _("Stop trying"), self._stop_trying, about, final=True)
            ]
        elif self.may_call_off:
            call_off = partial(self.client.request, CallOff())
            button = Button(
                "call-off", _("Call the game off"), call_off, _("Nobody loses."), final=True
            )
            ways_to_end = [button, *ways_to_end]
        if self.client.connected and not self.is_duel:
            guides = [guide, Button("people", _("People"), self._show_people)]
        else:
            guides = [guide]
        dialogs.pause(self.console, [*guides, *ways_to_end], _("Menu"), message)

    def _show_people(self) -> None:
        if self.client.room:
            self.console.push(PeoplePage(self.console, self.client, self.client.room))

    def on_while_watching(self, screen: Screen, press: Press) -> bool:
        """A watcher can go back, or on to another table. Other presses are no mistake."""
        others = self.other_tables()
        if press.leaves:
            self.console.audio.effect("back")
            self.close(screen)
        elif others and (press.proceeds or press.action in (Action.LEFT, Action.RIGHT)):
            self.console.audio.effect("page")
            self.client.request(WatchMatch(others[-1 if press.action is Action.LEFT else 0]))
        return True

    def other_tables(self) -> list[int]:
        """Return the numbers of a Cup's other matches that are still on, from the next."""
        cup, here = self.client.room.cup if self.client.room else None, self.remote.match.number
        numbers = [table.number for table in cup.tables if not table.over] if cup else []
        return sorted((each for each in numbers if each != here), key=lambda each: each < here)

    def watching_instruction(self, line_above: str = "") -> Instruction:
        if self.other_tables():
            how = Instruction(
                _("You are watching. ←/→: another table"),
                _("You are watching. Tap for another table"),
            )
            return how.with_line_above(line_above)
        code = self.client.room.code if self.client.room else ""
        how = Instruction(
            _("You are watching room {code}. {back} goes back", code=code),
            _("You are watching room {code}", code=code),
        )
        return how.with_line_above(line_above)

    def _stop_trying(self) -> None:
        if not self.client.connected:  # It may have mended while the menu was up.
            self.client.close()

    def leave_button(self, warning: str) -> Button:
        yes = Button("leave", _("Leave"), self.client.leave)
        if self.is_in_a_cup:
            warning = _("The Cup goes on without you.")
        ask = partial(dialogs.ask, self.console, _("Leave?"), warning, yes, _("Play on"))
        return Button("leave", _("Leave the game") if self.is_duel else _("Leave the room"), ask)

    def instruction(self) -> Instruction | None:
        """Return an urgent instruction that replaces the game's own, or None."""
        if not self.client.connected:
            return Instruction.always(_("Your seat is kept while the game tries to reconnect"))
        if self.may_call_off:
            return Instruction(
                _("Nobody else has started. Press {back} if you want to call the game off"),
                _("Nobody else has started. Tap pause if you want to call the game off"),
            )
        return None

    def draw_connection(self) -> None:
        if not self.client.connected:
            paint.panel(OFFLINE_PLATE, SALMON)
            text.center(_("Connection lost. Reconnecting…"), OFFLINE_PLATE, WHITE)

    def again_button(self, screen: Screen) -> Button:
        """Return the Rematch, Next game or New rival button. Call it each frame, as it changes."""
        gone = not self._is_current or any(each.presence is Presence.GONE for each in self.rivals())
        if gone and self.is_duel and self._find_another:
            return Button("new-rival", _("New rival"), partial(self._seek_rival, screen))
        label = _("Rematch") if self._next_is_the_same else _("Next game")
        return Button("rematch", label, partial(self._ask_for_rematch, screen))

    @property
    def _next_is_the_same(self) -> bool:
        room, people = self.client.room, len(self.rivals()) + 1
        return room is None or (
            room.settings == self.remote.match.settings
            and sum(not each.watches for each in room.people) <= people
        )

    @property
    def _has_nobody_to_play(self) -> bool:
        room = self.client.room
        if room is None or room.duel:
            return False
        return (
            sum(each.presence is Presence.HERE and not each.watches for each in room.people)
            + room.settings.computers
            < 2
        )

    def back_button(self, screen: Screen) -> Button:
        if self.is_in_a_cup:
            return Button("menu", _("Go on"), partial(self.close, screen))
        label = _("Menu") if self.is_duel else _("Room")
        about = "" if self.is_duel else _("Its owner can choose another game there.")
        return Button("menu", label, partial(self.close, screen), about)

    def _seek_rival(self, screen: Screen) -> None:
        self.close(screen)
        if self._find_another:
            self._find_another()

    def _ask_for_rematch(self, screen: Screen) -> None:
        if not self.client.connected:
            self.console.complain(_("Not connected"))
        elif not self._is_current:
            self.close(screen)
        elif self._has_nobody_to_play:
            self.close(screen)
            self.console.complain(_("Wait for a friend, or add a computer"))
        elif not self.remote.match.players[self.remote.seat].wants_rematch:
            self.client.request(Rematch())

    def news(self) -> str:
        """Return a line for the result screen about the other players or the server, or ""."""
        if not self.client.connected:
            return _("The server has gone.") if self.client.trouble else _("Reconnecting…")
        if self.remote.is_watching or self.is_in_a_cup:
            return ""
        if not self._is_current:
            return _("The server has closed this game.")
        rivals = [each for each in self.rivals() if each.presence is Presence.HERE]
        if self.remote.match.players[self.remote.seat].wants_rematch:
            late = next((each for each in rivals if not each.wants_rematch), None)
            if late:
                return _("Waiting for {name}…", name=late.name)
        elif keen := next((each for each in rivals if each.wants_rematch), None):
            return _("{name} wants a rematch!", name=keen.name)
        is_deserted = self.remote.match.ending is Ending.LEFT
        for each in self.rivals():
            if each.presence is Presence.AWAY:
                return _("{name} has lost connection.", name=each.name)
            if each.presence is Presence.GONE and (len(self.rivals()) == 1 or not is_deserted):
                return _("{name} has left.", name=each.name)
        return _("Everyone else has left.") if is_deserted and not rivals else ""
