"""A game against someone far away: the same screens, with a clock, emotes and the line's state."""

import random
from collections.abc import Callable
from functools import partial

from games.console import dialogs, paint, text
from games.console.colors import INK, PALE, SALMON, WHITE
from games.console.console import Console
from games.console.geometry import FPS, Rect, centered
from games.console.input import Action, Instruction, Press
from games.console.menu import Button, draw_button
from games.console.scene import Scene
from games.rps_battle.events import Result
from games.rps_battle.online.client import Client, RemoteSeat
from games.rps_battle.online.protocol import Emote, Phrase, Presence, Rematch
from games.rps_battle.screens import guide, panels
from games.rps_battle.screens.cast import Cast
from games.rps_battle.screens.match import Match
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.view import View

HURRY_SECONDS = 15
BUBBLE_FRAMES = 3 * FPS
PHRASES = {
    Phrase.HELLO: "Hello!",
    Phrase.WELL_PLAYED: "Well played!",
    Phrase.OOPS: "Oops!",
    Phrase.THINKING: "Hmm…",
    Phrase.GOOD_GAME: "Good game!",
}
SAY_BUTTON = Rect(panels.PLAYERS[1].x + 4, panels.PLAYERS[1].y + 14, 61, 13)


class Chatter:
    """The emotes of one game: saying them, and their bubbles."""

    def __init__(self, console: Console, client: Client, seat: RemoteSeat) -> None:
        self.console, self.client, self.seat = console, client, seat
        self._bubbles: dict[int, tuple[Phrase, int]] = {}

    def on(self, press: Press) -> bool:
        wanted = press.action is Action.HINT or (press.proceeds and SAY_BUTTON.holds(press.at))
        if wanted:
            say = self.client.request
            phrases = [Button(words, partial(say, Emote(key))) for key, words in PHRASES.items()]
            self.console.audio.effect("page")
            buttons = [Button("Nothing", lambda: None), *phrases]
            self.console.push(dialogs.Dialog(self.console, "Say", "", buttons))
        return wanted

    def update(self) -> None:
        while self.seat.emotes:
            seat, phrase = self.seat.emotes.popitem()
            self._bubbles[seat] = phrase, self.console.frame + BUBBLE_FRAMES
            self.console.audio.effect("hint")

    def draw(self) -> None:
        how = Instruction("{hint}: say…", "Say…").worded_for(self.console.device)
        paint.panel(SAY_BUTTON.inset(1))
        draw_button(SAY_BUTTON, how, selected=False)
        for seat, (phrase, until) in self._bubbles.items():
            if self.console.frame < until:
                area = SAY_BUTTON if seat == self.seat.latest.seat else SAY_BUTTON.moved(0, -104)
                paint.panel(area.inset(-2), WHITE, WHITE)
                text.within(PHRASES[phrase], area, INK)


