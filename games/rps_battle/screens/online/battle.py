"""A game against someone far away: the same screens, with a clock, emotes and the line's state."""

from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, PALE, SALMON, WHITE
from games.console.drawing.geometry import FPS, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.menu import Button, draw_button
from games.core.language import N_, _, ngettext
from games.play.entry import Services
from games.rps_battle.events import Reason, Result
from games.rps_battle.online.client import Client, RemoteSession
from games.rps_battle.online.protocol import Emote, Phrase, Presence, Rematch
from games.rps_battle.screens import guide, panels
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.view import View

HURRY_SECONDS = 15
BUBBLE_FRAMES = 3 * FPS
PHRASES = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.WELL_PLAYED: N_("Well played!"),
    Phrase.OOPS: N_("Oops!"),
    Phrase.THINKING: N_("Hmm…"),
    Phrase.GOOD_GAME: N_("Good game!"),
}
SAY_BUTTON = panels.OURS.inset(4, 14).first_row(13)
THEIR_BUBBLE = panels.THEIRS.inset(4, 16).first_row(13)
AWAY_PLATE = panels.THEIRS.middle(61, 28)
OFFLINE_PLATE = centered(20, 176, 17)


class Chatter:
    """The emotes of one game: saying them, and their bubbles."""

    def __init__(self, console: Console, client: Client, remote: RemoteSession) -> None:
        self.console, self.client, self.remote = console, client, remote
        self._bubbles: dict[int, tuple[Phrase, int]] = {}

    def on(self, press: Press) -> bool:
        wanted = press.action is Action.HINT or (press.proceeds and SAY_BUTTON.holds(press.at))
        if wanted:
            say = self.client.request
            phrases = [
                Button(key, _(words), partial(say, Emote(key))) for key, words in PHRASES.items()
            ]
            self.console.audio.effect("page")
            buttons = [Button("nothing", _("Nothing"), dialogs.do_nothing), *phrases]
            self.console.push(dialogs.Dialog(self.console, _("Say"), "", buttons))
        return wanted

    def update(self) -> None:
        while self.remote.emotes:
            seat, phrase = self.remote.emotes.popitem()
            self._bubbles[seat] = phrase, self.console.frame + BUBBLE_FRAMES
            self.console.audio.effect("hint")

    def draw(self) -> None:
        how = Instruction(_("{hint}: say…"), _("Say…")).worded_for(self.console.device)
        paint.panel(SAY_BUTTON.inset(1))
        draw_button(SAY_BUTTON, how, selected=False)
        for seat, (phrase, until) in self._bubbles.items():
            if self.console.frame < until:
                area = SAY_BUTTON if seat == self.remote.latest.seat else THEIR_BUBBLE
                paint.panel(area.inset(-2), WHITE, WHITE)
                text.center(_(PHRASES[phrase]), area, INK)


