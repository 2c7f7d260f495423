"""The review: how much of each player's score was luck, and how much was decisions."""

from games.cinco_dados.contract import rolls_and_boxes, variant_of
from games.cinco_dados.game import ROLLS_PER_TURN
from games.cinco_dados.review import Review, reviewing
from games.cinco_dados.screens import look
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import DUSK, LIME, MIST, PALE, PLAYERS, SALMON, SKY, STEEL, YELLOW
from games.console.drawing.geometry import REST, Rect, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.core.language import _
from games.core.record import Record
from games.core.thinking import advance

BALANCE = centered(27, 304, 58)
MISTAKES = centered(88, 304, 81)
GROWING_FRAMES = 4
SECONDS_PER_FRAME = 0.02
SHORTEST_SCALE = 400  # In tenths of a point, what half of a bar stands for at least.


class ReviewPage(Screen):
    def __init__(self, console: Console, record: Record, first: int = 0) -> None:
        super().__init__(console)
        self.record = record
        self.last = (first - 1) % len(record.setup.players)
        self._show(first)

    @property
    def animating(self) -> bool:
        return False  # The bars grow too briefly to be worth skipping.

    def _show(self, seat: int) -> None:
        players = len(self.record.setup.players)
        self.seat = seat % players
        self.review: Review | None = None
        moves, variant = rolls_and_boxes(self.record), variant_of(self.record.setup)
        self._reviewing = reviewing(players, moves, self.seat, variant)
        self.timeline.cancel()

    def update(self) -> None:
        super().update()
        if self.review is None and (done := advance(self._reviewing, SECONDS_PER_FRAME)):
            self.review = found = done.answer
            self.timeline.flourish(
                GROWING_FRAMES, lambda moment: _draw_bars(found, moment.tween(0, 100))
            )

    def on(self, press: Press) -> bool:
        players = len(self.record.setup.players)
        if press.leaves or (press.proceeds and self.seat == self.last):
            self.console.back()
        elif players > 1 and (press.proceeds or press.action in (Action.LEFT, Action.RIGHT)):
            self.console.audio.effect("page")
            self._show(self.seat + (-1 if press.action is Action.LEFT else 1))
        else:
            return False
        return True

    def draw(self) -> None:
        heading = _("Review: {name}", name=self.record.setup.players[self.seat].name)
        look.page(
            heading if len(self.record.setup.players) > 1 else _("Review"), PLAYERS[self.seat]
        )
        paint.panel(BALANCE)
        paint.panel(MISTAKES)
        if self.review is None:
            return
        _draw_balance(self.review)
        if self.timeline.busy:
            self.timeline.draw()
        else:
            _draw_bars(self.review, 100)
        _draw_mistakes(self.review)

    def instruction(self) -> Instruction:
        if len(self.record.setup.players) == 1:
            return Instruction(_("Press {confirm} to return to the summary"), _("Tap to go back"))
        tap = _("Tap to go back") if self.seat == self.last else _("Tap for the next player")
        return Instruction(_("Change player with ←/→, or go back with {back}"), tap)


def _draw_balance(review: Review) -> None:
    par, luck, decisions = review.par, review.luck, review.decisions
    lines = (
        (_("Best play averages"), f"{par / 10:.1f}", YELLOW),
        (_("Luck"), f"{luck / 10:+.1f}", _color_of(luck)),
        (_("Decisions"), f"{decisions / 10:+.1f}", _color_of(decisions)),
        (_("Final score"), f"{(par + luck + decisions) / 10:.1f}", YELLOW),
    )
    for (label, value, color), (label_area, value_area, _bar) in zip(
        lines, _balance_rows(), strict=True
    ):
        text.left(label, label_area, PALE)
        text.right(value, value_area, color)


def _draw_bars(review: Review, percent: int) -> None:
    changes = review.luck, review.decisions
    scale = max(SHORTEST_SCALE, *map(abs, changes))
    for tenths, (_label, _value, area) in zip(changes, _balance_rows()[1:3], strict=True):
        track = area.inset(0, 2).middle(area.w - 12, 7).moved(6, 0)
        zero, length = track.center[0], round(abs(tenths) / scale * track.w / 2 * percent / 100)
        paint.fill(track, DUSK)
        paint.fill(
            Rect(zero - length if tenths < 0 else zero, track.y, length, track.h),
            _color_of(tenths),
        )
        paint.fill(Rect(zero, area.y, 1, area.h), MIST)


def _draw_mistakes(review: Review) -> None:
    if not review.costliest:
        text.center(_("Not one decision could have been better. Flawless!"), MISTAKES, LIME)
        return
    header, *rows = MISTAKES.inset(3).rows(13, 20, 20, 20)
    position, played, better, cost = _mistake_columns(header)
    text.left(_("Costliest decisions"), position, YELLOW)
    text.left(_("Played"), played, YELLOW)
    text.left(_("Better"), better, YELLOW)
    text.right(_("Cost"), cost, YELLOW)
    for at, (mistake, row) in enumerate(zip(review.costliest, rows, strict=False)):
        if at % 2 == 0:
            paint.fill(row, DUSK)
        position, played, better, cost = _mistake_columns(row)
        when, dice = position.columns(46, REST)
        round_line, roll_line = when.inset(0, 1).rows(REST, REST)
        text.left(_("Round {number}", number=mistake.round), round_line, MIST)
        text.left(_("roll {number}", number=ROLLS_PER_TURN - mistake.rolls_left), roll_line, STEEL)
        look.small_dice(tuple(sorted(mistake.dice)), dice)
        look.choice(mistake.played, played, PALE)
        look.choice(mistake.better, better, SKY)
        text.right(f"{mistake.cost:.1f}", cost, SALMON)


def _color_of(tenths: int) -> int:
    return LIME if tenths >= 0 else SALMON


def _balance_rows() -> list[list[Rect]]:
    return [row.columns(92, 32, REST) for row in BALANCE.inset(8, 5).rows(REST, REST, REST, REST)]


def _mistake_columns(row: Rect) -> list[Rect]:
    return row.inset(5, 0).columns(106, 78, 78, REST)
