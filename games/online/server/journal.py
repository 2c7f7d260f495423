"""Rooms and their moves in SQLite, so that a server that is killed can carry on where it was."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from games.online.server import journal_tables as tables
from games.online.server.journal_tables import StoredRoom
from games.online.server.member import log
from games.online.server.saved import SavedResults, SavedRoom, SeatMove

FILE_NAME = "journal.sqlite3"
RETRY_SECONDS = 5
# An empty file with this name and a room's number says that the room has moved on since it was
# written. A full disk usually still has space for a name.
_BEHIND = f"{FILE_NAME}.behind-"
_SETTINGS = """
    PRAGMA page_size = 1024;
    PRAGMA auto_vacuum = FULL;
    PRAGMA journal_mode = WAL;
    PRAGMA journal_size_limit = 1000000;
    -- A commit survives the process being killed, but does not wait for the disk.
    PRAGMA synchronous = NORMAL;
"""
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR")


class _NewerFormatError(Exception):
    pass


class Journal:
    """No method raises. If it has not been opened, or could not be, writes are ignored.

    A failed write begins an outage, which lasts until `retry` has written every room again.
    """

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None
        self._path = Path()
        self._is_open = self._is_in_outage = False
        self._rooms: dict[int, StoredRoom] = {}  # What the file should hold.
        self.unclaimed: dict[str, SavedResults] = {}  # By token, with the oldest first.
        self._unchanged: set[int] = set()  # In an outage, the rooms that the file has right.

    @property
    def is_kept(self) -> bool:
        return self._is_open and not self._is_in_outage

    def open(self, folder: Path) -> list[StoredRoom]:
        self._path = folder / FILE_NAME
        try:
            rooms = self._read_or_begin_anew()
            behind = {mark.name for mark in self._marks()}
        except (OSError, sqlite3.Error, _NewerFormatError) as error:
            self._disconnect()
            log.warning(
                "cannot keep the journal %s (%s). Serving from memory: a restart will end every "
                "game",
                self._path,
                error,
            )
            return []
        self._is_open = True
        for room in rooms:
            if f"{_BEHIND}{room.number}" in behind:
                log.warning("room %d had moved on from the journal, and is dropped", room.number)
            else:
                self._rooms[room.number] = room
        try:
            if behind:
                self._write_everything()
            else:
                self._connection().executescript(_SETTINGS + tables.CREATE)
        except (OSError, sqlite3.Error) as error:
            self._note_failure(error)
        # Copies, since a match may go on adding to the list of moves that it is given.
        return [room._replace(moves=[*room.moves]) for room in self._rooms.values()]

    def _read_or_begin_anew(self) -> list[StoredRoom]:
        try:
            return self._read()
        except (sqlite3.Error, ValueError) as error:
            if not getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
                raise
            self._set_aside(error)
            return self._read()

    def _read(self) -> list[StoredRoom]:
        """This writes nothing, so that a damaged file is left as it was found."""
        database = self._connection()
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version > tables.FORMAT:
            raise _NewerFormatError("it is from a newer version")
        if not version:
            return []
        rooms, self.unclaimed = tables.rooms_in(database), tables.unclaimed_in(database)
        return rooms

    def _connection(self) -> sqlite3.Connection:
        if self._database is None:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)  # It holds tokens and hidden pieces.
            self._database = sqlite3.connect(self._path, timeout=0)
            # This keeps a second server out, until the process ends in any way.
            self._database.execute("PRAGMA locking_mode = EXCLUSIVE")
        return self._database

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
        if not (self._is_open and (saved or room in self._rooms)):
            return
        if saved:
            earlier = self._rooms[room].moves[:moves_kept] if room in self._rooms else []
            self._rooms[room] = StoredRoom(room, saved, earlier)
        self._rooms[room].moves.extend(moves)
        self._commit(lambda database: tables.store_room(database, room, saved, moves_kept, moves))
        self._mark_if_behind(room)

    def remove(self, room: int) -> None:
        self._commit(lambda database: tables.remove_room(database, room))
        self._rooms.pop(room, None)
        self._mark_if_behind(room)

    def write_unclaimed(self, token: str, saved: SavedResults) -> None:
        """Replace a token's results. They are held in `unclaimed` even if no file is kept."""
        self.unclaimed.pop(token, None)
        if saved.results:
            self.unclaimed[token] = saved
        self._commit(lambda database: tables.store_unclaimed(database, token, saved))

    def _commit(self, change: Callable[[sqlite3.Connection], None]) -> None:
        if self.is_kept:
            try:
                with self._connection() as database:
                    change(database)
            except sqlite3.Error as error:
                self._note_failure(error)

    def retry(self) -> None:
        """End an outage, if the file can be written again. Call this every `RETRY_SECONDS`."""
        if self._is_in_outage:
            try:
                self._write_everything()
            except (OSError, sqlite3.Error) as error:
                self._note_failure(error)
            else:
                self._is_in_outage = False
                log.warning("the journal is being kept again")

    def _write_everything(self) -> None:
        with self._connection() as database:
            database.executescript(_SETTINGS + tables.CREATE)
            tables.clear(database)
            for room in self._rooms.values():
                tables.store_room(database, room.number, room.saved, 0, room.moves)
            for token, saved in self.unclaimed.items():
                tables.store_unclaimed(database, token, saved)
        self._unchanged = {*self._rooms}
        for mark in self._marks():  # Only now, when the rooms are safely in the file.
            mark.unlink()

    def _note_failure(self, error: Exception) -> None:
        if not self._is_in_outage:
            self._is_in_outage, self._unchanged = True, {*self._rooms}
            log.warning(
                "cannot write the journal %s (%s). Serving from memory, and trying again: until "
                "then, a restart will end every game that has moved on",
                self._path,
                error,
            )
        if getattr(error, "sqlite_errorname", "").startswith(_DAMAGE):
            with suppress(OSError):
                self._set_aside(error)

    def _mark_if_behind(self, room: int) -> None:
        """Make sure that the next start cannot take this room back to where the writing ended."""
        if self._is_in_outage and room in self._unchanged:
            self._unchanged.remove(room)
            try:
                self._path.with_name(f"{_BEHIND}{room}").touch(mode=0o600)
            except OSError:
                self._unchanged.clear()
                self._delete()

    def _marks(self) -> list[Path]:
        return list(self._path.parent.glob(f"{_BEHIND}*"))

    def close(self) -> None:
        """Close the database, and delete its file if it holds nothing."""
        if self._is_open and not (self._rooms or self.unclaimed):
            self._delete()
        self._disconnect()
        self._is_open = self._is_in_outage = False

    def discard(self) -> None:
        """Close the database, and leave nothing for the next start."""
        self._rooms.clear()
        self.unclaimed.clear()
        self.close()

    def _disconnect(self) -> None:
        if self._database:
            with suppress(sqlite3.Error):
                self._database.close()
        self._database = None

    def _delete(self) -> None:
        self._disconnect()
        try:
            # The marks go last, since they must last as long as the file does.
            for path in (self._path, Path(f"{self._path}-wal"), *self._marks()):
                path.unlink(missing_ok=True)
        except OSError as error:
            log.warning("%s is out of date: delete it before a restart (%s)", self._path, error)