class OnlineMatch(Match):
    def __init__(
        self,
        console: Console,
        client: Client,
        seat: RemoteSeat,
        rng: random.Random,
        find_another: Callable[[str], None],
    ) -> None:
        you = seat.latest.seat
        cast = Cast.online(you, seat.state.names[1 - you])
        super().__init__(console, [seat], cast, rng, self._result_page)
        self.client, self.seat, self.find_another = client, seat, find_another
        self.chatter = Chatter(console, client, seat)
        self._last_ticked = 0
        console.audio.effect("start")

    def _result_page(self, view: View, result: Result) -> Scene:
        return OnlineResult(self, view, result)

    @property
    def may_act(self) -> bool:
        return super().may_act and not self.seat.unanswered

    @property
    def seconds_left(self) -> int:
        return self.seat.counted_down(self.seat.state.seconds_left)

    def on(self, press: Press) -> bool:
        return self.chatter.on(press) or super().on(press)

    @property
    def is_over(self) -> bool:
        return self.seat.latest.result is not None

    def open_menu(self) -> None:
        stop = Button("Stop trying", self._stop_trying, "Unless you rejoin, the game is lost.")
        ways_to_end = self.ways_to_end() if self.client.connected else [stop]
        buttons = [guide.button(self.console), *ways_to_end]
        dialogs.pause(self.console, buttons, "Menu", "The clock is still running.")

    def _stop_trying(self) -> None:
        if not self.client.connected:  # It may have mended while the menu was up.
            self.client.close()

    def tend(self) -> None:
        if self.console.scene is self.draw_offer and not self.seat.latest.owes_answer:
            self.console.pop()
        if self.console.scene is not self:  # The game goes on behind a menu.
            self.catch_up()
        latest, left = self.seat.latest, self.seconds_left
        if latest.awaited[latest.seat] and 0 < left <= HURRY_SECONDS and left != self._last_ticked:
            self._last_ticked = left
            self.console.audio.background_effect("toggle")

    def update(self) -> None:
        cut_short = self.client.trouble or self.client.seat is not self.seat
        if cut_short and not self.seat.latest.result:
            self.console.pop()
            return
        self.chatter.update()
        super().update()

    def headline(self) -> str:
        if self.seat.latest.result:
            return super().headline()
        return f"{super().headline()}  ·  {text.clock(self.seconds_left)}"

    def draw(self) -> None:
        super().draw()
        self.chatter.draw()
        if self.seconds_left <= HURRY_SECONDS and not self.seat.latest.result:
            panels.draw_countdown("Time is up in", self.seconds_left, "seconds")
        if not self.client.connected:
            paint.panel(plate := centered(20, 176, 17), SALMON)
            text.within("Connection lost. Reconnecting…", plate, WHITE)
        elif self.seat.state.opponent is Presence.AWAY:
            paint.panel(plate := Rect(5, 38, 61, 28), SALMON)
            left = self.seat.counted_down(self.seat.state.seconds_to_return)
            text.paragraph(f"Away\n{text.clock(left)}", plate.moved(0, 5), PALE, centered=True)

    def instruction(self) -> Instruction:
        rival = self.cast.name(1 - self.view.seat)
        if not self.client.connected:
            return Instruction.always("The game is kept for a minute, but the clock is running")
        if self.seat.state.opponent is Presence.AWAY and not self.control:
            return Instruction.always(f"{rival} has lost connection. You win unless they return")
        if self.view.draw_offered_by == self.view.seat and not (self.control or self.theatre.busy):
            return Instruction.always(f"You have offered {rival} a draw")
        return super().instruction()


class OnlineResult(ResultPage):
    def __init__(self, match: OnlineMatch, view: View, result: Result) -> None:
        self.client, self.seat, self.chatter = match.client, match.seat, match.chatter
        self.find_another = match.find_another
        super().__init__(match.console, view, result, match.cast, self._ask_for_rematch)
        self._rematch = self.menu.controls[0]

    @property
    def _rival_is_gone(self) -> bool:
        return self.seat.state.opponent is Presence.GONE or self.client.seat is not self.seat

    def _ask_for_rematch(self) -> None:
        if not self.client.connected:
            self.console.complain(self.client.trouble or "Not connected")
        elif not self.seat.state.wants_rematch[self.view.seat]:
            self.client.request(Rematch())

    def _find_another(self) -> None:
        self.leave()
        self.find_another(self.view.mode.key)

    def leave(self) -> None:
        self.client.leave()
        super().leave()

    def on(self, press: Press) -> bool:
        return self.chatter.on(press) or super().on(press)

    def update(self) -> None:
        super().update()
        self.chatter.update()
        another = Button("New rival", self._find_another)
        first = another if self._rival_is_gone else self._rematch
        self.menu.controls = [first, *self.menu.controls[1:]]

    def draw(self) -> None:
        super().draw()
        self.chatter.draw()

    def instruction(self) -> Instruction:
        if self.animating:
            return super().instruction()
        state, rival = self.seat.state, self.cast.name(1 - self.view.seat)
        if not self.client.connected:
            news = "The server has gone." if self.client.trouble else "Reconnecting…"
        elif self._rival_is_gone or state.opponent is Presence.AWAY:
            news = f"{rival} has left."
        elif state.wants_rematch[self.view.seat]:
            news = f"Waiting for {rival}…"
        else:
            news = f"{rival} wants a rematch!" if any(state.wants_rematch) else ""
        return self.menu.instruction().after(f"{self.cast.reason(self.result)} {news}\n")
