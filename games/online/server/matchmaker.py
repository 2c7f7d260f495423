"""Puts members into queues and rooms, and knows who is where. Each has at most one such place."""

from collections import Counter
from collections.abc import Iterable

from games.online import protocol
from games.online.protocol import Create, Fault, Join, RequestError, RoomSettings, Waiting
from games.online.server.context import RoomContext
from games.online.server.journal_tables import StoredRoom
from games.online.server.match import CHANCE
from games.online.server.member import Member, log
from games.online.server.room import Room


class Matchmaker:
    def __init__(self, context: RoomContext) -> None:
        self._context, self._limits = context, context.limits
        self._modes = {
            mode: context.checked(RoomSettings(game.key, options))
            for game in context.games.values()
            for mode, options in game.queues.items()
        }
        self.rooms: set[Room] = set()
        self.room_of: dict[Member, Room] = {}
        self._by_code: dict[str, Room] = {}
        self._queued: dict[Member, str] = {}  # Each one's mode, in order of arrival.
        self._places: Counter[str] = Counter()  # By address.
        self._wrong_guesses: Counter[str] = Counter()  # Of room codes, by address.
        self._guesses_until, self._last_number = 0.0, 0

    def queues(self) -> dict[str, int]:
        """Return how many are waiting for each mode."""
        waiting = list(self._queued.values())
        return {mode: waiting.count(mode) for mode in self._modes}

    def has_place(self, member: Member) -> bool:
        return member in self.room_of or member in self._queued

    def restore(self, stored_rooms: Iterable[StoredRoom]) -> None:
        """Bring back the journal's rooms. One that cannot be replayed is dropped."""
        for stored in stored_rooms:
            self._last_number = max(self._last_number, stored.number)
            try:
                self._add_room(Room.restored(self._context, stored)).announce()
            except (ValueError, LookupError, RequestError) as error:
                log.warning("room %d could not be restored (%r)", stored.number, error)
                self._context.journal.remove(stored.number)
        if self.rooms:
            log.info("restored %d rooms", len(self.rooms))

    def place(self, member: Member, request: protocol.PlaceRequest) -> None:
        """Put a member in the queue or room that they ask for, or raise RequestError."""
        room = self.room_of.get(member)
        if isinstance(request, Join) and request.instead and room and not room.is_duel:
            self._move(member, room, self._room_with(request.code, member.address))
            return
        if self.has_place(member):
            raise RequestError(Fault.OUT_OF_PLACE, "Leave your queue, room or game first")
        if self._limits.places.is_used_up(self._places, member.address):
            raise RequestError(Fault.FULL, "The server is full")
        if isinstance(request, Join):
            self._join(member, self._room_with(request.code, member.address))
        elif isinstance(request, Create):
            settings = self._context.checked(request.settings)
            self._open_room(self._free_code(member.address), settings, [member]).announce()
            log.info("%a opened a room for %s", member.name, settings.game)
        else:
            self._find(member, request.mode)

    def _find(self, member: Member, mode: str) -> None:
        if mode not in self._modes:
            raise RequestError(Fault.MALFORMED, "There is no such mode")
        self._context.require_capacity(self._modes[mode])
        for other, wanted in self._queued.items():
            # A connection knows that it is closing before the lobby is told.
            if wanted == mode and other.peer and other.peer.is_open:
                self._free_place(other)
                self._open_room(None, self._modes[mode], [other, member]).begin()
                return
        self._queued[member] = mode
        self._places[member.address] += 1
        log.info("%a waits in a queue for %s", member.name, mode)
        member.tell(Waiting(mode))

    def _room_with(self, code: str, address: str) -> Room:
        """Return the room with this code, or raise RequestError."""
        if (now := self._context.now()) >= self._guesses_until:
            self._wrong_guesses, self._guesses_until = Counter(), now + 60
        if self._wrong_guesses[address] >= self._limits.guesses_a_minute:
            raise RequestError(Fault.TOO_MANY, "Too many wrong codes. Wait a minute")
        if (room := self._by_code.get(code.strip().upper())) is None:
            self._wrong_guesses[address] += 1
            raise RequestError(Fault.NO_ROOM, "No room has that code")
        return room

    def _move(self, member: Member, here: Room, there: Room) -> None:
        if there is here:
            here.announce()
        elif there.is_full:
            raise RequestError(Fault.ROOM_FULL, "That room is full")
        else:
            self.remove(member)
            self._join(member, there)

    def _join(self, member: Member, room: Room) -> None:
        if room.is_full:
            raise RequestError(Fault.ROOM_FULL, "That room is full")
        room.admit(member)
        self.room_of[member] = room
        self._places[member.address] += 1

    def _free_code(self, address: str) -> str:
        waiting = Counter(
            room.owner.address for room in self._by_code.values() if not (room.matches or room.cup)
        )
        if self._limits.waiting_rooms.is_used_up(waiting, address):
            raise RequestError(Fault.FULL, "The server has no room free")
        while True:
            letters = (CHANCE.choice(protocol.CODE_LETTERS) for _ in range(protocol.CODE_LENGTH))
            if (code := "".join(letters)) not in self._by_code:
                return code

    def _open_room(self, code: str | None, settings: RoomSettings, members: list[Member]) -> Room:
        self._last_number += 1
        for member in members:
            member.watches = False
        return self._add_room(Room(self._context, self._last_number, code, settings, members))

    def _add_room(self, room: Room) -> Room:
        self.rooms.add(room)
        if room.code:
            self._by_code[room.code] = room
        self.room_of |= dict.fromkeys(room.members, room)
        self._places.update(member.address for member in room.members)
        return room

    def remove(self, member: Member) -> None:
        """Take a member out of their queue or room, if any. A room ends with its last member."""
        if member in self._queued:
            log.info("%a stopped waiting", member.name)
            self._free_place(member)
        elif room := self.room_of.pop(member, None):
            self._free_place(member)
            if room.members == [member]:
                self.rooms.remove(room)
                self._by_code.pop(room.code or "", None)
            room.remove(member)

    def _free_place(self, member: Member) -> None:
        self._queued.pop(member, None)
        self._places[member.address] -= 1
        if not self._places[member.address]:
            del self._places[member.address]
