"""The seat that the screens talk to, and the local game behind it."""

import random
import time
from collections import deque
from dataclasses import replace
from typing import Protocol

from games.rps_battle.ai.player import think
from games.rps_battle.ai.search import Thinking
from games.rps_battle.moves import Move, notation
from games.rps_battle.saves import SAVES, Record, count
from games.rps_battle.view import View, view_of
from games.storage.slot import SaveSlot
from games.storage.store import Store

COMPUTER = 1
THINKING_SECONDS_PER_FRAME = 0.025


class Seat(Protocol):
    """One player's end of a game: views come in, and moves go out."""

    def poll(self) -> None:
        """Called once a frame, to let the other side get on. Never blocks for long."""

    def receive(self) -> View | None:
        """The oldest view not yet taken. There is one to begin with, then one for each move."""

    def send(self, move: Move) -> None:
        """Raises IllegalMoveError if the move is refused."""


class LocalGame:
    """A game on this device, saved after every move."""

    def __init__(self, store: Store, record: Record) -> None:
        self.slot, self.record = SaveSlot[Record](store, SAVES), record
        self.overtaken = False  # Another window has played on, so this one must stop.
        self._game = record.replay()
        self._thinking: Thinking[Move] | None = None
        people = (0,) if record.choice.strength else (0, 1)
        self.seats = [LocalSeat(self, seat, view_of(self._game, seat)) for seat in people]
        if self.slot.find(record.id) is None:
            self._save(record)

    def play(self, seat: int, move: Move) -> None:
        self._game = self._game.after(seat, move)
        self._thinking = None
        self._save(replace(self.record, moves=(*self.record.moves, notation(seat, move))))
        for each in self.seats:
            each.inbox.append(view_of(self._game, each.number))

    @property
    def is_over(self) -> bool:
        return self._game.result is not None

    def look_for_other_windows(self) -> None:
        if not self._game.result:
            self.overtaken = self.slot.is_behind(self.record)

    def let_computer_think(self) -> None:
        strength = self.record.choice.strength
        if strength is None:
            return
        if self._thinking is None:
            view = view_of(self._game, COMPUTER)
            if not view.must_act:
                return
            # Seeded by the position, so that a resumed game goes on as it would have.
            rng = random.Random(f"{self.record.seed} {len(view.events)}")
            self._thinking = think(view, strength, rng)
        # The clock decides only where the work is cut into frames, never how much is done.
        deadline = time.perf_counter() + THINKING_SECONDS_PER_FRAME
        try:
            while time.perf_counter() < deadline:
                next(self._thinking)
        except StopIteration as done:
            self.play(COMPUTER, done.value)

    def _save(self, record: Record) -> None:
        before, self.record = self.record, record
        self.slot.save(before, record)
        self.overtaken = self.slot.is_behind(record)
        if result := self._game.result:
            count(self.slot, record, result.winner)


class LocalSeat:
    def __init__(self, game: LocalGame, number: int, view: View) -> None:
        self._game, self.number = game, number
        self.inbox = deque([view])

    def poll(self) -> None:
        self._game.let_computer_think()

    def receive(self) -> View | None:
        return self.inbox.popleft() if self.inbox else None

    def send(self, move: Move) -> None:
        self._game.play(self.number, move)
