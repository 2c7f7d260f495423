"""The three ways in which a player makes a move: arranging, stepping and picking."""

import random
from collections.abc import Callable
from functools import partial
from typing import Protocol

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, LIME, PALE, SALMON, WHITE, YELLOW
from games.console.drawing.geometry import REST, SCREEN, centered
from games.console.input.presses import DIRECTIONS, Action, Device, Instruction, Press
from games.console.widgets.menu import Button, Menu, draw_button
from games.core.language import _
from games.rps_battle.events import PicksShown
from games.rps_battle.moves import Arrange, Move, Pick, Step
from games.rps_battle.pieces import Kind
from games.rps_battle.screens.board import Board, draw_piece
from games.rps_battle.screens.words import kind_name
from games.rps_battle.view import Seen, View

Send = Callable[[Move], object]


class MoveMaker(Protocol):
    @property
    def focus(self) -> Kind | None:
        """The piece that the diagram should explain."""

    def is_safe(self, press: Press) -> bool: ...

    def on(self, press: Press) -> bool: ...

    def draw(self) -> None: ...

    def instruction(self) -> Instruction: ...


class Arranger:
    """Swaps any two pieces. The pieces and the two buttons are one menu."""

    def __init__(self, console: Console, view: View, rng: random.Random, send: Send) -> None:
        self.console, self.rng, self.seat = console, rng, view.seat
        self.kinds = rng.sample(view.mode.army, len(view.mode.army))
        self.held: int | None = None
        self.board = Board(view.mode, view.seat)
        places = [self.board.place(square) for square in view.mode.home(view.seat)]
        buttons = centered(places[0].y - 22, SCREEN.w, 19).cells(2, 60)
        self._piece_ids = [f"piece-{at}" for at in range(len(places))]
        controls = [
            *(
                Button(key, "", partial(self._touch, at), safe=True)
                for at, key in enumerate(self._piece_ids)
            ),
            Button("shuffle", _("Shuffle"), self._shuffle, safe=True),
            Button("confirm", _("Confirm"), lambda: send(Arrange(tuple(self.kinds)))),
        ]
        self.menu = Menu(console, controls, places + buttons)
        self.menu.selected = "confirm"

    @property
    def focus(self) -> Kind | None:
        return dict(zip(self._piece_ids, self.kinds, strict=True)).get(self.menu.selected)

    def _touch(self, at: int) -> None:
        if self.held is None:
            self.held = at
        else:
            self.kinds[at], self.kinds[self.held] = self.kinds[self.held], self.kinds[at]
            self.held = None

    def _shuffle(self) -> None:
        self.rng.shuffle(self.kinds)
        self.held = None
        self.console.audio.effect("rattle")

    def is_safe(self, press: Press) -> bool:
        return press.only_edits or self.menu.is_safe(press)

    def on(self, press: Press) -> bool:
        if press.action is Action.BACK and self.held is not None:
            self.held = None
            self.console.audio.effect("back")
            return True
        return self.menu.on(press)

    def draw(self) -> None:
        for key in ("shuffle", "confirm"):
            draw_button(
                self.menu.area(key),
                self.menu.control(key).label,
                selected=key == self.menu.selected,
            )
        for at, key in enumerate(self._piece_ids):
            place = self.menu.area(key)
            if at == self.held:
                paint.rounded(place, YELLOW)
                place = place.moved(0, -2)
            draw_piece(Seen(self.seat, self.kinds[at], False, False), place)
        if self.menu.selected in self._piece_ids:
            square = self.board.mode.home(self.seat)[self._piece_ids.index(self.menu.selected)]
            self.board.draw_cursor(square, self.console.frame)

    def instruction(self) -> Instruction:
        if self.held is not None:
            return Instruction(
                _("Choose the piece to swap it with"), _("Tap the piece to swap it with")
            )
        return Instruction(
            _("Select two pieces with the arrows and {space} to swap them.\nThen select Confirm"),
            _("Tap two pieces to swap them.\nThen tap Confirm"),
        )


