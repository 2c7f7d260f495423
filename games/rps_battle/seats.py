"""A local game seat by seat, as release 1.0.0 offered it. The cartridge itself uses sessions."""

import os
from dataclasses import replace
from typing import Protocol

from games.core.session import THINKING_SECONDS_PER_FRAME as THINKING_SECONDS_PER_FRAME
from games.progress.local_games import LocalGames
from games.rps_battle.contract import GAME
from games.rps_battle.moves import Move
from games.rps_battle.saves import FORMAT, SavedRecord
from games.rps_battle.view import View
from games.storage.store import Store

COMPUTER = 1


class Seat(Protocol):
    def poll(self) -> None: ...

    def receive(self) -> View | None: ...

    def send(self, move: Move) -> None: ...


class LocalGame:
    def __init__(self, store: Store, record: SavedRecord) -> None:
        games = LocalGames(store, GAME, FORMAT, keeps_history=False)
        if not (record.token or record.moves or games.slot.find(record.id)):
            record = replace(record, token=os.urandom(8).hex())  # A new game, whatever its seed.
        self.session = games.open(FORMAT.unpack(record))
        self.seats = [LocalSeat(self, seat, self.session.view(seat)) for seat in self.session.seats]

    @property
    def record(self) -> SavedRecord:
        return FORMAT.pack(self.session.record)

    def play(self, seat: int, move: Move) -> None:
        self.session.send(seat, move)

    def let_computer_think(self) -> None:
        self.session.poll()


class LocalSeat:
    def __init__(self, game: LocalGame, number: int, view: View) -> None:
        self._game, self.number = game, number

    def poll(self) -> None:
        self._game.let_computer_think()

    def receive(self) -> View | None:
        update = self._game.session.receive(self.number)
        return update.view if update else None

    def send(self, move: Move) -> None:
        self._game.play(self.number, move)
