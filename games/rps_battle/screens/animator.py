"""Puts what happened between one view and the next on a timeline: steps, fights and picks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from games.console.drawing import motion, paint, portrait, sprites, text
from games.console.drawing.colors import GOLD, INK, SALMON, WHITE, YELLOW
from games.console.drawing.geometry import REST
from games.console.drawing.particles import Particles
from games.console.timeline import Moment, Timeline
from games.core.language import N_, _
from games.core.session import Update
from games.rps_battle.events import Began, DrawDeclined, Event, Fought, Moved, PicksShown, Skipped
from games.rps_battle.guesses import Guesses
from games.rps_battle.pieces import Kind
from games.rps_battle.rules import Phase
from games.rps_battle.screens.board import (
    FIELD,
    Board,
    draw_base,
    draw_figure,
    has_feet,
    sprite_name,
)
from games.rps_battle.screens.clash import CHARGE, FACE_OFF_FRAMES, Clash
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.screens.words import goal, kind_name
from games.rps_battle.view import Seen, View

RING = FIELD.middle(176, 98)
ANNOUNCEMENT = FIELD.middle(200, 21)
GOAL = FIELD.middle(216, 42)
PUMP = (0, -5, -7, -3)
WALK_FRAMES, OPENED_FRAMES, SETTLED_FRAMES, ANNOUNCEMENT_FRAMES = 3, 7, 10, 21


@dataclass(frozen=True)
class _Duel:
    title: str
    kinds: tuple[Kind, ...]  # By seat.
    winner: int | None

    @property
    def caption(self) -> str:
        if self.winner is None:
            first, second = map(kind_name, self.kinds)
            return _("{first} and {second}: a tie!", first=first, second=second)
        best, worst = self.kinds[self.winner], self.kinds[1 - self.winner]
        if worst is Kind.KING:
            return _("{piece} takes the King", piece=kind_name(best))
        return _("{mine} beats {theirs}", mine=kind_name(best), theirs=kind_name(worst))


class Animator:
    def __init__(self, timeline: Timeline, names: PlayerNames, view: View) -> None:
        self.timeline, self.names = timeline, names
        self.sparks = Particles()
        self.mood: portrait.Mood = "calm"  # The other player's.
        self.guesses = Guesses()
        self.is_board_covered = False
        self._lifted: Seen | None = None
        self._frame = 0
        self.show(view)

    def update(self) -> None:
        self._frame += 1
        self.sparks.update()

    def show(self, view: View) -> None:
        """Cut straight to a view."""
        self.is_board_covered = False
        self.view, self.board, self.pieces = view, Board(view.mode, view.seat), list(view.board)

    def animate(self, update: Update[View, Event]) -> None:
        for event in update.events:
            self._add(event, update.view)
        self.timeline.then(partial(self.show, update.view))

    def draw_board(self, held: int | None = None) -> None:
        self.board.draw_ground()
        if (last := self.view.last_step()) and not self.timeline.busy:
            for square in (last.origin, last.target):
                paint.outline(self.board.place(square).inset(1), RAMPS[last.seat].light)
        if held is not None:
            paint.rounded(self.board.place(held), YELLOW)
        self.board.draw_pieces(self.pieces, self._fidgets() | ({} if held is None else {held: 4}))
        for square, kind in self.guesses.on_board(self.view).items():
            if (piece := self.pieces[square]) and piece.kind is None:
                self.board.draw_guess(square, kind)
        if self.timeline.busy or self.view.result:
            return
        for square in self.view.beside_king():
            self.board.draw_frame(square, SALMON)
            sprites.draw("badge-danger", *self.board.place(square)[:2])
        if tie := self.view.tie:
            for square in (tie.origin, tie.target):
                self.board.draw_frame(square, YELLOW)

    def _fidgets(self) -> dict[int, int]:
        """The side that is to move hops in a wave, which depends on nothing that is hidden."""
        if motion.reduced or self.view.phase is not Phase.PLAY or self.timeline.busy:
            return {}
        return {
            square: 1
            for square, piece in enumerate(self.pieces)
            if piece
            and self.view.awaited[piece.owner]
            and has_feet(piece.kind)
            and (self._frame // 2 - square % self.view.mode.columns) % 14 < 2
        }

    def _add(self, event: Event, after: View) -> None:
        say = self.names.say
        match event:
            case Began(first):
                self.timeline.then(partial(self._set_pieces, after.board))
                coin = say(
                    first, N_("The coin says: you start"), N_("The coin says: {name} starts")
                )
                self._state_goal(coin)
            case Moved(_seat, origin, target):
                self._walk(origin, target, percent=90, lands_on=target)
            case Fought():
                self._fight(event)
            case PicksShown(picks, winner):
                self._duel(_Duel(_("Tie-breaker"), picks, winner), pumps=3)
                if self.view.tie and winner is not None:
                    self.timeline.then(
                        partial(self._remove_loser, self.view.tie, winner, picks[winner])
                    )
            case Skipped(seat):
                self._announce(
                    say(seat, N_("You cannot move: skipped"), N_("{name} cannot move: skipped")),
                    "query",
                )
            case DrawDeclined(seat):
                self._announce(
                    say(seat, N_("You declined the draw"), N_("{name} declined the draw")), "query"
                )

    def _cover_board(self) -> None:
        self.is_board_covered = True

    def _set_pieces(self, pieces: Sequence[Seen | None]) -> None:
        self.pieces = list(pieces)

    def _announce(self, words: str, sound: str) -> None:
        def draw(moment: Moment) -> None:
            paint.panel(ANNOUNCEMENT, GOLD.mid)
            text.center(words, ANNOUNCEMENT, YELLOW)

        self.timeline.then(self._cover_board)
        self.timeline.sound(sound)
        self.timeline.hold(ANNOUNCEMENT_FRAMES, draw)

    def _state_goal(self, coin: str) -> None:
        def draw(moment: Moment) -> None:
            paint.panel(GOAL, GOLD.mid)
            above, below = GOAL.inset(3).rows(23, REST)
            text.heading(goal(self.view.mode), above)
            text.center(coin, below, WHITE)

        self.timeline.then(self._cover_board)
        self.timeline.sound("start")
        self.timeline.hold(ANNOUNCEMENT_FRAMES, draw)

    def _walk(self, origin: int, target: int, percent: int, lands_on: int) -> None:
        """A piece goes so much of the way to its target, and is then put down."""

        def lift() -> None:
            self._lifted, self.pieces[origin] = self.pieces[origin], None

        def draw(moment: Moment) -> None:
            start, end = self.board.place(origin), self.board.place(target)
            dx = moment.tween(0, (end.x - start.x) * percent / 100)
            dy = moment.tween(0, (end.y - start.y) * percent / 100)
            if self._lifted:
                draw_base(self._lifted, start.moved(dx, dy))
                hop = motion.unless_reduced((2, 4, 1)[moment.frame])
                draw_figure(self._lifted, start.moved(dx, dy), lift=hop, stride=moment.frame)

        def put_down() -> None:
            self.pieces[lands_on] = self._lifted

        self.timeline.then(lift)
        self.timeline.sound("step")
        self.timeline.hold(WALK_FRAMES, draw)
        self.timeline.then(put_down)

    def _fight(self, fight: Fought) -> None:
        kinds = (
            (fight.attacker, fight.defender)
            if fight.seat == 0
            else (fight.defender, fight.attacker)
        )
        if fight.showdown:
            self._duel(_Duel(_("Showdown!"), kinds, fight.winner), pumps=5)
        else:
            self._walk(fight.origin, fight.target, percent=50, lands_on=fight.origin)
            self._clash(fight, kinds)
        if fight.winner is not None:
            self.timeline.then(
                partial(self._remove_loser, fight, fight.winner, kinds[fight.winner])
            )

    def _clash(self, fight: Fought, kinds: tuple[Kind, ...]) -> None:
        fighters = (self.view.board[fight.origin], self.view.board[fight.target])
        seen = tuple(each.kind for each in sorted(filter(None, fighters)))
        caption = _Duel("", kinds, fight.winner).caption
        clash = Clash(self.board, fight.target, kinds, seen, fight.winner, caption)
        self.timeline.then(self._cover_board)
        self.timeline.sound("pump")
        self.timeline.hold(FACE_OFF_FRAMES, clash.draw_face_off)
        self.timeline.sound("clash")
        self.timeline.hold(len(CHARGE), clash.draw_charge)
        self._react(fight.winner)
        self.timeline.hold(SETTLED_FRAMES + 1, clash.draw_outcome)

    def _remove_loser(self, fight: Fought, winner: int, survivor: Kind) -> None:
        self.pieces[fight.origin] = None
        self.pieces[fight.target] = Seen(winner, survivor, revealed=True, moved=True)
        self.sparks.burst(self.board.place(fight.target).center, RAMPS[1 - winner], speed=5)

    def _duel(self, duel: _Duel, pumps: int) -> None:
        """Both sides pump their fists, and open them together."""
        fists = _Duel(duel.title, (Kind.ROCK, Kind.ROCK), None)
        self.timeline.then(self._cover_board)
        for _pump in range(pumps):
            self.timeline.sound("pump")
            self.timeline.hold(
                len(PUMP), lambda moment: self._draw_ring(fists, "", PUMP[moment.frame])
            )
        self.timeline.sound("clash")
        self.timeline.hold(
            OPENED_FRAMES,
            lambda _moment: self._draw_ring(replace(duel, winner=None), duel.caption, 0),
        )
        self._react(duel.winner)
        self.timeline.hold(SETTLED_FRAMES, partial(self._draw_settled, duel))

    def _react(self, winner: int | None) -> None:
        mood: portrait.Mood = "calm"
        sound = "query"
        if winner == self.view.seat:
            mood, sound = "beaten", "score"
        elif winner is not None:
            mood, sound = "smug", "zero"
        self.timeline.then(partial(self._set_mood, mood))
        self.timeline.sound(sound)

    def _set_mood(self, mood: portrait.Mood) -> None:
        self.mood = mood

    def _draw_settled(self, duel: _Duel, moment: Moment) -> None:
        lift = 0 if duel.winner is None else PUMP[moment.frame % len(PUMP)]
        self._draw_ring(duel, duel.caption, lift)

    def _draw_ring(self, duel: _Duel, caption: str, lift: int) -> None:
        paint.panel(RING, GOLD.mid, INK)
        title, hands, line = RING.inset(3).rows(21, 56, REST)
        for seat, half in zip(
            (self.view.seat, 1 - self.view.seat), hands.columns(REST, REST), strict=True
        ):
            ramp, beaten = RAMPS[seat], duel.winner == 1 - seat
            paint.gradient(half, (ramp.shadow, ramp.dark))
            place = half.moved(0, 3 if beaten else 3 + motion.unless_reduced(lift))
            hand = f"big-{sprite_name(duel.kinds[seat])}"
            sprites.draw_centered(hand, place.center, ramp, mirrored=seat != self.view.seat)
            if beaten:
                paint.dim(half)
        text.heading(duel.title, title)
        sprites.draw_centered("versus", hands.center)
        text.center(caption, line, WHITE)