class OnlineBattle(BattleScreen):
    def __init__(
        self,
        services: Services,
        client: Client,
        remote: RemoteSession,
        find_another: Callable[[str], None],
    ) -> None:
        you = remote.latest.seat
        super().__init__(services, remote, PlayerNames.online(you, remote.state.names[1 - you]))
        self.client, self.remote, self.find_another = client, remote, find_another
        self.chatter = Chatter(self.console, client, remote)
        self._last_ticked = 0
        self.console.audio.effect("start")

    def result_page(self, result: Result) -> Scene:
        return OnlineResult(self, self.view, result)

    @property
    def may_act(self) -> bool:
        return super().may_act and not self.remote.unanswered

    @property
    def seconds_left(self) -> int:
        return self.remote.counted_down(self.remote.state.seconds_left)

    def on(self, press: Press) -> bool:
        return self.chatter.on(press) or super().on(press)

    @property
    def is_over(self) -> bool:
        return self.remote.latest.result is not None

    @property
    def _is_cut_short(self) -> bool:
        gone = self.client.trouble or self.client.session is not self.remote
        return bool(gone) and not self.is_over

    def open_menu(self) -> None:
        stop = Button(
            "stop-trying",
            _("Stop trying"),
            self._stop_trying,
            _("Unless you rejoin, the game is lost."),
        )
        ways_to_end = self.ways_to_end() if self.client.connected else [stop]
        buttons = [guide.button(self.console), *ways_to_end]
        dialogs.pause(self.console, buttons, _("Menu"), _("The clock is still running."))

    def _stop_trying(self) -> None:
        if not self.client.connected:  # It may have mended while the menu was up.
            self.client.close()

    def update_background(self) -> None:
        if self.console.scene is self.draw_offer and not self.remote.latest.owes_answer:
            self.console.pop()
        if self._is_cut_short or (self.is_over and self.console.scene.overlay):
            self.console.pop_to(self)  # A menu would go on saying that the clock is running.
        if self.console.scene is not self:  # The game goes on behind a menu.
            self.timeline.update()
            self.catch_up()
        latest, left = self.remote.latest, self.seconds_left
        if latest.awaited[latest.seat] and 0 < left <= HURRY_SECONDS and left != self._last_ticked:
            self._last_ticked = left
            self.console.audio.background_effect("toggle")

    def update(self) -> None:
        if self._is_cut_short:
            self.console.pop()
            return
        self.chatter.update()
        super().update()

    def headline(self) -> str:
        if self.remote.latest.result:
            return super().headline()
        return f"{super().headline()}  ·  {text.clock(self.seconds_left)}"

    def draw(self) -> None:
        super().draw()
        self.chatter.draw()
        if self.seconds_left <= HURRY_SECONDS and not self.remote.latest.result:
            panels.draw_countdown(
                _("Time is up in"),
                self.seconds_left,
                ngettext("second", "seconds", self.seconds_left),
            )
        if not self.client.connected:
            paint.panel(OFFLINE_PLATE, SALMON)
            text.center(_("Connection lost. Reconnecting…"), OFFLINE_PLATE, WHITE)
        elif self.remote.state.opponent is Presence.AWAY:
            paint.panel(AWAY_PLATE, SALMON)
            clock = text.clock(self.remote.counted_down(self.remote.state.seconds_to_return))
            text.paragraph(_("Away\n{clock}", clock=clock), AWAY_PLATE, PALE, centered=True)

    def instruction(self) -> Instruction:
        rival = self.names.name(1 - self.view.seat)
        if not self.client.connected:
            return Instruction.always(_("The game is kept for a minute, but the clock is running"))
        if self.remote.state.opponent is Presence.AWAY and not self.control:
            return Instruction.always(
                _("{name} has lost connection. You win unless they return", name=rival)
            )
        if self.view.draw_offered_by == self.view.seat and not (self.control or self.timeline.busy):
            return Instruction.always(_("You have offered {name} a draw", name=rival))
        return super().instruction()


class OnlineResult(ResultPage):
    def __init__(self, battle: OnlineBattle, view: View, result: Result) -> None:
        self.client, self.remote, self.chatter = battle.client, battle.remote, battle.chatter
        self.find_another = battle.find_another
        super().__init__(battle.console, view, result, battle.names, self._ask_for_rematch)

    @property
    def _rival_is_gone(self) -> bool:
        return self.remote.state.opponent is Presence.GONE or self.client.session is not self.remote

    def _ask_for_rematch(self) -> None:
        if not self.client.connected:
            self.console.complain(_(self.client.trouble or N_("Not connected")))
        elif not self.remote.state.wants_rematch[self.view.seat]:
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
        if self._rival_is_gone:
            another = Button("new-rival", _("New rival"), self._find_another)
            controls = [another if each.id == "rematch" else each for each in self.menu.controls]
            self.menu.replace_controls(controls, self.menu.areas)

    def draw(self) -> None:
        super().draw()
        self.chatter.draw()

    def news(self) -> str:
        state, rival = self.remote.state, self.names.name(1 - self.view.seat)
        if not self.client.connected:
            return _("The server has gone.") if self.client.trouble else _("Reconnecting…")
        if self.client.session is not self.remote:
            return _("The server has closed this game.")
        if state.opponent is not Presence.HERE:
            left = self.result.reason is Reason.LEFT
            return super().news() if left else _("{name} has left.", name=rival)
        if state.wants_rematch[self.view.seat]:
            return _("Waiting for {name}…", name=rival)
        if any(state.wants_rematch):
            return _("{name} wants a rematch!", name=rival)
        return super().news()
