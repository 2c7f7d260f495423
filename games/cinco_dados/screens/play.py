"""The game itself: presses go to the cursor, and the session's events onto the timeline."""

from collections.abc import Sequence
from functools import partial

from games.cinco_dados import coach
from games.cinco_dados.contract import (
    Event,
    FiveAlike,
    Hinted,
    Intent,
    Locked,
    Position,
    Rolled,
    Scored,
)
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import card, look, sidebar, tray
from games.cinco_dados.screens.cursor import ROLL, Cursor
from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import BLUE, GOLD, PLAYERS
from games.console.drawing.particles import Particles
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.console.timeline import Moment
from games.core.contract import RefusalError
from games.core.language import _
from games.core.players import Player
from games.core.session import Session

DiceSession = Session[Intent, Position, Event]

TUNE = "cinco-dados"
FANFARE_FRAMES, LOGO_DROP_FRAMES = 32, 4
SCORE_FRAMES = 9
COMPUTER_STEP_FRAMES = 6
EXTRA_BONUS_PLATE = card.AREA.middle(110, 19).moved(0, 42)
# What a turn must gain to be worth a smirk, and a fanfare.
GOOD_GAIN, GREAT_GAIN = 24, 35


class DiceScreen(Screen):
    tune: str | None = TUNE
    corner_icon = "pause"
    offers_hints = True
    mimes_slowly = True  # A computer on this device moves in no time, and must be slowed.

    def __init__(self, console: Console, session: DiceSession, players: Sequence[Player]) -> None:
        super().__init__(console)
        self.session, self.players = session, players
        first = session.receive(session.seats[0])
        assert first, "a session begins with an update"
        self.cursor = Cursor(console, first.view, self.send)
        self.tray, self.sparks = tray.Tray(), Particles()
        self.advice: coach.Advice | None = None
        self.mood: portrait.Mood = "calm"
        self.scored: Scored | None = None  # Whoever has just scored is shown a little longer.
        self._celebrating = False
        self._hurried = False
        self._offer_card()

    def open_menu(self) -> None:
        """What Esc does. A demo has no menu."""

    def show_result(self) -> None:
        self.finished = True

    @property
    def position(self) -> Position:
        """The one that is shown, which may be behind the session's."""
        return self.cursor.position

    @property
    def waits_for_others(self) -> bool:
        game = self.position.game
        return (
            game.over
            or bool(self.players[game.seat].computer)
            or game.seat not in self.session.seats
        )

    @property
    def animating(self) -> bool:
        return self.timeline.busy or self.waits_for_others

    def is_safe(self, press: Press) -> bool:
        return super().is_safe(press) or self.cursor.is_safe(press)

    def on(self, press: Press) -> bool:
        if press.leaves and self.cursor.confirming_zero:
            self.cursor.confirming_zero = False
            self.console.audio.effect("back")
        elif press.leaves and not self.position.game.over:
            self.open_menu()
        elif press.action is Action.POINT and self.animating:
            return False
        elif self.waits_for_others:
            self._hurried = self._hurried or press.proceeds or press.leaves
            return press.proceeds or press.leaves
        elif self.timeline.busy:
            self.timeline.skip()
            self.console.audio.effect("clack")
            return press.proceeds or self.cursor.on(press)  # A skip does nothing more.
        else:
            return self.cursor.on(press)
        return True

    def send(self, intent: Intent) -> None:
        try:
            self.session.send(self.position.game.seat, intent)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
        else:
            self.show_next_update()

    def update(self) -> None:
        super().update()
        self.sparks.update()
        if self._celebrating:
            self.sparks.confetti()
        if self._hurried:
            self.timeline.skip()
        if self.timeline.busy:
            return
        if self.position.game.over:
            self.show_result()
        else:
            self.session.poll()
            self.show_next_update()

    def show_next_update(self) -> None:
        update = self.session.receive(self.session.seats[0])
        if update is None:
            return
        if self.waits_for_others:
            self._mime(update.events)
        self.timeline.then(partial(self._move_to, update.view))
        for event in update.events:
            self._animate(event)
        if not update.events:
            self.timeline.then(self._offer_card)

    def _move_to(self, position: Position) -> None:
        self.cursor.position = position

    def _mime(self, events: Sequence[Event]) -> None:
        """Move the cursor for another player, at a pace that can be followed."""
        frames = COMPUTER_STEP_FRAMES if self.mimes_slowly else 0
        for event in events:
            if isinstance(event, Locked):
                self.timeline.hold(frames // 2)
                self.timeline.then(partial(self.cursor.put, event.place))
            elif isinstance(event, Rolled):
                self.timeline.hold(frames)
                self.timeline.then(partial(self.cursor.put, ROLL))
            elif isinstance(event, Scored):
                self.timeline.hold(frames)
                self.timeline.then(partial(self.cursor.put, ROLL, event.box))
                self.timeline.sound("move")
                self.timeline.hold(COMPUTER_STEP_FRAMES + frames)

    def _animate(self, event: Event) -> None:
        timeline = self.timeline
        match event:
            case Locked(_place, locked):
                timeline.sound("lock" if locked else "unlock")
            case Hinted(seat) if seat in self.session.seats:
                timeline.then(self._show_hint)
                timeline.sound("hint")
            case Rolled():
                self.advice, self.mood = None, "calm"
                self.tray.throw(timeline, event)
                timeline.then(self._offer_card)
            case FiveAlike(extra_bonus):
                timeline.then(self._begin_celebrating)
                timeline.flourish(LOGO_DROP_FRAMES, _draw_falling_logo)
                timeline.hold(FANFARE_FRAMES, partial(_draw_fanfare, extra_bonus))
                timeline.then(self._stop_celebrating)
            case Scored():
                timeline.then(partial(self._show_score, event))
                timeline.sound(_score_sound(event.gain))
                timeline.hold(SCORE_FRAMES)
                timeline.then(self._show_next_player)

    def _show_hint(self) -> None:
        game = self.position.game
        if game.dice:
            self.advice = coach.advise(game.card, game.dice, game.rolls_left)[0]

    def _offer_card(self) -> None:
        if not (self.position.game.rolls_left or self.waits_for_others):
            self.cursor.put(self.cursor.place, self.cursor.choices[0])

    def _begin_celebrating(self) -> None:
        self._celebrating, self.mood, self.tune = True, "smug", None
        self.console.audio.jingle("victory")
        for slot in tray.SLOTS:
            self.sparks.burst(slot.center, GOLD, speed=10)

    def _stop_celebrating(self) -> None:
        self._celebrating, self.tune = False, TUNE

    def _show_score(self, scored: Scored) -> None:
        self.scored, self.advice, self.mood = scored, None, _mood_after(scored.gain)
        self.cursor.put(ROLL)
        cell = card.cell_area(scored.box, scored.seat, len(self.players))
        self.sparks.burst(cell.center, PLAYERS[scored.seat], min(scored.gain, 50), speed=5)
        self._hurried = self._hurried and self.waits_for_others

    def _show_next_player(self) -> None:
        self.scored, self.mood = None, "calm"

    def draw(self) -> None:
        game, locked = self.position.game, self.position.locked
        shown = self.scored.seat if self.scored else game.seat
        hinted, advised = self.advice.choice if self.advice else (), frozenset[int]()
        look.felt()
        card.draw(game, [player.name for player in self.players], shown, self.cursor.box)
        if isinstance(hinted, Box):
            paint.outline(card.row_area(hinted).inset(0, -1), BLUE)
        elif hinted:
            advised = coach.places_of(hinted, game.dice, locked)
        place = self.cursor.place if self.cursor.box is None else None
        self.tray.draw(
            game.dice, locked, place, advised, self.decor_frame if self._celebrating else 0
        )
        sidebar.draw_player(self.players[shown], PLAYERS[shown], game.rolls_left, self.mood)
        if self.advice:
            sidebar.draw_advice(self.advice)
        elif game.dice and self.offers_hints and not self.waits_for_others:
            sidebar.draw_hint_button(self.console.device)
        sidebar.draw_roll_button(selected=place == ROLL, usable=game.rolls_left > 0)
        self.timeline.draw()
        self.sparks.draw()

    def instruction(self) -> Instruction:
        if scored := self.scored:
            name, box = self.players[scored.seat].name, look.label(scored.box)
            return Instruction.always(
                _("{name} scored {points} in {box}", name=name, points=scored.points, box=box)
            )
        if self.waits_for_others:
            name = self.players[self.position.game.seat].name
            return Instruction(
                _("{name} is playing. Press {confirm} to hurry", name=name),
                _("{name} is playing. Tap to hurry", name=name),
            )
        if self._celebrating:
            return Instruction(
                _("Cinco Dados! Press {confirm} to skip"), _("Cinco Dados! Tap to skip")
            )
        if self.timeline.busy:
            return Instruction(_("Rolling… Press {confirm} to skip"), _("Rolling… Tap to skip"))
        return self.cursor.instruction()


def _mood_after(gain: int) -> portrait.Mood:
    if gain >= GOOD_GAIN:
        return "smug"
    return "calm" if gain else "beaten"


def _score_sound(gain: int) -> str:
    if gain >= GREAT_GAIN:
        return "big-score"
    return "score" if gain else "zero"


def _draw_logo(y: int) -> None:
    paint.dim(card.AREA)
    sprites.draw_centered("logo-cinco-dados", (card.AREA.center[0], y))


def _draw_falling_logo(moment: Moment) -> None:
    _draw_logo(moment.tween(-28, 72))


def _draw_fanfare(extra_bonus: bool, moment: Moment) -> None:
    _draw_logo(72)
    if extra_bonus:
        paint.panel(EXTRA_BONUS_PLATE, GOLD.mid)
        text.center(_("100 extra points!"), EXTRA_BONUS_PLATE, GOLD.light)
