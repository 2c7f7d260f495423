"""An online game: the same screens, with a clock, emotes and the connection's state."""

from functools import partial
from typing import cast

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, PALE, SALMON, WHITE
from games.console.drawing.geometry import FPS, Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.menu import Button, draw_button
from games.core.language import N_, _, ngettext
from games.online.client.remote import RemoteMatch, RemoteSession
from games.online.protocol import Emote, Phrase, PlayerState, Presence
from games.online.screens.games import GameScreens
from games.online.screens.play import HURRY_SECONDS, OnlinePlay
from games.online.screens.result import OnlineResult
from games.play.listing import Services
from games.rps_battle.events import Event, GameEnded
from games.rps_battle.moves import Move, Say
from games.rps_battle.online.game import ONLINE
from games.rps_battle.pieces import MODES, Kind
from games.rps_battle.screens import board, guide, panels, words
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.local import review_button
from games.rps_battle.screens.picker import Picker
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.screens.watching import WatchedBattle
from games.rps_battle.view import Seen, View

RemoteBattle = RemoteSession[Move, View, Event]

ANSWER_FRAMES = 8 * FPS  # A move withdraws an offer of a draw, so it waits this long for an answer.
BUBBLE_FRAMES = 3 * FPS
PHRASES = {
    Phrase.HELLO: N_("Hello!"),
    Phrase.WELL_PLAYED: N_("Well played!"),
    Phrase.OOPS: N_("Oops!"),
    Phrase.THINKING: N_("Hmm…"),
    Phrase.GOOD_GAME: N_("Good game!"),
}
SAY_BUTTON = panels.TOOLS
SAY_BUTTON_AT_THE_END = panels.INFO.first_row(SAY_BUTTON.h).moved(0, 2)  # Above the result's own.
THEIR_BUBBLE = panels.THEIRS.inset(4, 16).first_row(13)
AWAY_PLATE = panels.THEIRS.middle(61, 28)


class BattleOnline(GameScreens):
    game, title = ONLINE, "RPS Battle"

    def __init__(self, services: Services) -> None:
        self.services = services

    def match_screen(self, play: OnlinePlay) -> Scene:
        return OnlineBattle(self.services, play)

    def watch_screen(self, play: OnlinePlay) -> Scene:
        return WatchedBattle(self.services, play)

    def option_label(self, key: str) -> str:
        return _("Mode")

    def value_label(self, key: str, value: str) -> str:
        return self.mode_title(value)

    def mode_title(self, mode: str) -> str:
        return words.title(MODES[mode])

    def mode_about(self, mode: str) -> str:
        return words.about(MODES[mode].variant)

    def draw_emblem(self, mode: str, area: Rect, frame: int) -> None:
        chosen = MODES[mode]
        ours = (chosen.elements[-2] if chosen.onslaught else Kind.KING, chosen.elements[-1])
        theirs = Seen(1, Kind.ROCK if chosen.clear_day else None)
        pieces = [*(Seen(0, kind) for kind in ours), theirs]
        for at, place in enumerate(area.cells(3, board.SQUARE, gap=0)):
            hopping = frame and frame // 4 % 3 == at
            board.draw_piece(pieces[at], place.moved(0, -2 if hopping else 0))


