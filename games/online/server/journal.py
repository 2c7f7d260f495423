"""Rooms and their moves in SQLite, so that a server that is killed can carry on where it was."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from games.core import codec
from games.online.server.member import log
from games.online.server.saved import SavedRoom, SeatMove

FILE_NAME = "journal.sqlite3"
FORMAT = 2  # Format 1 differs only by a field of each member, which is ignored.
_SETTINGS = """
    PRAGMA page_size = 1024;
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    PRAGMA journal_size_limit = 1000000;
    -- A commit survives the process being killed, but does not wait for the disk.
    PRAGMA synchronous = NORMAL;
"""
_TABLES = f"""
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS rooms (room INTEGER PRIMARY KEY, saved TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS moves (
        room INTEGER, number INTEGER, seat INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class StoredRoom(NamedTuple):
    number: int
    saved: SavedRoom
    moves: list[SeatMove]


class _NewerFormatError(Exception):
    pass


class Journal:
    """No method raises. Before `open`, or after a database error, writes are ignored."""

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None
        self._path = Path()

    @property
    def is_kept(self) -> bool:
        return self._database is not None

    def open(self, folder: Path) -> list[StoredRoom]:
        self._path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            try:
                return self._read()
            except (sqlite3.Error, ValueError) as error:
                if not getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
                    raise
                self._set_aside(error)
                return self._read()
        except (OSError, sqlite3.Error, _NewerFormatError) as error:
            self._give_up(error)
            return []

    def _read(self) -> list[StoredRoom]:
        if not self._path.exists():
            self._path.touch(mode=0o600)  # It holds tokens and hidden pieces.
        database = self._database = sqlite3.connect(self._path, timeout=0)
        # This keeps a second server out, until the process ends in any way.
        database.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise _NewerFormatError("it is from a newer version")
        rooms = _rooms_in(database) if version else []
        with self._transaction():  # After reading, so that a damaged file is never written to.
            database.executescript(_SETTINGS + _TABLES)
        return rooms

    def _set_aside(self, error: Exception) -> None:
        self._disconnect()
        aside = self._path.with_name(f"{FILE_NAME}.damaged-{time.time_ns()}")
        self._path.rename(aside)
        with suppress(FileNotFoundError):
            Path(f"{self._path}-wal").rename(f"{aside}-wal")
        log.warning("the journal is damaged (%s), and has been set aside as %s", error, aside)

    def write(
        self, room: int, saved: SavedRoom | None, moves_kept: int, moves: Sequence[SeatMove]
    ) -> None:
        """Store `moves` after a room's first `moves_kept` moves, and `saved` unless it is None."""
        with self._transaction() as database:
            if database is None:
                return
            if saved:
                database.execute("REPLACE INTO rooms VALUES (?, ?)", (room, codec.dumps(saved)))
                database.execute(
                    "DELETE FROM moves WHERE room = ? AND number >= ?", (room, moves_kept)
                )
            database.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                [(room, number, *move) for number, move in enumerate(moves, moves_kept)],
            )

    def remove(self, room: int) -> None:
        with self._transaction() as database:
            if database:
                database.execute("DELETE FROM rooms WHERE room = ?", (room,))
                database.execute("DELETE FROM moves WHERE room = ?", (room,))

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection | None]:
        try:
            yield self._database
            if self._database:
                self._database.commit()
        except sqlite3.Error as error:
            self._give_up(error)
            self._delete()  # Or the next start would take games back to where the writing ended.

    def close(self) -> None:
        """Close the database, and delete its file if it holds no rooms."""
        is_empty = False
        with self._transaction() as database:
            if database:
                is_empty = database.execute("SELECT 1 FROM rooms").fetchone() is None
        self._disconnect()
        if is_empty:
            self._delete()

    def _give_up(self, error: Exception) -> None:
        self._disconnect()
        log.warning(
            "cannot keep the journal %s (%s). Serving from memory: a restart will end every game",
            self._path,
            error,
        )

    def _disconnect(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def _delete(self) -> None:
        for path in (self._path, Path(f"{self._path}-wal")):
            with suppress(OSError):
                path.unlink()


def _rooms_in(database: sqlite3.Connection) -> list[StoredRoom]:
    if database.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise ValueError("its pages do not add up")
    rooms = {
        room: StoredRoom(room, codec.decode(SavedRoom, codec.parse(str(saved))), [])
        for room, saved in database.execute("SELECT room, saved FROM rooms")
    }
    in_order = "SELECT room, seat, move FROM moves ORDER BY room, number"
    for room, seat, move in database.execute(in_order):
        if room not in rooms or type(seat) is not int or type(move) is not str:
            raise ValueError("a move has no room or seat")
        rooms[room].moves.append(SeatMove(seat, move))
    return list(rooms.values())
