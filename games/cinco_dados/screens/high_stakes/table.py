"""A table of a run: rolling, choosing a box, and the count."""

from collections import Counter
from functools import partial

from games.cinco_dados.high_stakes import scoring
from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.dice import WILD
from games.cinco_dados.high_stakes.odds import Odds
from games.cinco_dados.high_stakes.run import Phase, Run
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.rules import Box, Dice
from games.cinco_dados.screens import buttons, tray
from games.cinco_dados.screens.cursor import ROLL, across_from, digit_of, names_roll
from games.cinco_dados.screens.high_stakes import card, counter, look, news
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, INK, WHITE
from games.console.drawing.geometry import Rect
from games.console.drawing.particles import Particles
from games.console.input.presses import DIRECTIONS, Action, Device, Instruction, Press
from games.console.screen import Screen
from games.console.widgets.menu import draw_button, stepped
from games.core.language import _
from games.core.thinking import Thinking, advance
from games.play.listing import UnderWay

ODDS_SECONDS = 0.01  # Of each frame, until they are known.


class TableScreen(Screen):
    corner_icon = "pause"

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.console)
        self.playing, run = playing, playing.run
        self.tune = "high-stakes" if run.boss is NOBODY else "close-game"
        self.tray, self.sparks = tray.Tray(), Particles()
        self.counted: Run | None = None  # The run before a box, while its score is counted.
        self.last: Filled | None = None
        self.place, self._is_armed = ROLL, False  # An armed box is filled by the next press.
        self.box: Box | None = None
        self.odds = Odds(run.dice, run.boss)
        most_rolls = (
            run.rolls_made + run.rolls_left + sum(held.charm.rolls for held in run.charms[:1])
        )
        self._work: Thinking[None] | None = self.odds.working_out(most_rolls - 1)
        self._scored: tuple[Run, scoring.Scores] | None = None
        self._rest_cursor()

    @property
    def run(self) -> Run:
        return self.counted or self.playing.run

    def scores(self) -> scoring.Scores:
        if self._scored is None or self._scored[0] is not self.run:
            self._scored = self.run, scoring.on_the_table(self.run)
        return self._scored[1]

    def under_way(self) -> UnderWay | None:
        return None if self.playing.run.is_over else UnderWay(self.playing.session.record)

    def _put(self, place: int, box: Box | None = None) -> None:
        self.place, self.box, self._is_armed = place, box, False

    def _richest_box(self) -> Box:
        return max(self.run.open_boxes, key=lambda box: self.scores().scores[0, box])

    def _rest_cursor(self) -> None:
        """After a roll it avoids ROLL, so that a stray press cannot roll again."""
        run = self.run
        if not run.throw:
            self._put(ROLL)
        elif not run.rolls_left:
            self._put(ROLL, self._richest_box())
        else:
            self._put(min({*range(ROLL)} - run.locked, default=0))

    def tap_areas(self) -> list[Rect]:
        return [*card.ROWS.values(), *tray.SLOTS, buttons.ROLL, buttons.HINT_BUTTON, look.CHARM_ROW]

    def is_final(self, press: Press) -> bool:
        if self.timeline.busy:
            return names_roll(press)
        if press.action is Action.TAP and card.box_at(press.at) is not None:
            return self._is_armed
        is_on_a_die = self.box is None and self.place != ROLL
        return names_roll(press) or (press.action is Action.CONFIRM and not is_on_a_die)

    def on(self, press: Press) -> bool:
        if self.timeline.busy:
            if press.action is Action.POINT:
                return False
            was_counting, die = self.counted is not None, tray.die_at(press.at)
            is_aimed = die is not None and die not in self.tray.airborne
            self.timeline.skip()
            if names_roll(press) and not was_counting:
                return True
            if press.proceeds and not (is_aimed or names_roll(press)):
                return True
        if self.run.phase is not Phase.TABLE:
            return True
        if press.leaves:
            self.playing.open_menu(self)
        elif press.action is Action.TAP and buttons.HINT_BUTTON.holds(press.at):
            self.playing.show_build()
        elif names_roll(press):
            self._roll()
        elif not self.playing.shows_build_for(press):
            return self._point(press) if press.at else self._on_key(press)
        return True

    def _on_key(self, press: Press) -> bool:
        if press.action is Action.CONFIRM and self.box is not None:
            self._fill(self.box)
        elif press.action is Action.CONFIRM:
            self._roll() if self.place == ROLL else self._lock(self.place)
        elif not self.run.throw:
            return False
        elif 1 <= digit_of(press) <= ROLL:
            if self._lock(digit_of(press) - 1):
                self._put(ROLL)
        elif press.action in DIRECTIONS:
            self._move(*DIRECTIONS[press.action])
        else:
            return False
        return True

    def _move(self, across: int, down: int) -> None:
        """The arrows work as at the ordinary table."""
        self.console.audio.effect("move")
        box, choices = self.box, self.run.open_boxes
        if box is None:
            self._put((self.place + across) % (ROLL + 1), self._richest_box() if down else None)
        elif across and self.run.rolls_left:
            self._put(self.place)
        elif across:
            self._put(self.place, across_from(box, choices))
        else:
            self._put(self.place, stepped(choices, box, down))

    def _point(self, press: Press) -> bool:
        box, die, is_tap = card.box_at(press.at), tray.die_at(press.at), press.action is Action.TAP
        if not self.run.throw:
            return False
        if die is not None and self.run.rolls_left:
            self._put(die)
            if is_tap:
                self._lock(die)
        elif box is None or box not in self.run.open_boxes:
            return False
        elif is_tap and box is self.box and self._is_armed:
            self._fill(box)
        elif is_tap or box is not self.box:
            self._put(self.place, box)
            self._is_armed = is_tap
            self.console.audio.effect("toggle" if is_tap else "move")
        return True

    def _lock(self, place: int) -> bool:
        if is_done := self.playing.send(f"lock {place}") is not None:
            self.console.audio.effect("lock" if place in self.run.locked else "unlock")
        return is_done

    def _roll(self) -> None:
        places = sorted({*range(ROLL)} - self.run.locked)
        if not places:
            self._put(ROLL, self._richest_box())
        elif self.playing.send("roll") is not None:
            self.last = None
            self._put(ROLL)
            self.tray.throw(self.timeline, self._numbers(), places, tray.TUMBLE)
            self.timeline.then(self._rest_cursor)

    def _fill(self, box: Box) -> None:
        if not (self._is_armed or self.scores().scores[0, box]):
            self._is_armed = True
            self.console.audio.effect("query")
            return
        before = self.run
        for filled in self.playing.send(f"fill {box.key}") or ():
            self.counted = before
            counter.count(self.timeline, box, filled.tally)
            self.timeline.sound(_sound_of(filled.tally.score, before.target))
            self.timeline.hold(counter.TOTAL_FRAMES, partial(counter.draw_total, filled.tally))
            self.timeline.then(partial(self._finish_count, filled))

    def _finish_count(self, filled: Filled) -> None:
        self.counted, self.last = None, filled
        share = min(filled.tally.score / self.run.target, 1)
        if self.run.phase is Phase.TABLE:  # Under a dialog they would hang in the air.
            self.sparks.burst(look.GOAL.center, GOLD, round(50 * share), speed=8)
        self._put(ROLL)

    def update_background(self) -> None:
        self.playing.leave_if_overtaken(self)
        if self._work and advance(self._work, ODDS_SECONDS):
            self._work = None

    def update(self) -> None:
        was_busy = self.timeline.busy
        self.tray.update()
        super().update()
        if was_busy and not self.timeline.busy:  # A press that was meant to skip may be on its way.
            self.console.guard.note_change()
        self.sparks.update()
        if self.age == 1:
            news.introduce(self.playing)
        if self.timeline.busy:
            return
        if self.run.phase is Phase.CLEARED:
            news.pay_out(self.playing, self.last)
        elif self.run.is_over:
            self.playing.go_on()

    def _numbers(self) -> tuple[int, ...]:
        return tuple(face.number for face in self.run.faces)

    def draw(self) -> None:
        run, is_settled = self.run, bool(self.run.throw) and not self.tray.airborne
        scores = [int(each) for each in self.scores().scores[0]] if is_settled else None
        tally = self.scores().tally(self.box) if is_settled and self.box is not None else None
        shows_odds = is_settled and not self.counted
        odds = self.odds.of(run.throw, run.locked, run.rolls_left) if shows_odds else None
        look.backdrop()
        card.draw(run, self.box, scores, odds)
        sources = [step.source for step in tally.steps] if tally and not self.counted else []
        look.draw_charms(run, [each for each in sources if isinstance(each, int)])
        if not self.counted:  # Else the timeline draws it.
            counter.draw(*((tally.points, tally.mult) if tally else ()))
        look.draw_side(run, run.score)
        self._draw_dice()
        if tally:
            self._draw_wild_numbers(tally.numbers)
        self.timeline.draw()
        self.sparks.draw()

    def _draw_dice(self) -> None:
        run, device = self.run, self.console.device
        place = self.place if self.box is None else None
        self.tray.gilded = [at for at, face in enumerate(run.faces) if face.is_gilded]
        numbered = bool(run.throw and run.rolls_left) and device is Device.KEYBOARD
        self.tray.draw(self._numbers(), run.locked, place, frozenset(), 0, numbered=numbered)
        usable = run.rolls_left > 0 and not (self.timeline.busy or self.console.guard.is_too_soon)
        buttons.draw_roll(_("ROLL"), run.rolls_left, selected=place == ROLL, usable=usable)
        draw_button(buttons.HINT_BUTTON, _("Charms"), selected=False)

    def _draw_wild_numbers(self, counted_as: Dice) -> None:
        chosen = (Counter(counted_as) - Counter(self._numbers())).elements()
        wilds = (slot for slot, up in zip(tray.SLOTS, self._numbers(), strict=True) if up == WILD)
        for slot, number in zip(wilds, chosen, strict=True):
            paint.disc(slot.center, 6, INK)
            text.center(str(number), slot.moved(1, 1), WHITE)

    def instruction(self) -> Instruction:
        run = self.run
        if self.timeline.busy:
            return Instruction(_("Press {confirm} to skip"), _("Tap to skip"))
        if not run.throw:
            how = Instruction(
                _("{confirm} rolls. {hint} shows your charms"),
                _("Select the ROLL button to roll the dice"),
            )
            return how.with_line_above(news.before_a_roll(run, self.last))
        if self.box is None:
            how = Instruction(
                _("←/→ and {space} lock dice. ↑/↓ cross to the card"),
                _("Tap a die to lock it, or a box to score"),
            )
            return how.with_line_above(
                _("Blue: your chances with these locks. Upper boxes need three.")
            )
        score = int(self.scores().scores[0, self.box])
        how = Instruction(
            _("Choose with ↑/↓ and confirm with {confirm}; ←/→ dice")
            if run.rolls_left
            else _("Choose with ↑/↓ and confirm with {confirm}"),
            _("Tap it again to confirm")
            if self._is_armed
            else _("Tap a box to see its score, and again to confirm"),
        )
        if self._is_armed and not (score or run.boss.least_share):
            return how.with_line_above(_("Are you sure you want to enter a score of 0?"))
        return how.with_line_above(news.about_a_box(run, self.box, score))


def _sound_of(score: int, target: int) -> str:
    if score >= target / 2:
        return "big-score"
    return "score" if score else "page"
