"""Making a step."""

from functools import partial

from games.console.console import Console
from games.console.drawing import paint
from games.console.drawing.colors import LIME, SALMON, WHITE
from games.console.drawing.geometry import Rect
from games.console.input.presses import DIRECTIONS, Action, Instruction, Press
from games.core.language import _
from games.rps_battle.guesses import Guesses
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Kind
from games.rps_battle.screens.board import Board
from games.rps_battle.screens.controls import Send
from games.rps_battle.screens.words import kind_name
from games.rps_battle.view import View


class Stepper:
    """Lifts a piece, then moves it with one arrow or one tap. A hidden enemy takes a guess."""

    def __init__(self, console: Console, view: View, send: Send, guesses: Guesses) -> None:
        self.console, self.view, self.send, self.guesses = console, view, send, guesses
        self.board = Board(view.mode, view.seat)
        self.held: int | None = None
        self.movable = {step.origin for step in view.steps}
        last = view.last_step(view.seat)
        near = last.target if last else view.mode.home(view.seat)[view.mode.columns // 2]
        self.cursor = min(self.movable, key=partial(view.mode.distance, near))

    @property
    def focus(self) -> Kind | None:
        piece = self.view.board[self.cursor if self.held is None else self.held]
        return piece.kind if piece else None

    def is_final(self, press: Press) -> bool:
        target = None
        if self.held is not None and press.action in DIRECTIONS:
            target = self.board.beside(self.held, press.action)
        elif press.proceeds:
            target = self.board.square_at(press.at) if press.at else self.cursor
        return target is not None and self._can_step(target)

    def tap_areas(self) -> list[Rect]:
        return list(map(self.board.place, self.view.mode.squares))

    def start_at(self, square: int, *, lifted: bool) -> None:
        self.cursor = square
        self.held = square if lifted and square in self.movable else None

    def on(self, press: Press) -> bool:
        if press.at:
            square = self.board.square_at(press.at)
            if square is None:
                return False
            self.cursor = square
            if press.action is Action.TAP:
                self._select(square)
        elif press.action in DIRECTIONS:
            self._go(press.action)
        elif press.action is Action.CONFIRM:
            self._select(self.cursor)
        elif press.action is Action.BACK and self.held is not None:
            self._select(self.held)
        else:
            return False
        return True

    def _go(self, direction: Action) -> None:
        square = self.board.beside(self.cursor if self.held is None else self.held, direction)
        if self.held is not None and square is not None and self._can_step(square):
            self._select(square)
        elif self.held is not None:
            self.console.complain(_("It cannot move that way"))
        elif square is None:
            self.console.audio.effect("refuse")
        else:
            self.cursor = square
            self.console.audio.effect("move")

    def _can_step(self, target: int) -> bool:
        return self.held is not None and Step(self.held, target) in self.view.steps

    def _takes_a_guess(self, square: int | None) -> bool:
        piece = None if square is None else self.view.board[square]
        return self.held is None and piece is not None and piece.kind is None

    def _select(self, square: int) -> None:
        piece = self.view.board[square]
        if self.held is not None and self._can_step(square):
            self.send(Step(self.held, square))
        elif self._takes_a_guess(square):
            self.guesses.change(self.view, square)
            self.console.audio.effect("toggle")
        elif square in self.movable:
            self.held = None if square == self.held else square
            self.console.audio.effect("unlock" if self.held is None else "lock")
        elif piece and piece.kind and piece.owner == self.view.seat:
            name = kind_name(piece.kind)
            if piece.kind.can_move:
                self.console.complain(_("That {piece} is blocked", piece=name))
            else:
                self.console.complain(_("That {piece} never moves", piece=name))
        else:
            lifted = self.held is not None
            self.console.complain(
                _("It moves one square") if lifted else _("Choose one of your pieces")
            )

    def draw(self) -> None:
        origin = self.cursor if self.held is None else self.held
        for step in self.view.steps:
            if step.origin == origin:
                place, attack = self.board.place(step.target), self.view.board[step.target]
                if attack:
                    paint.outline(place, SALMON)
                    paint.outline(place.inset(1), SALMON if self.held is None else WHITE)
                else:
                    paint.disc(place.center, 2 if self.held is None else 4, LIME)
        if self.cursor != self.held:
            self.board.draw_cursor(self.cursor, self.console.frame)

    def instruction(self) -> Instruction:
        if self.held is not None:
            how = Instruction(
                _("Move it with an arrow, or put it down with {space}"),
                _("Tap a marked square to move there"),
            )
        elif self._takes_a_guess(self.cursor):
            how = Instruction(
                _("{space} marks your guess at this piece"),
                _("Tap it to mark your guess, or tap a piece to move"),
            )
        else:
            how = Instruction(
                _("Choose a piece with the arrows, and lift it with {space}"),
                _("Tap a piece to move"),
            )
        return how.with_line_above(self._remark())

    def _remark(self) -> str:
        piece = self.view.board[self.cursor]
        if self.view.beside_king():
            return _("An enemy is beside your King!")
        if piece is None or self.view.mode.clear_day or self.held is not None:
            return ""
        if piece.owner == self.view.seat:
            return _("The eye means that they know this piece.") if piece.revealed else ""
        if piece.moved and not piece.revealed and not self.view.mode.onslaught:
            return _("This one has moved, so it is no King or Pit.")
        return ""
