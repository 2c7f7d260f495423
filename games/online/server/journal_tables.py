"""The journal's format: its tables, and how rooms and results are put in them and read back."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from games.core import codec
from games.online.server.saved import SavedResults, SavedRoom, SeatMove

FORMAT = 2  # Format 1 has no `unclaimed`, and a field of each member that is ignored.
CREATE = f"""
    BEGIN EXCLUSIVE;
    CREATE TABLE IF NOT EXISTS rooms (room INTEGER PRIMARY KEY, saved TEXT NOT NULL);
    CREATE TABLE IF NOT EXISTS moves (
        room INTEGER, number INTEGER, seat INTEGER NOT NULL, move TEXT NOT NULL,
        PRIMARY KEY (room, number)
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS unclaimed (token TEXT PRIMARY KEY, saved TEXT NOT NULL);
    PRAGMA user_version = {FORMAT};
    COMMIT;
"""


class StoredRoom(NamedTuple):
    number: int
    saved: SavedRoom
    moves: list[SeatMove]


def store_room(
    database: Connection,
    room: int,
    saved: SavedRoom | None,
    moves_kept: int,
    moves: Sequence[SeatMove],
) -> None:
    if saved:
        database.execute("REPLACE INTO rooms VALUES (?, ?)", (room, codec.dumps(saved)))
        database.execute("DELETE FROM moves WHERE room = ? AND number >= ?", (room, moves_kept))
    database.executemany(
        "INSERT INTO moves VALUES (?, ?, ?, ?)",
        [(room, number, *move) for number, move in enumerate(moves, moves_kept)],
    )


def remove_room(database: Connection, room: int) -> None:
    database.execute("DELETE FROM rooms WHERE room = ?", (room,))
    database.execute("DELETE FROM moves WHERE room = ?", (room,))


def store_unclaimed(database: Connection, token: str, saved: SavedResults) -> None:
    if saved.results:
        database.execute("REPLACE INTO unclaimed VALUES (?, ?)", (token, codec.dumps(saved)))
    else:
        database.execute("DELETE FROM unclaimed WHERE token = ?", (token,))


def clear(database: Connection) -> None:
    database.execute("DELETE FROM rooms")
    database.execute("DELETE FROM moves")
    database.execute("DELETE FROM unclaimed")


def rooms_in(database: Connection) -> list[StoredRoom]:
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


def unclaimed_in(database: Connection) -> dict[str, SavedResults]:
    """Return them by token, with the oldest first."""
    if not database.execute("PRAGMA table_info(unclaimed)").fetchall():
        return {}
    rows = database.execute("SELECT token, saved FROM unclaimed ORDER BY rowid")
    return {token: codec.decode(SavedResults, codec.parse(str(saved))) for token, saved in rows}
