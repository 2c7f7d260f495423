"""A fight, seen close up where it happens: two pieces face off, charge, and one falls."""

from dataclasses import dataclass

from games.console.drawing import motion, paint, sprites, text
from games.console.drawing.colors import GOLD, INK, WHITE
from games.console.drawing.geometry import Point, Rect
from games.console.timeline import Moment
from games.core.language import _
from games.rps_battle.pieces import Kind
from games.rps_battle.screens.board import FIELD, Board, has_feet, sprite_name
from games.rps_battle.screens.player_names import RAMPS

APART = 34  # From the middle to each fighter, in pixels.
# Frame by frame, how much nearer each is.
CHARGE = (-3, -5, 6, 18, 16)
# Frame by frame: how far back the loser is thrown, how high, and how far over.
FALL = ((6, 10, 25), (14, 16, 55), (21, 12, 90), (26, -6, 90), (29, -2, 90), (30, -8, 90))
CHEER = (0, 0, 0, 5, 7, 4, 0, 5, 7, 4)
FACE_OFF_FRAMES, UNMASKED_AT = 5, 2


@dataclass(frozen=True)
class Clash:
    board: Board
    square: int
    kinds: tuple[Kind, ...]  # This and `seen` are by seat.
    seen: tuple[Kind | None, ...]  # What each looked like until now.
    winner: int | None
    caption: str

    @property
    def middle(self) -> Point:
        return FIELD.inset(92, 46).moved(0, -8).nearest(self.board.place(self.square).center)

    def draw_face_off(self, moment: Moment) -> None:
        is_unmasked = moment.frame >= UNMASKED_AT
        self._draw_stage(self.caption if is_unmasked else _("Fight!"))
        for seat, kind in enumerate(self.kinds if is_unmasked else self.seen):
            self._draw_fighter(seat, kind)
            if self.seen[seat] is None and moment.frame == UNMASKED_AT and not motion.reduced:
                self._draw_puff(seat)

    def draw_charge(self, moment: Moment) -> None:
        self._draw_stage(self.caption)
        nearer = motion.unless_reduced(CHARGE[moment.frame])
        for seat, kind in enumerate(self.kinds):
            # A King or a Pit stays put, so its attacker goes all the way.
            pace = 0 if not kind.can_move else 1 if self.kinds[1 - seat].can_move else 2
            self._draw_fighter(seat, kind, nearer * pace, degrees=nearer * bool(pace))
        if moment.frames_left <= 2 and Kind.PIT not in self.kinds:
            sprites.draw_enlarged("impact", self.middle, GOLD, mirrored=False)

    def draw_outcome(self, moment: Moment) -> None:
        self._draw_stage(self.caption)
        if self.winner is None:
            for seat, kind in enumerate(self.kinds):
                self._draw_fighter(seat, kind, motion.unless_reduced(max(12 - 4 * moment.frame, 0)))
            return
        best, loser = self.kinds[self.winner], 1 - self.winner
        cheer = motion.unless_reduced(CHEER[moment.frame % len(CHEER)]) * best.can_move
        self._draw_fighter(self.winner, best, 14 * best.can_move, cheer)
        if best is Kind.PIT:
            self._draw_sinking(loser, moment)
        else:
            back, height, degrees = FALL[-1 if motion.reduced else min(moment.frame, len(FALL) - 1)]
            self._draw_fighter(loser, self.kinds[loser], 14 - back, height, -degrees)

    def _draw_sinking(self, seat: int, moment: Moment) -> None:
        depth = 24 if motion.reduced else moment.frame**2 - 6
        with paint.clipped(Rect(0, 0, FIELD.right, self.middle[1] + 18)):
            self._draw_fighter(seat, self.kinds[seat], 2 * APART, -depth)

    def _draw_stage(self, caption: str) -> None:
        x, y = self.middle
        paint.dim(self.board.area.inset(0, -4).moved(0, -3))
        for seat in (0, 1):
            floor = Rect(x - 84 * (seat == self.board.seat), y + 16, 84, 16)
            paint.gradient(floor, (RAMPS[seat].dark, RAMPS[seat].shadow))
        plate = Rect(x - 86, y + 31, 172, 15)
        paint.panel(plate, GOLD.mid, INK)
        text.center(caption, plate, WHITE)

    def _side(self, seat: int) -> int:
        """Ours is on the left."""
        return -1 if seat == self.board.seat else 1

    def _draw_fighter(
        self, seat: int, kind: Kind | None, nearer: int = 0, lift: int = 0, degrees: int = 0
    ) -> None:
        """`degrees` is how far it leans towards the other."""
        side, ramp = self._side(seat), RAMPS[seat]
        x, y = self.middle[0] + side * (APART - nearer), self.middle[1] - lift
        if has_feet(kind) and abs(degrees) < 20:
            feet = (x + side * degrees // 3, y + 23)
            sprites.draw_enlarged("feet-standing", feet, ramp, mirrored=side > 0)
        name = f"figure-{sprite_name(kind)}"
        mirrored = side > 0 and kind is not None  # Or the question mark would be backwards.
        sprites.draw_enlarged(name, (x, y), ramp, mirrored=mirrored, degrees=-side * degrees)

    def _draw_puff(self, seat: int) -> None:
        x, y = self.middle[0] + self._side(seat) * APART, self.middle[1]
        for across, down in ((-20, 12), (20, 14), (-16, -14), (18, -10), (0, -26)):
            paint.disc((x + across, y + down), 6, WHITE)
