"""The review of a finished game: winning chances, and each step as its player saw it."""

from collections.abc import Callable
from itertools import pairwise

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import INK, LIME, MIST, PALE, WHITE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option
from games.core.language import N_, _
from games.core.record import Record
from games.core.replay import Replay
from games.core.thinking import Thinking, advance, in_frames
from games.rps_battle.coach import HOPELESS, Fault, Judgement, Review
from games.rps_battle.contract import GAME
from games.rps_battle.pieces import MODES
from games.rps_battle.screens import board
from games.rps_battle.screens.board import Board
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.screens.replay import BattleReplay

FIELD = board.FIELD._replace(x=7, w=7 * board.SQUARE)
HEADLINE = Rect(3, 1, 176, 15)
GRAPH_PLATE, _GAP, WORDS, MENU = Rect(182, 1, 137, 170).rows(47, 1, 46, REST)
GRAPH = GRAPH_PLATE.inset(4)
FAULTS = {
    Fault.LEFT_KING_OPEN: N_("This left the King open."),
    Fault.BAD_ODDS: N_("This attacked at bad odds: {odds}."),
    Fault.GAVE_PIECE_AWAY: N_("This gave a piece away."),
    Fault.MISSED_KING: N_("This missed a try at their King."),
    Fault.MISSED_PIECE: N_("This let an enemy off."),
    Fault.LOST_GROUND: N_("This weakened the position."),
}
SOUND = 0.02  # The most that a sound move costs.


