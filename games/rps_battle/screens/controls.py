"""What the three ways of making a move have in common: arranging, stepping and picking."""

from collections.abc import Callable
from typing import Protocol

from games.console.drawing.geometry import Rect
from games.console.input.presses import Instruction, Press
from games.rps_battle.moves import Move
from games.rps_battle.pieces import Kind

Send = Callable[[Move], object]


class MoveMaker(Protocol):
    @property
    def focus(self) -> Kind | None:
        """The piece that the diagram should explain."""

    def is_final(self, press: Press) -> bool: ...

    def on(self, press: Press) -> bool: ...

    def tap_areas(self) -> list[Rect]: ...

    def draw(self) -> None: ...

    def instruction(self) -> Instruction: ...
