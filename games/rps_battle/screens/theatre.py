"""Acts out what happened between one view and the next: slides, fights and picks."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from games.console import motion, paint, portrait, sprites, text
from games.console.audio import Audio
from games.console.colors import GOLD, INK, WHITE, YELLOW
from games.console.geometry import CENTER, Rect, centered
from games.console.particles import Particles
from games.rps_battle.events import Began, DrawDeclined, Event, Fought, Moved, PicksShown, Skipped
from games.rps_battle.pieces import Kind
from games.rps_battle.screens.board import Board, draw_piece, sprite_name
from games.rps_battle.screens.cast import RAMPS, Cast
from games.rps_battle.view import Seen, View

RING = centered(44, 176, 98)
PUMP = (0, -5, -7, -3)


@dataclass(frozen=True)
class Frame:
    """What to draw over the board for one frame."""

    draw: Callable[[], None]
    sound: str | None = None


class Theatre:
    def __init__(self, audio: Audio, cast: Cast, view: View) -> None:
        self.audio, self.cast = audio, cast
        self.sparks = Particles()
        self.mood: portrait.Mood = "calm"  # The other player's.
        self.show(view)

    @property
    def busy(self) -> bool:
        return self._frame is not None

    def show(self, view: View) -> None:
        """Cut straight to a view."""
        self.view = self._next_view = view
        self.board, self.pieces = Board(view.mode, view.seat), list(view.board)
        self._script: Iterator[Frame] = iter(())
        self._frame: Frame | None = None

    def act_out(self, view: View) -> None:
        self._next_view = view
        events = view.events[len(self.view.events) :]
        self._script = (frame for event in events for frame in self._frames(event))
        self._advance()

    def skip(self) -> None:
        for _ in self._script:
            pass
        self.show(self._next_view)

    def update(self) -> None:
        self.sparks.update()
        if self.busy:
            self._advance()

    def _advance(self) -> None:
        self._frame = next(self._script, None)
        if self._frame is None:
            self.show(self._next_view)
        elif self._frame.sound:
            self.audio.effect(self._frame.sound)

    def draw_board(self) -> None:
        self.board.draw_ground()
        if (last := self.view.last_step()) and not self.busy:
            for square in (last.origin, last.target):
                sprites.draw("trail", *self.board.place(square)[:2])
        self.board.draw_pieces(self.pieces)

    def draw_action(self) -> None:
        if self._frame:
            self._frame.draw()
        self.sparks.draw()

    def _frames(self, event: Event) -> Iterator[Frame]:
        match event:
            case Began(first):
                self.pieces = list(self._next_view.board)
                yield from self._announce(
                    f"The coin says: {self.cast.name(first)} to start", "start"
                )
            case Moved(_, origin, target):
                piece = self.pieces[origin]
                yield from self._slide(origin, target, (0.3, 0.65, 0.9))
                self.pieces[target] = piece
            case Fought():
                yield from self._fight(event)
            case PicksShown(picks, winner):
                yield from self._duel("Tie-breaker", picks, winner, pumps=3)
                if self.view.tie and winner is not None:
                    self._remove_loser(self.view.tie, winner, picks[winner])
            case Skipped(seat):
                yield from self._announce(f"{self.cast.name(seat)} cannot move: skipped", "query")
            case DrawDeclined(seat):
                yield from self._announce(f"{self.cast.name(seat)} declined the draw", "query")

    def _announce(self, words: str, sound: str) -> Iterator[Frame]:
        def draw() -> None:
            paint.panel(plate := centered(83, 176, 21), GOLD.mid)
            text.within(words, plate, YELLOW)

        yield Frame(draw, sound)
        yield from [Frame(draw)] * 20

    def _slide(self, origin: int, target: int, shares: tuple[float, ...]) -> Iterator[Frame]:
        piece, self.pieces[origin] = self.pieces[origin], None
        start, end = self.board.place(origin), self.board.place(target)
        if piece is None:
            return
        for share in shares:
            x, y = (round(a + (b - a) * share) for a, b in zip(start[:2], end[:2], strict=True))
            yield Frame(
                partial(draw_piece, piece, x, y - 2), "step" if share == shares[0] else None
            )

    def _fight(self, fight: Fought) -> Iterator[Frame]:
        attacker = self.pieces[fight.origin]
        if not fight.showdown:
            yield from self._slide(fight.origin, fight.target, (-0.1, 0.25, 0.5))
        self.pieces[fight.origin] = attacker
        kinds = (fight.attacker, fight.defender)[:: -1 if fight.seat else 1]
        title, pumps = ("Showdown!", 5) if fight.showdown else ("Fight!", 1)
        yield from self._duel(title, kinds, fight.winner, pumps)
        if fight.winner is not None:
            self._remove_loser(fight, fight.winner, kinds[fight.winner])

    def _remove_loser(self, fight: Fought, winner: int, survivor: Kind) -> None:
        self.pieces[fight.origin] = None
        self.pieces[fight.target] = Seen(winner, survivor, revealed=True, moved=True)
        self.sparks.burst(self.board.place(fight.target).center, RAMPS[1 - winner], speed=5)

    def _duel(
        self, title: str, kinds: tuple[Kind, ...], winner: int | None, pumps: int
    ) -> Iterator[Frame]:
        """Both sides pump their fists, and open them together."""
        for lift in PUMP * pumps:
            fists = partial(self._draw_ring, title, (Kind.ROCK, Kind.ROCK), "", lift, None)
            yield Frame(fists, "pump" if lift == 0 else None)
        if winner is None:
            caption, sound = f"{kinds[0].label} and {kinds[1].label}: a tie!", "query"
        else:
            best, worst = kinds[winner], kinds[1 - winner]
            caption = f"{best.label} {'takes the' if worst is Kind.KING else 'beats'} {worst.label}"
            sound = "score" if winner == self.view.seat else "zero"
        opened = partial(self._draw_ring, title, kinds, caption, 0, None)
        yield Frame(opened, "clash")
        yield from [Frame(opened)] * 6
        self.mood = "calm" if winner is None else "beaten" if winner == self.view.seat else "smug"
        for moment in range(10):
            settled = partial(self._draw_ring, title, kinds, caption, PUMP[moment % 4], winner)
            yield Frame(opened if winner is None else settled, None if moment else sound)

    def _draw_ring(
        self, title: str, kinds: tuple[Kind, ...], caption: str, lift: int, winner: int | None
    ) -> None:
        paint.panel(RING, GOLD.mid, INK)
        halves = Rect(RING.x + 3, RING.y + 24, 85, 56).side_by_side(2, gap=0)
        for seat, half in zip((self.view.seat, 1 - self.view.seat), halves, strict=True):
            ramp, beaten = RAMPS[seat], winner == 1 - seat
            paint.gradient(half, (ramp.shadow, ramp.dark))
            x, y = half.center
            name, right = f"big-{sprite_name(kinds[seat])}", seat != self.view.seat
            sprites.draw_centered(
                name, (x, y + 3 + (0 if beaten else motion.showy(lift))), ramp, mirrored=right
            )
            if beaten:
                paint.dim(half)
        text.heading(title, CENTER, RING.y + 5, GOLD)
        sprites.draw_centered("versus", (CENTER, RING.y + 52))
        text.center(caption, CENTER, RING.bottom - 13, WHITE)