class Chatter:
    """The emotes of one game: saying them, and their bubbles."""

    def __init__(self, console: Console, remote: RemoteMatch) -> None:
        self.console, self.remote = console, remote
        self.button = SAY_BUTTON
        self._bubbles: dict[int, tuple[Phrase, int]] = {}

    def on(self, press: Press) -> bool:
        wanted = press.action is Action.HINT or (press.proceeds and self.button.holds(press.at))
        if wanted:
            say = self.remote.request
            phrases = [
                Button(key, _(label), partial(say, Emote(key))) for key, label in PHRASES.items()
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
        paint.panel(self.button.inset(1))
        draw_button(self.button, how, selected=False)
        for seat, (phrase, until) in self._bubbles.items():
            if self.console.frame < until:
                area = self.button if seat == self.remote.seat else THEIR_BUBBLE
                paint.panel(area.inset(-2), WHITE, WHITE)
                text.center(_(PHRASES[phrase]), area, INK)


class OnlineBattle(BattleScreen):
    def __init__(self, services: Services, play: OnlinePlay) -> None:
        self.play, self.remote = play, cast(RemoteBattle, play.remote)
        you = self.remote.seat
        super().__init__(
            services, self.remote, PlayerNames.online(you, self.remote.players[1 - you])
        )
        self.chatter = Chatter(self.console, self.remote)
        self._answer_due_at = 0  # A frame.
        self.console.audio.effect("start")

    def show_result(self, result: GameEnded) -> None:
        buttons = [review_button(self.services, self.remote.record())]
        page = ResultPage(self.console, self.view, result, self.names, buttons)
        self.chatter.button = SAY_BUTTON_AT_THE_END
        self.console.replace(OnlineResult(self.play, page, buttons, self.chatter), wipe=False)

    @property
    def rival(self) -> PlayerState:
        return self.remote.match.players[1 - self.remote.seat]

    @property
    def _awaits_answer(self) -> bool:
        return self.console.frame < self._answer_due_at

    @property
    def may_act(self) -> bool:
        return super().may_act and not (self.remote.unanswered or self._awaits_answer)

    @property
    def is_over(self) -> bool:
        return self.remote.latest.result is not None

    def on(self, press: Press) -> bool:
        is_picking = isinstance(self.control, Picker)  # Its buttons cover the one to say something.
        return (not is_picking and self.chatter.on(press)) or super().on(press)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), SAY_BUTTON]

    def send(self, move: Move) -> bool:
        sent = super().send(move)
        if sent and move is Say.OFFER_DRAW:
            self._answer_due_at = self.console.frame + ANSWER_FRAMES
        elif sent and not isinstance(move, Say):
            self.remote.unanswered = True
        return sent

    def open_menu(self) -> None:
        message = _("The clock is still running.")
        self.play.open_menu(guide.button(self.console, self.view.mode), self.ways_to_end(), message)

    def update_background(self) -> None:
        if self.console.scene is self.draw_offer and not self.remote.latest.owes_answer:
            self.console.pop()
        has_news = any(update.events for update in self.remote.updates)
        if has_news or self.play.seconds_left <= HURRY_SECONDS:
            self._answer_due_at = 0
        if self.play.close_if_gone(self) and self.console.scene is not self:
            self.timeline.update()  # The game goes on behind a menu.
            self.catch_up()

    def update(self) -> None:
        self.chatter.update()
        super().update()

    def headline(self) -> str:
        if self.is_over:
            return super().headline()
        return f"{super().headline()}  ·  {text.clock(self.play.seconds_left)}"

    def draw(self) -> None:
        super().draw()
        if not isinstance(self.control, Picker):
            self.chatter.draw()
        left = self.play.seconds_left
        if left <= HURRY_SECONDS and not self.is_over:
            panels.draw_countdown(_("Time is up in"), left, ngettext("second", "seconds", left))
        if self.play.client.connected and self.rival.presence is Presence.AWAY:
            paint.panel(AWAY_PLATE, SALMON)
            text.center(_("Away"), AWAY_PLATE, PALE)
        self.play.draw_connection()

    def instruction(self) -> Instruction:
        rival, urgent = self.names.name(1 - self.view.seat), self.play.instruction()
        if urgent and not (self.control and self.play.client.connected):
            return urgent
        if self.rival.presence is Presence.AWAY and not self.control:
            return Instruction.always(
                _("{name} has lost connection. You win if their time runs out", name=rival)
            )
        if self.view.draw_offered_by == self.view.seat and not self.timeline.busy:
            if self.control:
                return Instruction.always(_("No answer yet. A move withdraws your offer of a draw"))
            return Instruction.always(_("You have offered {name} a draw", name=rival))
        return super().instruction()
