"""Writes to the journal what has changed in one room."""

from typing import Protocol

from games.online.protocol import RoomSettings
from games.online.server.context import RoomContext
from games.online.server.cup import Cup
from games.online.server.journal_tables import StoredRoom
from games.online.server.match import Match
from games.online.server.member import Member
from games.online.server.saved import SEATS_A_TABLE, SavedRoom, SeatMove


class Kept(Protocol):
    """A room, as far as the journal keeps it."""

    context: RoomContext
    number: int
    code: str | None
    settings: RoomSettings
    members: list[Member]
    owner: Member
    matches_begun: int
    matches: list[Match]
    cup: Cup | None


class RoomWriter:
    def __init__(self, room: Kept) -> None:
        self._room = room
        self.written: SavedRoom | None = None
        self._moves_written: dict[Match, int] = {}

    def replay(self, stored: StoredRoom) -> None:
        """Give a restored room's matches their moves, which the journal already has."""
        for table, match in enumerate(self._room.matches):
            own = [each for each in stored.moves if each.seat // SEATS_A_TABLE == table]
            match.replay([SeatMove(seat % SEATS_A_TABLE, move) for seat, move in own])
            self._moves_written[match] = len(own)
        self.written = stored.saved

    def write_room(self) -> None:
        saved = _as_saved(self._room)
        self._write(None if saved == self.written else saved)
        self.written = saved

    def write_play(self, match: Match) -> None:
        """Moves are frequent, so the rest of the room is looked at only if the match needs it."""
        matches = (self.written.match, *self.written.more_matches) if self.written else ()
        if any(each is match.saved for each in matches):
            self._write(None)
        else:
            self.write_room()

    def _write(self, changed: SavedRoom | None) -> None:
        room, moves = self._room, list[SeatMove]()
        counts = {match: self._moves_written.get(match, 0) for match in room.matches}
        kept = sum(counts.values())
        for table, match in enumerate(room.matches):
            new = match.moves[counts[match] : match.lasting_moves]
            moves += (SeatMove(table * SEATS_A_TABLE + seat, move) for seat, move in new)
            counts[match] += len(new)
        self._moves_written = counts
        if changed or moves:
            room.context.journal.write(room.number, changed, kept, moves)


def _as_saved(room: Kept) -> SavedRoom:
    matches = tuple(match.saved for match in room.matches)
    return SavedRoom(
        code=room.code,
        settings=room.settings,
        members=tuple(each.as_saved() for each in room.members),
        owner=room.members.index(room.owner),
        matches_begun=room.matches_begun,
        match=matches[0] if matches else None,
        more_matches=matches[1:],
        cup=room.cup.saved if room.cup else None,
    )
