"""Symbols, and the few bytes that the game keeps for each player."""

from dataclasses import dataclass
from enum import IntEnum

U16 = 0xFFFF


class Symbol(IntEnum):
    ROCK = 0
    PAPER = 1
    SCISSORS = 2

    def turned(self, steps: int = 1) -> "Symbol":
        return Symbol((self + steps) % 3)

    def against(self, other: "Symbol") -> int:
        """1 if this wins, -1 if it loses, 0 if they are the same."""
        return (self - other + 1) % 3 - 1


@dataclass(slots=True)
class Army:
    player_symbol: Symbol = Symbol.ROCK  # u8
    last_rot: int = 0  # u16
    tick_losses: int = 0  # u8
    rot_period: int = 0  # u8
    accel_ctr: int = 0  # u8

    def turn(self, tick: int, steps: int = 1) -> None:
        self.player_symbol = self.player_symbol.turned(steps)
        self.last_rot = tick

    def waited(self, tick: int) -> int:
        """Ticks since the last turn, correct across the wrap of `tick`."""
        return (tick - self.last_rot) & U16