class Stepper:
    """Lifts a piece, then moves it with one arrow or one tap."""

    def __init__(self, console: Console, view: View, send: Send) -> None:
        self.console, self.view, self.send = console, view, send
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

    def is_safe(self, press: Press) -> bool:
        # Lifting a piece could be undone, but it turns the next arrow into a move.
        return press.only_edits and self.held is None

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

    def _select(self, square: int) -> None:
        piece = self.view.board[square]
        if self.held is not None and self._can_step(square):
            self.send(Step(self.held, square))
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
        if self.held is not None and (piece := self.view.board[self.held]):
            place = self.board.place(self.held)
            paint.rounded(place, YELLOW)
            draw_piece(piece, place.moved(0, -2))
        if self.cursor != self.held:
            self.board.draw_cursor(self.cursor, self.console.frame)

    def instruction(self) -> Instruction:
        if self.held is None:
            return Instruction(
                _("Choose a piece with the arrows, and lift it with {space}"),
                _("Tap a piece to move"),
            )
        return Instruction(
            _("Move it with an arrow, or put it down with {space}"),
            _("Tap a marked square to move there"),
        )


class Picker:
    """A secret pick. The cursor starts at random, so that a hasty player cannot be read.

    On a shared device a tap only chooses, and Done makes the pick. So the mouse is never left
    resting on it.
    """

    PLATE = centered(46, 176, 96)
    TITLE, SUBTITLE, CHOICES, FOOT = PLATE.inset(3).rows(20, 14, 31, REST)
    DONE = FOOT.middle(120, 18)

    def __init__(
        self, console: Console, view: View, rng: random.Random, send: Send, *, shared: bool
    ) -> None:
        self.console, self.view, self.send, self.shared = console, view, send, shared
        self.kinds = view.mode.elements
        buttons = [Button(kind, "", partial(send, Pick(kind))) for kind in self.kinds]
        self.menu = Menu(console, buttons, self.CHOICES.cells(len(buttons), 30))
        self.menu.selected = rng.choice(self.kinds)
        self._tapped = False

    @property
    def focus(self) -> Kind:
        return Kind(self.menu.selected)

    @property
    def _shows_done(self) -> bool:
        return self.shared and (self._tapped or self.console.device is Device.POINTER)

    def is_safe(self, press: Press) -> bool:
        return press.only_edits

    def on(self, press: Press) -> bool:
        if self.shared and press.at:
            return self._point(press)
        if self._tapped and press.action is Action.CONFIRM:
            self.console.complain(_("Click Done, or the mouse would give your pick away"))
            return True
        return self.menu.on(press)

    def _point(self, press: Press) -> bool:
        if press.action is not Action.TAP:
            return True
        if self.DONE.holds(press.at):
            self.console.audio.effect("confirm")
            self.send(Pick(self.focus))
        elif (chosen := self.menu.target_of(press)) is not None:
            self.console.audio.effect("move")  # Even if it was chosen already: a sound can tell.
            self.menu.selected, self._tapped = chosen.id, not press.finger
        else:
            return False
        return True

    def draw(self) -> None:
        paint.panel(self.PLATE, GOLD.mid)
        text.heading(_("Tie-breaker"), self.TITLE)
        text.center(self._subtitle(), self.SUBTITLE, PALE)
        self.menu.draw()
        for kind in self.kinds:
            draw_piece(Seen(self.view.seat, kind, False, False), self.menu.area(kind))
        if self._shows_done:
            draw_button(self.DONE, _("Done: {piece}", piece=kind_name(self.focus)), selected=True)
        else:
            text.center(kind_name(self.focus), self.DONE, YELLOW)

    def _subtitle(self) -> str:
        last = self.view.events[-1] if self.view.events else None
        if isinstance(last, PicksShown):
            return _("Both picked {piece}. Again!", piece=kind_name(last.picks[0]))
        if self.view.tie and self.view.tie.showdown:
            return _("This decides the game")
        return _("The winner becomes its pick")

    def instruction(self) -> Instruction:
        tap = _("Tap your pick, then Done") if self.shared else _("Tap your pick")
        if self._tapped:
            return Instruction.always(tap)
        return Instruction(_("Choose with ←/→ and pick with {confirm}"), tap)
