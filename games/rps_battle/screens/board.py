"""Draws the board with the tilemap renderer, and the pieces that stand on it."""

from collections.abc import Mapping, Sequence

import numpy as np

from games.console.drawing import motion, paint, scenery, sprites, tiles
from games.console.drawing.colors import (
    BLUE,
    GRANITE,
    INK,
    NAVY,
    NIGHT,
    PALE,
    PINE,
    STONE,
    THICKET,
    YELLOW,
)
from games.console.drawing.geometry import STAGE, TILE, Point, Rect
from games.console.input.presses import DIRECTIONS, Action
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.view import Seen

SQUARE = (
    24  # A square's depth, and a piece's width. A piece is taller, and overlaps the row behind.
)
WIDE_SQUARE = 32
FIELD = Rect(5, 25, 7 * WIDE_SQUARE, 6 * SQUARE)  # Where the largest board lies.
ARROW = (1, 1, 1, 1, 1, 5, 4, 3, 2, 1, 0)  # Half its width, from tail to tip.


def backdrop(frame: int) -> None:
    scenery.night(frame)


def battlefield() -> None:
    """The backdrop of a game, whose horizon is above the board."""
    paint.gradient(STAGE.first_row(24), (NAVY, BLUE))
    sprites.draw_strip("forest", -14)
    paint.gradient(Rect(0, 24, STAGE.w, STAGE.h - 24), (PINE, PINE, THICKET, NIGHT))


def sprite_name(kind: Kind | None) -> str:
    return kind.name.lower() if kind else "hidden"


def draw_small(kind: Kind, at: Point) -> None:
    sprites.draw_centered(f"small-{sprite_name(kind)}", at)


def draw_base(piece: Seen, place: Rect) -> None:
    x, y = place.center
    sprites.draw_centered(
        ("base-round", "base-square")[piece.owner], (x, y + 6), RAMPS[piece.owner]
    )


def draw_figure(piece: Seen, place: Rect, *, lift: int = 0, stride: int | None = None) -> None:
    """Draw a piece standing in the middle of `place`, or walking if it has a `stride`."""
    (x, y), ramp = place.center, RAMPS[piece.owner]
    if has_feet(piece.kind):
        feet = "feet-standing" if stride is None else "feet-walking"
        sprites.draw(feet, x - 7, y + 5 - lift, ramp, mirrored=bool(stride and stride % 2))
    sprites.draw(f"figure-{sprite_name(piece.kind)}", x - 12, y - 18 - lift, ramp)


def has_feet(kind: Kind | None) -> bool:
    """A hidden piece always has, even if it can never move."""
    return kind is None or kind.can_move


def draw_piece(piece: Seen, place: Rect, lift: int = 0) -> None:
    if piece.kind is not Kind.PIT:
        draw_base(piece, place)
    draw_figure(piece, place, lift=lift)


class Board:
    """A board turned so that `seat` is at the bottom."""

    def __init__(self, mode: Mode, seat: int, field: Rect = FIELD) -> None:
        """Its squares are as wide as `field` allows."""
        self.mode, self.seat = mode, seat
        self.width = WIDE_SQUARE if field.w >= mode.columns * WIDE_SQUARE else SQUARE
        self.area = field.middle(mode.columns * self.width, mode.rows * SQUARE)
        first = Rect(self.area.x, self.area.y, self.width, SQUARE)
        seen = (divmod(mode.as_seen_by(seat, square), mode.columns) for square in mode.squares)
        self._places = [first.moved(column * self.width, row * SQUARE) for row, column in seen]
        squares = tiles.block("squares")
        if self.width == SQUARE:
            squares = np.delete(squares, (1, 5), axis=1)
        self._ground = np.tile(squares, (3, 4))[: self.area.h // TILE, : self.area.w // TILE]

    def place(self, square: int) -> Rect:
        return self._places[square]

    def square_at(self, point: Point | None) -> int | None:
        return next((each for each in self.mode.squares if self.place(each).holds(point)), None)

    def beside(self, square: int, direction: Action) -> int | None:
        (x, y), (dx, dy) = self.place(square).center, DIRECTIONS[direction]
        return self.square_at((x + dx * self.width, y + dy * SQUARE))

    def draw_ground(self) -> None:
        for margin, color in ((-4, INK), (-3, STONE), (-2, GRANITE), (-1, INK)):
            paint.rounded(self.area.inset(margin), color)
        tiles.draw(self._ground, self.area.x, self.area.y, opaque=True)

    def draw_pieces(
        self, pieces: Sequence[Seen | None], lifts: Mapping[int, int] | None = None
    ) -> None:
        """Draw them from the back row to the front. `lifts` are heights in pixels, by square."""
        placed = [(square, piece) for square, piece in enumerate(pieces) if piece]
        for square, piece in sorted(placed, key=lambda each: self.place(each[0]).y):
            draw_piece(piece, self.place(square), (lifts or {}).get(square, 0))
        if self.mode.clear_day:
            return
        for square, piece in placed:
            place = self.place(square)
            if piece.revealed and piece.owner == self.seat:
                sprites.draw("badge-known", place.right - 10, place.y + 14)
            elif piece.moved and not piece.revealed and piece.owner != self.seat:
                sprites.draw("badge-moved", place.right - 10, place.y + 14)

    def draw_guess(self, square: int, kind: Kind) -> None:
        x, y, _w, _h = self.place(square)
        tag = Rect(x, y + 12, 12, 12)
        paint.rounded(tag, PALE)
        paint.fill(tag.inset(1), INK)
        draw_small(kind, tag.center)

    def draw_frame(self, square: int, color: int) -> None:
        paint.outline(self.place(square), color)
        paint.outline(self.place(square).inset(1), color)

    def draw_arrow(self, step: Step, color: int) -> None:
        """Draw a step's arrow across the edge between its squares, so that both pieces show."""
        (x, y), (to_x, to_y) = self.place(step.origin).center, self.place(step.target).center
        dx, dy = (to_x - x) // self.width, (to_y - y) // SQUARE
        for shade, grow in ((INK, 1), (color, 0)):
            for along, half_width in enumerate(ARROW, self.width // 2 - 5 if dx else 7):
                dot = Rect(x + dx * along, y + dy * along, 1, 1)
                paint.fill(
                    dot.inset(-grow - half_width * abs(dy), -grow - half_width * abs(dx)), shade
                )

    def draw_cursor(self, square: int, frame: int) -> None:
        area = self.place(square).inset(-(motion.unless_reduced(frame) // 6 % 2))
        for margin, color in ((-1, INK), (0, YELLOW)):
            for x in (area.x, area.right - 7):
                for y in (area.y, area.bottom - 2):
                    paint.fill(Rect(x, y, 7, 2).inset(margin), color)
            for x in (area.x, area.right - 2):
                for y in (area.y, area.bottom - 6):
                    paint.fill(Rect(x, y, 2, 6).inset(margin), color)
