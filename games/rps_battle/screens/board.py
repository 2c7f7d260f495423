"""Draws the board and its pieces with the tilemap renderer."""

from collections.abc import Sequence

import numpy as np

from games.console.drawing import motion, paint, scenery, sprites, tiles
from games.console.drawing.colors import BROWN, INK, PALE, SAND, TAN
from games.console.drawing.geometry import CENTER, TILE, Point, Rect
from games.console.input.presses import DIRECTIONS, Action
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind, Mode
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.view import Seen

SQUARE = 24
SPAN = SQUARE // TILE
MIDDLE_Y = 94
ARROW = (1, 1, 1, 1, 1, 5, 4, 3, 2, 1, 0)  # Half its width, from tail to tip.


def backdrop(frame: int) -> None:
    scenery.night(frame)


def sprite_name(kind: Kind | None) -> str:
    return kind.name.lower() if kind else "hidden"


def draw_small(kind: Kind, at: Point) -> None:
    sprites.draw_centered(f"small-{sprite_name(kind)}", at)


def _layers(piece: Seen) -> tuple[tiles.Grid, tiles.Grid]:
    # The sides' plates differ in shape as well as colour.
    ramp = RAMPS[piece.owner]
    plate = tiles.block(("plate-round", "plate-square")[piece.owner], ramp)
    return plate, tiles.block(f"piece-{sprite_name(piece.kind)}", ramp)


def draw_piece(piece: Seen, place: Rect) -> None:
    """Draw a piece in the middle of `place`."""
    x, y, _w, _h = place.middle(SQUARE, SQUARE)
    for layer in _layers(piece):
        tiles.draw(layer, x, y)


class Board:
    """A board turned so that `seat` is at the bottom."""

    def __init__(self, mode: Mode, seat: int, center_x: int = CENTER) -> None:
        self.mode, self.seat = mode, seat
        w, h = mode.columns * SQUARE, mode.rows * SQUARE
        self.area = Rect(center_x - w // 2, MIDDLE_Y - h // 2, w, h)
        self._ground = tiles.repeated("turf", mode.rows * SPAN, mode.columns * SPAN)

    def _row_and_column(self, square: int) -> tuple[int, int]:
        return divmod(self.mode.as_seen_by(self.seat, square), self.mode.columns)

    def place(self, square: int) -> Rect:
        row, column = self._row_and_column(square)
        return Rect(self.area.x + column * SQUARE, self.area.y + row * SQUARE, SQUARE, SQUARE)

    def square_at(self, point: Point | None) -> int | None:
        return next((each for each in self.mode.squares if self.place(each).holds(point)), None)

    def beside(self, square: int, direction: Action) -> int | None:
        (x, y), (dx, dy) = self.place(square).center, DIRECTIONS[direction]
        return self.square_at((x + dx * SQUARE, y + dy * SQUARE))

    def draw_ground(self) -> None:
        paint.rounded(self.area.inset(-5), INK)
        paint.rounded(self.area.inset(-4), BROWN)
        paint.outline(self.area.inset(-3), SAND)
        paint.outline(self.area.inset(-2), TAN)
        tiles.draw(self._ground, self.area.x, self.area.y, opaque=True)

    def draw_pieces(self, pieces: Sequence[Seen | None]) -> None:
        grids = np.full((2, *self._ground.shape), tiles.tile("nothing"))
        placed = [(square, piece) for square, piece in enumerate(pieces) if piece]
        for square, piece in placed:
            row, column = (SPAN * each for each in self._row_and_column(square))
            grids[:, row : row + SPAN, column : column + SPAN] = _layers(piece)
        for grid in grids:
            tiles.draw(grid, self.area.x, self.area.y)
        if self.mode.clear_day:
            return
        for square, piece in placed:
            x, y, _w, _h = self.place(square)
            if piece.revealed and piece.owner == self.seat:
                sprites.draw("badge-known", x + 15, y)
            elif piece.moved and not piece.revealed and piece.owner != self.seat:
                sprites.draw("badge-moved", x + 15, y)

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
        dx, dy = (to_x - x) // SQUARE, (to_y - y) // SQUARE
        for shade, grow in ((INK, 1), (color, 0)):
            for along, half_width in enumerate(ARROW, 7):
                dot = Rect(x + dx * along, y + dy * along, 1, 1)
                paint.fill(
                    dot.inset(-grow - half_width * abs(dy), -grow - half_width * abs(dx)), shade
                )

    def draw_cursor(self, square: int, frame: int) -> None:
        sprites.draw_centered(
            f"brackets-{motion.unless_reduced(frame) // 6 % 2}", self.place(square).center
        )
