"""The table: it shows a game, and plays the session's events on the timeline."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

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
from games.cinco_dados.game import Game, Variant
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import buttons, card, look, rail, scoring, tray
from games.cinco_dados.screens.cursor import ROLL, Cursor
from games.cinco_dados.screens.hints import Hint
from games.console.console import Console
from games.console.drawing import motion, paint, portrait
from games.console.drawing.colors import BLUE, GOLD, PLAYERS
from games.console.drawing.geometry import Rect
from games.console.drawing.particles import Particles
from games.console.input.presses import Device
from games.console.screen import Screen
from games.console.timeline import Timeline
from games.core.language import N_, _
from games.core.players import Player
from games.core.session import Session

DiceSession = Session[Intent, Position, Event]

FANFARE_FRAMES, LOGO_DROP_FRAMES = 32, 4
OCCASION_FRAMES = 18
CLOSE_ROUNDS, CLOSE_GAP = 3, 30  # A game is close in its last rounds, within this many points.


class Tempo(NamedTuple):
    """How another player's turn is shown, in frames."""

    thought: int  # Before each roll, and before a box is chosen.
    tumble: tuple[int, int]
    box: int  # With the cursor on the box.
    score: int


UNHURRIED = Tempo(6, tray.TUMBLE, 12, 10)


def tune_for(game: Game) -> str:
    """The first half of a game is played to one tune, and the second to another."""
    totals = sorted(each.total for each in game.cards)
    is_late = game.round > game.rounds - CLOSE_ROUNDS and not game.hides_others
    if is_late and len(totals) > 1 and totals[-1] - totals[-2] <= CLOSE_GAP:
        return "close-game"
    return "cinco-dados" if game.round <= game.rounds // 2 else "after-hours"


class Table(Screen):
    offers_hints = True
    roll_label = N_("ROLL")
    tempo = UNHURRIED  # A computer here moves in no time, and must be slowed.

    def __init__(
        self,
        console: Console,
        session: DiceSession,
        players: Sequence[Player],
        send: Callable[[Intent], None],
    ) -> None:
        super().__init__(console)
        self.session, self.players = session, players
        first = session.receive(session.seats[0])
        assert first, "a session begins with an update"
        self.cursor = Cursor(console, first.view, send)
        self.tray, self.sparks = tray.Tray(), Particles()
        self.occasion = Timeline(console.audio)  # Play goes on beneath it.
        self.hint: Hint | None = None
        self._hint_followed = False
        self.mood: portrait.Mood = "calm"
        self.scored: Scored | None = None  # Whoever has just scored is shown a little longer.
        self.before_score: Game | None = None  # Shown until the points reach their box.
        self.score_line = ""  # Of the last box that was filled, until the next roll of ours.
        self._celebrating = False
        self.tune: str | None = tune_for(first.view.game)
        self._rest_cursor()

    @property
    def has_sheet(self) -> bool:
        """Whether there are more players than the card has columns."""
        return len(self.players) not in card.COLUMN_WIDTHS

    @property
    def shown_seat(self) -> int:
        return self.scored.seat if self.scored else self.position.game.seat

    def update(self) -> None:
        self.tray.update()
        super().update()
        self.occasion.update()
        self.sparks.update()
        if self._celebrating:
            self.sparks.confetti()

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

    def show_next_update(self) -> None:
        update = self.session.receive(self.session.seats[0])
        if update is None:
            return
        tempo = self.tempo if self.waits_for_others else UNHURRIED
        before = self.position.game
        if self.waits_for_others:
            self._mime(update.events)
        self.timeline.then(partial(self._move_to, update.view))
        for event in update.events:
            self._animate(event, tempo, before)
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

    def _animate(self, event: Event, tempo: Tempo, before: Game) -> None:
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
                    self.tray.throw(timeline, event.dice, event.places, tempo.tumble)
                timeline.then(self._rest_cursor)
            case FiveAlike(extra_bonus):
                timeline.then(self._begin_celebrating)
                timeline.flourish(LOGO_DROP_FRAMES, scoring.draw_falling_logo)
                timeline.hold(FANFARE_FRAMES, partial(scoring.draw_five_alike, extra_bonus))
                timeline.then(self._stop_celebrating)
            case Scored():
                self._animate_score(event, tempo, before)

    def _animate_score(self, scored: Scored, tempo: Tempo, before: Game) -> None:
        timeline, flight = self.timeline, tempo.score * 3 // 5
        cell = card.cell_area(scored.box, scored.seat, len(self.players))
        timeline.then(partial(self._show_score, scored, before))
        timeline.sound(scoring.sound_of(before, scored))
        timeline.flourish(flight, partial(scoring.draw_flight, before.dice, scored, cell.center))
        timeline.then(partial(self._land_score, scored, before, cell))
        timeline.hold(tempo.score - motion.unless_reduced(flight))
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
        self._celebrating, self.tune = False, tune_for(self.position.game)

    def _show_score(self, scored: Scored, before: Game) -> None:
        self.scored, self.hint, self.before_score = scored, None, before
        self.cursor.put(ROLL)
        box, name = look.label(scored.box), self.players[scored.seat].name
        self.score_line = _(
            "{name} scored {points} in {box}", name=name, points=scored.points, box=box
        )
        if len(self.players) == 1:
            self.score_line = _("You scored {points} in {box}", points=scored.points, box=box)

    def _land_score(self, scored: Scored, before: Game, cell: Rect) -> None:
        self.before_score, self.mood = None, scoring.mood_after(scored)
        self.sparks.burst(cell.center, PLAYERS[scored.seat], min(scored.gain, 50), speed=5)
        if banner := scoring.occasion(before, scored):
            self.occasion.cancel()
            self.occasion.hold(OCCASION_FRAMES, banner)
            self.sparks.burst(scoring.RIBBON.center, GOLD, 40, speed=12)

    def _show_next_player(self) -> None:
        self.scored, self.mood = None, "calm"
        if self.tune != "close-game":  # Or it would come and go with each box.
            self.tune = tune_for(self.position.game)

    def draw(self) -> None:
        game, hint, shown = self.before_score or self.position.game, self.hint, self.shown_seat
        names = [player.name for player in self.players]
        look.felt()
        previews = not (self.tray.airborne or self.scored)
        card.draw(game, names, shown, self.cursor.box, previews=previews)
        if hint and isinstance(hint.choice, Box):
            for margin in (0, 1):
                paint.outline(card.row_area(hint.choice).inset(margin - 1), BLUE)
        if hint:
            rail.draw_hint(hint)
        else:
            self.draw_rail(game)
        if self.has_sheet and not hint:
            rail.draw_sheet_button(self.console.device)
        self.draw_tray()
        self.occasion.draw()
        self.timeline.draw()
        self.sparks.draw()

    def draw_rail(self, game: Game) -> None:
        rail.draw(game, self.players, self.shown_seat, self.mood)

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
            buttons.draw_hint(device)
        label, is_live = _(self.roll_label), self.is_ready and not self.console.guard.is_too_soon
        buttons.draw_roll(
            label, game.rolls_left, selected=place == ROLL, usable=is_live and game.rolls_left > 0
        )
