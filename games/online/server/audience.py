"""What each member of a room is told: the room, their own match, and the one that they watch."""

from collections.abc import Collection, Iterable, Sequence
from typing import Protocol

from games.core.contract import NO_SEAT
from games.online import cup as cup_rules
from games.online import protocol
from games.online.protocol import Fault, MatchState, Person, RequestError, RoomSettings, RoomState
from games.online.server.context import RoomContext
from games.online.server.cup import Cup
from games.online.server.match import Match
from games.online.server.member import Member


class Shown(Protocol):
    """A room, as far as its members see it."""

    context: RoomContext
    code: str | None
    is_duel: bool
    settings: RoomSettings
    members: list[Member]
    owner: Member
    matches: list[Match]
    cup: Cup | None

    @property
    def is_playing(self) -> bool: ...

    @property
    def seconds_to_take_over(self) -> int | None: ...

    def seat_of(self, member: Member) -> tuple[Match, int] | None: ...

    def is_seated(self, member: Member) -> bool: ...

    def names(self) -> list[str]: ...


class Audience:
    def __init__(self, room: Shown) -> None:
        self._room = room
        self._people: tuple[Person, ...] = ()
        self._watched: dict[Member, Match] = {}

    def move(self, member: Member, number: int) -> None:
        """Let someone who is not playing watch another match."""
        room = self._room
        own, _seat = room.seat_of(member) or (None, None)
        wanted = next((each for each in room.matches if each.saved.number == number), own)
        if wanted is None or wanted is own or (own and not own.result):
            raise RequestError(Fault.OUT_OF_PLACE, "That match cannot be watched")
        self._watched[member] = wanted

    def tell_everyone(self, newcomers: Collection[Member]) -> None:
        room, before = self._room, self._watched
        self._people = tuple(
            Person(name, each.presence, each.id, each.watches, room.is_seated(each))
            for name, each in zip(room.names(), room.members, strict=True)
        )
        self._watched = {
            each: match for each in room.members if (match := self._match_to_watch(each))
        }
        for match in room.matches:
            match.watchers = [each for each, watched in self._watched.items() if watched is match]
        moved = [each for each, match in self._watched.items() if before.get(each) is not match]
        self._tell(room.members, [*newcomers, *moved])
        for match in room.matches:
            match.note_told()

    def tell_of(self, match: Match) -> None:
        """Send a move to those who play in its match, or watch it."""
        self._tell([*match.seated.values(), *match.watchers], ())
        match.note_told()

    def _match_to_watch(self, member: Member) -> Match | None:
        """They stay with one to its end. Their screen then asks for the next, when it is ready."""
        matches = self._room.matches
        own, _seat = self._room.seat_of(member) or (None, None)
        if own and not own.result:
            return None
        if self._watched.get(member) in matches:
            return self._watched[member]
        return next((match for match in matches if not match.result), None)

    def _tell(self, members: Iterable[Member], newcomers: Sequence[Member]) -> None:
        room = self._room
        is_playing, take_over = room.is_playing, room.seconds_to_take_over
        players = {match: match.player_states() for match in room.matches}
        shared: dict[tuple[Match, bool], MatchState] = {}  # Every watcher is sent the same.
        for member in members:
            if member.peer is None:
                continue
            own, watching, is_new = None, None, member in newcomers
            if seated := room.seat_of(member):
                match, seat = seated
                own = match.state_for(seat, players[match], from_scratch=is_new)
            if watched := self._watched.get(member):
                if (watched, is_new) not in shared:
                    state = watched.state_for(NO_SEAT, players[watched], from_scratch=is_new)
                    shared[watched, is_new] = state
                watching = shared[watched, is_new]
            listed, people = self._listed_for(member)
            told = RoomState(
                code=room.code,
                duel=room.is_duel,
                settings=self._settings_for(member),
                people=people,
                you=listed.index(member),
                owner=listed.index(room.owner),
                playing=is_playing,
                match=own,
                watching=watching,
                seconds_to_take_over=take_over,
                cup=room.cup.state_for(member, room.matches) if room.cup else None,
            )
            member.tell(told)

    def _settings_for(self, member: Member) -> RoomSettings:
        """A client that does not know the Cup would leave a room that names it."""
        room = self._room
        knows_it = protocol.CUP in member.knows or member is room.owner
        if room.settings.game != cup_rules.KEY or knows_it:
            return room.settings
        return room.context.checked(RoomSettings(next(iter(room.context.games))))

    def _listed_for(self, member: Member) -> tuple[list[Member], tuple[Person, ...]]:
        """A client that knows only rooms of six is shown itself, the owner, and those who play."""
        members, most = self._room.members, self._room.context.limits.people_a_room
        if len(members) <= most or protocol.BIG_ROOMS in member.knows:
            return members, self._people
        first = member, self._room.owner
        shown = sorted(members, key=lambda each: (each not in first, each.watches))[:most]
        places = [at for at, each in enumerate(members) if each in shown]
        return [members[at] for at in places], tuple(self._people[at] for at in places)