class ReviewScreen(MenuScreen):
    def __init__(
        self, console: Console, record: Record, play_on: Callable[[Record, int, str | None], None]
    ) -> None:
        """`play_on` is given the game so far, our seat, and the rival if it was a computer."""
        super().__init__(console, Menu(console))
        self.record, self.play_on, self.names = record, play_on, PlayerNames.of(record.setup)
        controls: list[Control] = [
            Option("move", _("Move"), lambda: str(self.at + 1), self._step),
            Button("turning-point", _("Next turning point"), self._next_turning_point),
            Button(
                "replay", _("Replay"), self._replay, _("Watch from here, with every piece showing.")
            ),
            Button(
                "play-on",
                _("Play on from here"),
                self._play_on,
                _("Against the computer, as practice."),
            ),
        ]
        if self.names.you is None:
            controls.append(
                Button("other-side", _("The other side"), lambda: self._begin(1 - self.review.seat))
            )
        height = min(MENU.h // len(controls), 20)
        self.menu.replace_controls(
            controls, MENU.moved(0, 1).first_row(height).stacked(len(controls), gap=0)
        )
        self._begin(self.names.you or 0)

    def _begin(self, seat: int) -> None:
        self.review, self.at = Review(self.record, seat), 0
        self.board = Board(MODES[self.record.setup.options["mode"]], seat, FIELD)
        self._work: Thinking[None] | None = in_frames(self.review.work(), seconds=0.025)

    @property
    def judgement(self) -> Judgement | None:
        judged = self.review.judgements
        return judged[self.at] if self.at < len(judged) else None

    def _step(self, steps: int) -> None:
        self.at = (self.at + steps) % max(len(self.review.turns), 1)

    def _next_turning_point(self) -> None:
        if points := self.review.turning_points:
            self.at = next((at for at in points if at > self.at), points[0])
        elif self._work:
            self.console.complain(_("The coach is thinking…"))
        else:
            self.console.complain(_("The coach found no costly move"))

    def _replay(self) -> None:
        try:
            replay = Replay(GAME, self.record)
        except ValueError:
            self.console.complain(_("This game cannot be replayed"))
            return
        at = replay.position_after(self.review.turns[self.at].moves_before) if self.at else 0
        self.console.push(BattleReplay(self.console, replay, self.review.seat, self.names, at))

    def _play_on(self) -> None:
        if self.review.turns:
            so_far = self.review.game_before(self.review.turns[self.at])
            self.play_on(so_far, self.review.seat, self.names.computer)

    def on(self, press: Press) -> bool:
        if press.action is Action.TAP and press.at and GRAPH_PLATE.holds(press.at):
            x = press.at[0]
            self.at = min(
                range(len(self.review.turns)), key=lambda at: abs(self._x(at) - x), default=0
            )
            self.console.audio.effect("page")
            return True
        if press.action in (Action.LEFT, Action.RIGHT):
            self.menu.selected = "move"
        return super().on(press)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), GRAPH_PLATE]

    def update(self) -> None:
        super().update()
        try:
            done = self._work and advance(self._work)
        except ValueError:  # A record from the history or a server is not taken on trust.
            self._give_up(_("This game cannot be replayed"))
            return
        if done:
            self._work = None
            if not self.review.turns:
                self._give_up(_("No move was made, so there is nothing to review"))

    def _give_up(self, reason: str) -> None:
        self.console.pop()
        self.console.complain(reason)

    def draw(self) -> None:
        board.battlefield()
        seat = self.review.seat
        paint.panel(HEADLINE, RAMPS[seat].mid)
        text.center(
            self.names.say(seat, N_("What you knew then"), N_("What {name} knew then")), HEADLINE
        )
        self.board.draw_ground()
        if self.review.turns:
            turn = self.review.turns[self.at]
            self.board.draw_pieces(turn.view.board)
            self.board.draw_arrow(turn.played, WHITE)
            if self.judgement and self.judgement.fault:
                self.board.draw_arrow(self.judgement.best, LIME)
        self._draw_graph()
        self._draw_words()
        self.menu.draw()

    def _x(self, at: int) -> int:
        return GRAPH.x + at * (GRAPH.w - 1) // max(len(self.review.turns) - 1, 1)

    def _draw_graph(self) -> None:
        paint.panel(GRAPH_PLATE)
        for half, seat in zip(
            GRAPH.rows(REST, REST), (self.review.seat, 1 - self.review.seat), strict=True
        ):
            paint.fill(half, RAMPS[seat].shadow)
        paint.fill(Rect(self._x(self.at), GRAPH.y, 1, GRAPH.h), YELLOW)
        points = [
            (self._x(at), GRAPH.y + round((1 - each.chance) * (GRAPH.h - 1)))
            for at, each in enumerate(self.review.judgements)
        ]
        for start, end in pairwise(points):
            paint.line(start, end, WHITE)
        for at in self.review.turning_points:
            paint.disc(points[at], 3, INK)
            paint.disc(points[at], 2, LIME)

    def _draw_words(self) -> None:
        paint.panel(WORDS)
        first, rest = WORDS.inset(5, 3).rows(12, REST)
        judgement = self.judgement
        if judgement is None:
            text.paragraph(_("The coach is thinking…"), WORDS.inset(5), MIST, centered=True)
            return
        text.left(_("Winning chance"), first, MIST)
        text.right(f"{judgement.chance:.0%}", first, YELLOW)
        left = f"{judgement.chance - judgement.cost:.0%}"
        if judgement.fault:
            odds = f"{judgement.odds or 0:.0%}"
            why = _(FAULTS[judgement.fault], odds=odds)
            fall = _("The chance fell to {chance}.", chance=left)
            verdict = f"{why}\n{fall}"
        elif judgement.best == self.review.turns[self.at].played:
            verdict = _("The coach would have made the same move.")
        elif judgement.odds is not None and judgement.odds < HOPELESS:
            verdict = _("This attack could not win, though it cost little here.")
        elif judgement.cost > SOUND:
            verdict = _("There was a better move, but this one cost little.")
        else:
            verdict = _("A sound move.")
        text.paragraph(verdict, rest.moved(0, 1), PALE)

    def instruction(self) -> Instruction:
        how = Instruction(
            _("←/→ step through the moves; ↑/↓ choose a button"), _("Tap the graph, or a button")
        )
        remark = _("Green dots on the graph are the turning points.")
        if self.judgement and self.judgement.fault:
            remark = _("White is the move that was played. Green was better.")
        return how.with_line_above(self.menu.about or remark)
