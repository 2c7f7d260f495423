"""A game on this device."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from games.cinco_dados import daily
from games.cinco_dados.contract import AskHint, Event, Intent, Position
from games.cinco_dados.game import Variant
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.rules import BOXES
from games.cinco_dados.screens import buttons, guide, rail, tray
from games.cinco_dados.screens.play import DiceScreen
from games.cinco_dados.screens.summary import Summary
from games.cinco_dados.screens.table import UNHURRIED, Tempo
from games.console.drawing.geometry import FPS
from games.console.input.presses import Action, Press
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.core.players import Strength
from games.core.record import Setup
from games.core.session import LocalSession
from games.core.thinking import advance, finish
from games.play import leaving
from games.play.listing import Services, UnderWay
from games.progress import choices

LocalDiceSession = LocalSession[Position, Intent, Position, Event]

# A computer waits this long before it rolls, so that the box before can be taken back.
SECOND_THOUGHTS_FRAMES = FPS
PACE = "cinco-dados pace"  # Among the device's choices.


class Pace(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    QUICK = "quick"


_PACES = {
    Pace.SLOW: (N_("Slow"), UNHURRIED),
    Pace.NORMAL: (N_("Normal"), Tempo(2, tray.BRISK_TUMBLE, 4, 5)),
    Pace.QUICK: (N_("Quick"), Tempo(0, (1, 1), 1, 2)),
}


class LocalDice(DiceScreen):
    def __init__(
        self, services: Services, session: LocalDiceSession, again: Callable[[Setup], Scene]
    ) -> None:
        self.services, self.store, self.local, self.again = services, services.store, session, again
        super().__init__(services.console, session, session.record.setup.players)
        self._use_pace(choices.one_of(self.store, PACE, Pace, Pace.NORMAL))
        self._idle_frames = 0
        self._best = services.results.totals(PROGRESS).top_ten[:1]
        setup = session.record.setup
        self.par: int | None = None  # Of the daily dice, once it has been worked out.
        self._finding_par = daily.par(setup) if daily.is_daily(setup) else None

    def _use_pace(self, pace: Pace) -> None:
        self.pace, self.tempo = pace, _PACES[pace][1]

    def under_way(self) -> UnderWay:
        return UnderWay(self.local.record)

    def open_menu(self) -> None:
        leaving.pause(self, self.local, self.pause_buttons())

    def pause_buttons(self) -> list[Button]:
        offered = [guide.button(self.console)]
        if any(player.computer for player in self.players):
            label = _("Computers: {pace}", pace=_(_PACES[self.pace][0]))
            offered.insert(0, Button("pace", label, self._ask_for_pace, _("How fast they play.")))
        return offered

    def _ask_for_pace(self) -> None:
        def choose(pace: Pace) -> None:
            self._use_pace(pace)
            choices.choose(self.store, PACE, pace)

        now_first = sorted(Pace, key=lambda pace: pace is not self.pace)
        paces = [
            Button(pace.name.lower(), _(_PACES[pace][0]), partial(choose, pace))
            for pace in now_first
        ]
        self.console.push(dialogs.Dialog(self.console, _("Their pace"), "", paces))

    @property
    def may_take_back(self) -> bool:
        """Whether the last move was a person's box, which can be undone until the next roll."""
        game, moves = self.local.state.game, self.local.record.moves
        if game.over or not moves or moves[-1] not in BOXES or self.position.game != game:
            return False
        seat = game.seat_in_turn(game.turns_played - 1)
        return not self.players[seat].computer and (seat == game.seat or not game.hides_others)

    def _asks_to_take_back(self, press: Press) -> bool:
        tapped = press.action is Action.TAP and buttons.TAKE_BACK.holds(press.at)
        return self.may_take_back and (press.action is Action.ERASE or tapped)

    def fills_for_good(self, press: Press) -> bool:
        """A box can be taken back, but not the last, and only briefly if a computer is next.

        It takes two taps, so only a key can fill one by a slip.
        """
        game = self.position.game
        following = self.players[game.seat_in_turn(game.turns_played + 1)]
        lasts = following.computer or len(game.card.open_boxes) == 1
        return bool(lasts) and not press.at and self.cursor.fills(press)

    def on(self, press: Press) -> bool:
        if not self._asks_to_take_back(press):
            return super().on(press)
        self.take_back()
        return True

    def take_back(self) -> None:
        self.timeline.skip()
        self.occasion.cancel()
        self.console.audio.effect("back")
        self.local.take_back()
        self.hurried = False
        self.show_next_update()

    def send(self, intent: Intent) -> None:
        game = self.position.game
        is_first = game.seat not in self.position.hinted and game.variant is not Variant.REAL
        if not (isinstance(intent, AskHint) and is_first):
            super().send(intent)
            return
        warning = _("A score that is made with hints gets a * in the high scores.")
        yes = Button("hint", _("Show the hint"), partial(super().send, intent))
        dialogs.ask(self.console, _("A hint?"), warning, yes, _("No, thanks"))

    def let_others_play(self) -> None:
        self._idle_frames = self._idle_frames + 1 if self.may_take_back else 0
        if not 0 < self._idle_frames < SECOND_THOUGHTS_FRAMES or self.hurried:
            super().let_others_play()

    def show_result(self) -> None:
        record = self.local.record
        rematch = partial(self.again, record.setup)
        summary = Summary(self.services, record, self.position.game, rematch)
        summary.par = finish(self._finding_par) if self._finding_par else self.par
        self.console.replace(summary)

    def update_background(self) -> None:
        leaving.leave_if_overtaken(self, self.local)
        if self._finding_par and (done := advance(self._finding_par, seconds=0.01)):
            self.par, self._finding_par = done.answer, None

    def draw_tray(self) -> None:
        super().draw_tray()
        if self.par is not None and not self.hint:
            rail.draw_to_beat(_("Par"), Strength.HARD.robot, self.par)
        elif self._best and len(self.players) == 1 and not (self.hint or self._finding_par):
            rail.draw_to_beat(_("Score to beat"), self._best[0].name, self._best[0].score)
        if self.may_take_back and not self.before_score:
            buttons.draw_take_back(self.console.device)
