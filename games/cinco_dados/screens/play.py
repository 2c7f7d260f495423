"""The game itself: presses go to the cursor, and the session's events onto the timeline."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from games.cinco_dados.contract import (
    AskHint,
    Event,
    FiveAlike,
    Hinted,
    Intent,
    Locked,
    Position,
    Rolled,
    Scored,
    ToggleLock,
)
from games.cinco_dados.game import Variant
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import card, look, sidebar, tray
from games.cinco_dados.screens.cursor import ROLL, Cursor, names_roll
from games.cinco_dados.screens.hints import Hint
from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import BLUE, GOLD, PLAYERS
from games.console.drawing.geometry import Rect
from games.console.drawing.particles import Particles
from games.console.input.presses import Action, Device, Instruction, Press
from games.console.screen import Screen
from games.console.timeline import Moment
from games.core.contract import RefusalError
from games.core.language import N_, _
from games.core.players import Player
from games.core.session import Session

DiceSession = Session[Intent, Position, Event]

TUNE = "cinco-dados"
FANFARE_FRAMES, LOGO_DROP_FRAMES = 32, 4
SCORE_FRAMES = 9
EXTRA_BONUS_PLATE = card.AREA.middle(110, 19).moved(0, 42)
# What a turn must gain to be worth a smirk, and a fanfare.
GOOD_GAIN, GREAT_GAIN = 24, 35


class Tempo(NamedTuple):
    """How another player's turn is shown, in frames."""

    thought: int  # Before each roll, and before a box is chosen.
    tumble: tuple[int, int]
    box: int  # With the cursor on the box.
    score: int


UNHURRIED = Tempo(6, tray.TUMBLE, 12, SCORE_FRAMES)


class DiceScreen(Screen):
    tune: str | None = TUNE
    corner_icon = "pause"
    offers_hints = True
    roll_label = N_("ROLL")
    tempo = UNHURRIED  # A computer here moves in no time, and must be slowed.

    def __init__(self, console: Console, session: DiceSession, players: Sequence[Player]) -> None:
        super().__init__(console)
        self.session, self.players = session, players
        first = session.receive(session.seats[0])
        assert first, "a session begins with an update"
        self.cursor = Cursor(console, first.view, self._send_or_follow_hint)
        self.tray, self.sparks = tray.Tray(), Particles()
        self.hint: Hint | None = None
        self._hint_followed = False
        self.mood: portrait.Mood = "calm"
        self.scored: Scored | None = None  # Whoever has just scored is shown a little longer.
        self.score_line = ""  # Of the last box that was filled, until the next roll of ours.
        self._celebrating = False
        self.hurried = False
        self._was_ready = True
        self._rest_cursor()

    def open_menu(self) -> None:
        """What Esc does. A demo has no menu."""

    def show_result(self) -> None:
        self.finished = True

    @property
    def position(self) -> Position:
        """The position that is shown, which may be behind the session's."""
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
        return not self.is_ready

    @property
    def is_ready(self) -> bool:
        """Whether a press can be a move. A score that is still being shown does not hold it up."""
        return not (self.waits_for_others or self.tray.airborne or self._celebrating)

    def is_final(self, press: Press) -> bool:
        return self.is_ready and (self.cursor.rolls(press) or self.fills_for_good(press))

    def fills_for_good(self, press: Press) -> bool:
        return self.cursor.fills(press)

    def tap_areas(self) -> list[Rect]:
        return [*map(card.row_area, Box), *tray.SLOTS, sidebar.ROLL, sidebar.HINT_BUTTON]

    def on(self, press: Press) -> bool:
        if press.leaves and self.cursor.confirming_zero:
            self.cursor.confirming_zero = False
            self.console.audio.effect("back")
        elif press.leaves and not self.position.game.over:
            self.open_menu()
        elif self.is_ready:
            if press.action is not Action.POINT:
                self.timeline.skip()
            return self.cursor.on(press)
        elif press.action is Action.POINT:
            return False
        elif self.waits_for_others:
            hurries = press.proceeds or press.leaves or names_roll(press)
            self.hurried = self.hurried or hurries
            return hurries
        else:
            return self._on_while_rolling(press)
        return True

    def _on_while_rolling(self, press: Press) -> bool:
        """Any press settles the dice. One that locks a die or picks a box does that too."""
        die = tray.die_at(press.at)
        has_settled = die is not None and die not in self.tray.airborne
        is_aimed = has_settled or card.box_at(press.at) is not None
        only_skips = names_roll(press) or (press.proceeds and (self._celebrating or not is_aimed))
        self.timeline.skip()
        self.console.audio.effect("clack")
        return only_skips or self.cursor.on(press)

    def _send_or_follow_hint(self, intent: Intent) -> None:
        if isinstance(intent, AskHint) and self.hint:
            self.follow_hint()
        else:
            self.send(intent)

    def follow_hint(self) -> None:
        if self.hint is None:
            return
        self.console.audio.effect("move")
        self._hint_followed = True
        self.cursor.put(ROLL, self.hint.choice if isinstance(self.hint.choice, Box) else None)
        if self.cursor.box is None:
            for place in sorted(self.hint.places(self.position) ^ self.position.locked):
                self.send(ToggleLock(place))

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
        if self.hurried:
            self.timeline.skip()
        if self.position.game.over and not self.timeline.busy:
            self.show_result()
        elif not self.timeline.busy:
            self.let_others_play()
        if self.is_ready and not self._was_ready:
            self.hurried = False
            self.console.guard.note_change()
        self._was_ready = self.is_ready

    def let_others_play(self) -> None:
        self.session.poll()
        self.show_next_update()

    def show_next_update(self) -> None:
        update = self.session.receive(self.session.seats[0])
        if update is None:
            return
        tempo = self.tempo if self.waits_for_others else UNHURRIED
        if self.waits_for_others:
            self._mime(update.events)
        self.timeline.then(partial(self._move_to, update.view))
        for event in update.events:
            self._animate(event, tempo)
        if not update.events:
            self.hint, self.score_line = None, ""
            self.timeline.then(self._rest_cursor)

    def _move_to(self, position: Position) -> None:
        self.cursor.position = position

    def _mime(self, events: Sequence[Event]) -> None:
        """Move the cursor for another player, at a pace that can be followed."""
        frames = self.tempo.thought
        for event in events:
            if isinstance(event, Locked):
                self.timeline.hold(frames // 3)
                self.timeline.then(partial(self.cursor.put, event.place))
            elif isinstance(event, Rolled):
                self.timeline.hold(frames)
                self.timeline.then(partial(self.cursor.put, ROLL))
            elif isinstance(event, Scored):
                self.timeline.hold(frames)
                self.timeline.then(partial(self.cursor.put, ROLL, event.box))
                self.timeline.sound("move")
                self.timeline.hold(self.tempo.box)

    def _animate(self, event: Event, tempo: Tempo) -> None:
        timeline = self.timeline
        match event:
            case Locked(_place, locked):
                timeline.sound("lock" if locked else "unlock")
            case Hinted(seat) if seat in self.session.seats:
                timeline.then(self._show_hint)
                timeline.sound("hint")
            case Rolled():
                self.hint, self.mood = None, "calm"
                if not self.waits_for_others:
                    self.score_line = ""
                if self.position.game.variant is not Variant.REAL:
                    self.tray.throw(timeline, event, tempo.tumble)
                timeline.then(self._rest_cursor)
            case FiveAlike(extra_bonus):
                timeline.then(self._begin_celebrating)
                timeline.flourish(LOGO_DROP_FRAMES, _draw_falling_logo)
                timeline.hold(FANFARE_FRAMES, partial(_draw_fanfare, extra_bonus))
                timeline.then(self._stop_celebrating)
            case Scored():
                timeline.then(partial(self._show_score, event))
                timeline.sound(_score_sound(event.gain))
                timeline.hold(tempo.score)
                timeline.then(self._show_next_player)

    def _show_hint(self) -> None:
        game = self.position.game
        if game.dice:
            self.hint, self._hint_followed = Hint(game), False

    def _rest_cursor(self) -> None:
        """Place the cursor. After a roll it avoids ROLL, so a stray press cannot roll again."""
        game = self.position.game
        if not game.dice:
            self.cursor.put(ROLL)
        elif self.waits_for_others:
            return
        elif not game.rolls_left or game.variant is Variant.REAL:
            self.cursor.put(self.cursor.place, self.cursor.richest_box)
        else:
            self.cursor.put(min({*range(ROLL)} - self.position.locked, default=0))

    def _begin_celebrating(self) -> None:
        self._celebrating, self.mood, self.tune = True, "smug", None
        self.console.audio.jingle("victory")
        for slot in tray.SLOTS:
            self.sparks.burst(slot.center, GOLD, speed=10)

    def _stop_celebrating(self) -> None:
        self._celebrating, self.tune = False, TUNE

    def _show_score(self, scored: Scored) -> None:
        self.scored, self.hint, self.mood = scored, None, _mood_after(scored.gain)
        self.cursor.put(ROLL)
        cell = card.cell_area(scored.box, scored.seat, len(self.players))
        self.sparks.burst(cell.center, PLAYERS[scored.seat], min(scored.gain, 50), speed=5)
        box, name = look.label(scored.box), self.players[scored.seat].name
        self.score_line = _(
            "{name} scored {points} in {box}", name=name, points=scored.points, box=box
        )
        if len(self.players) == 1:
            self.score_line = _("You scored {points} in {box}", points=scored.points, box=box)

    def _show_next_player(self) -> None:
        self.scored, self.mood = None, "calm"

    def draw(self) -> None:
        game, hint = self.position.game, self.hint
        shown = self.scored.seat if self.scored else game.seat
        names = [player.name for player in self.players]
        look.felt()
        card.draw(game, names, shown, self.cursor.box, previews=not self.tray.airborne)
        if hint and isinstance(hint.choice, Box):
            for margin in (0, 1):
                paint.outline(card.row_area(hint.choice).inset(margin - 1), BLUE)
        if hint:
            sidebar.draw_hint(hint)
        else:
            sidebar.draw_player(self.players[shown], PLAYERS[shown], game, self.mood)
        self.draw_tray()
        self.timeline.draw()
        self.sparks.draw()

    def draw_tray(self) -> None:
        game, device = self.position.game, self.console.device
        is_ours, is_real = not self.waits_for_others, game.variant is Variant.REAL
        place = self.cursor.place if self.cursor.box is None else None
        self.tray.draw(
            game.dice,
            frozenset() if is_real else self.position.locked,
            place,
            self.hint.places(self.position) if self.hint else frozenset(),
            self.decor_frame if self._celebrating else 0,
            numbered=bool(
                game.dice
                and game.rolls_left
                and is_ours
                and not is_real
                and device is Device.KEYBOARD
            ),
        )
        if game.dice and self.offers_hints and is_ours:
            sidebar.draw_hint_button(device)
        label, is_live = _(self.roll_label), self.is_ready and not self.console.guard.is_too_soon
        sidebar.draw_roll_button(
            label, selected=place == ROLL, usable=is_live and game.rolls_left > 0
        )

    def instruction(self) -> Instruction:
        game = self.position.game
        if game.over:
            return Instruction.always(self.score_line)
        if self.waits_for_others:
            return self.waiting_instruction().with_line_above(self.score_line)
        if not game.dice:
            return self.cursor.instruction().with_line_above(self.score_line)
        if self._celebrating:
            return Instruction(
                _("Cinco Dados! Press {confirm} to skip"), _("Cinco Dados! Tap to skip")
            )
        if self.timeline.busy:
            return Instruction(_("Rolling… Press {confirm} to skip"), _("Rolling… Tap to skip"))
        if self.hint and not (self._hint_followed or self.cursor.confirming_zero):
            how = Instruction.always(_("Roll now, with the locks as they are."))
            if what := self.hint.what_to_do(self.position):
                how = Instruction(
                    _("{move} {hint} does that", move=what),
                    _("{move} Tap Hint to do that", move=what),
                )
            return Instruction(*(f"{line}\n{self.hint.runner_up()}" for line in how))
        return self.cursor.instruction()

    def waiting_instruction(self) -> Instruction:
        name = self.players[self.position.game.seat].name
        return Instruction(
            _("{name} is playing. Press {confirm} to hurry", name=name),
            _("{name} is playing. Tap to hurry", name=name),
        )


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
