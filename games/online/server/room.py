"""People who play together. Each change is written to the journal before anyone is told."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from games.core import names
from games.core.players import Player
from games.online.contract import OnlineGame, OnlineTicks, OnlineTurns
from games.online.protocol import (
    CallOff,
    Choose,
    Emote,
    Emoted,
    Ending,
    Fault,
    IdleReason,
    Person,
    Phrase,
    Rematch,
    RequestError,
    RoomRequest,
    RoomState,
    Settings,
    Start,
)
from games.online.server.journal import Journal, StoredRoom
from games.online.server.limits import Limits
from games.online.server.match import CHANCE, Match
from games.online.server.member import Member, log
from games.online.server.saved import SavedMatch, SavedMember, SavedRoom
from games.online.server.tick_match import TickMatch
from games.online.server.turn_match import TurnMatch


class Venue(NamedTuple):
    """What all the rooms of a server share."""

    games: Mapping[str, OnlineGame]
    limits: Limits
    now: Callable[[], float]
    journal: Journal

    def checked(self, settings: Settings) -> Settings:
        """With every option filled in. Raises RequestError."""
        game = self.games.get(settings.game)
        if game is None:
            raise RequestError(Fault.MALFORMED, "There is no such game")
        options = game.completed(settings.options)
        for key, value in options.items():
            if not game.allows(key, value):
                raise RequestError(Fault.MALFORMED, f"There is no such {key}")
        if settings.computers and not game.has_computer:
            raise RequestError(Fault.MALFORMED, "This server has no computer player")
        if not 0 <= settings.computers < game.seats[-1]:
            raise RequestError(Fault.MALFORMED, "There are not that many seats")
        return replace(settings, options=options)


class Room:
    def __init__(
        self, venue: Venue, number: int, code: str | None, settings: Settings, members: list[Member]
    ) -> None:
        """Without a code, it is of two people from a queue."""
        self.venue, self.number, self.code, self.settings = venue, number, code, settings
        self.members, self.owner = members, members[0]  # Those first in the list play next.
        self.match: Match | None = None
        self.matches_begun = 0
        self.check_at = 0.0  # Nothing can run out before this.
        self.needs_steps = False
        self._expires_at = 0.0
        self._written: SavedRoom | None = None
        self._moves_written = 0
        self._people: tuple[Person, ...] = ()
        self._result_logged = False

    @classmethod
    def restored(cls, venue: Venue, stored: StoredRoom, members: list[Member]) -> "Room":
        saved = stored.saved
        room = cls(venue, stored.number, saved.code, venue.checked(saved.settings), members)
        room.owner, room.matches_begun = members[saved.owner], saved.matches_begun
        room._written, room._moves_written = saved, len(stored.moves)
        if saved.match:
            room.match = room._open_match(saved.match)
            room.match.replay(stored.moves)
            room._result_logged = room.match.result is not None
        return room

    @property
    def is_duel(self) -> bool:
        """A duel is for two, starts by itself, and keeps to one game."""
        return self.code is None or any(member.dialect.only_game for member in self.members)

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.result is None

    def admit(self, member: Member) -> None:
        only_game = member.dialect.only_game
        if self.is_duel and self.match:
            raise RequestError(Fault.NO_ROOM, "No room has that code")
        is_busy = len(self.members) > 1 or self.is_playing
        if only_game and (is_busy or self.settings.game != only_game):
            raise RequestError(Fault.OUT_OF_PLACE, "That room needs a newer version of the game")
        if len(self.members) >= self.venue.limits.people_a_room:
            raise RequestError(Fault.ROOM_FULL, "That room is full")
        self.members.append(member)
        if self.is_duel:
            self.begin()
        else:
            self._send_players_to_the_back()
            self.announce()

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        if self.match and (seat := self.match.seat_of(member)) is not None:
            del self.match.seated[seat]
            self.match.wants_rematch.discard(seat)
            if self.is_duel:
                self.match.wants_rematch.clear()
            if self.is_playing:
                self.match.check_time()
        if self.members:
            if member is self.owner:
                self.owner = self.members[0]
            self.announce()
            self._rematch_if_agreed()
        else:
            self.venue.journal.remove(self.number)
            self._log_result()

    def note_presence(self, member: Member) -> None:
        """Someone has dropped or come back."""
        if self.match and (seat := self.match.seat_of(member)) is not None:
            self.match.wants_rematch.discard(seat)
            if member.peer:
                self.match.note_return(seat)
        self.announce(newcomers=[member])
        self._rematch_if_agreed()

    def act(self, member: Member, request: RoomRequest) -> None:
        if isinstance(request, Choose | Start):
            self._obey_owner(member, request)
            return
        match = self.match
        if match is None or (seat := match.seat_of(member)) is None:
            raise RequestError(Fault.OUT_OF_PLACE, "You are not in a game")
        if isinstance(request, Emote):
            self._emote(match, seat, request.phrase)
        elif isinstance(request, Rematch):
            self._ask_for_rematch(match, seat)
        elif isinstance(request, CallOff):
            match.call_off(seat)
            self.announce()
        elif match.act(seat, request):
            self.announce(is_only_play=True)

    def _obey_owner(self, member: Member, request: Choose | Start) -> None:
        if member is not self.owner or self.is_duel or self.is_playing:
            raise RequestError(Fault.OUT_OF_PLACE, "That is for a room's owner, between games")
        if isinstance(request, Start):
            self.begin()
            return
        self.settings = self.venue.checked(request.settings)
        if self.match:
            self.match.wants_rematch.clear()
        self.announce()

    def _emote(self, match: Match, seat: int, phrase: Phrase) -> None:
        member, now = match.seated[seat], self.venue.now()
        if now < member.next_emote:
            raise RequestError(Fault.TOO_MANY, "Wait a moment before saying more")
        member.next_emote = now + self.venue.limits.emote_seconds
        for each in match.seated.values():
            each.tell(Emoted(seat, phrase))

    def _ask_for_rematch(self, match: Match, seat: int) -> None:
        rival_has_gone = self.is_duel and len(match.seated) < 2
        if not match.result or seat in match.wants_rematch or rival_has_gone:
            raise RequestError(Fault.OUT_OF_PLACE, "A rematch cannot be asked for now")
        if match.wants_rematch | {seat} >= self._must_agree(match):
            self.begin()
        else:
            match.wants_rematch.add(seat)
            self.announce()

    def _must_agree(self, match: Match) -> set[int]:
        """A room need not wait for someone who has dropped."""
        return {*match.people} if self.is_duel else {*match.present}

    def _rematch_if_agreed(self) -> None:
        match = self.match
        if match and match.wants_rematch and match.wants_rematch >= self._must_agree(match):
            with suppress(RequestError):  # Too few are left.
                self.begin()

    def _send_players_to_the_back(self) -> None:
        """So that whoever sits out plays next."""
        players = self.match.seated.values() if self.match else ()
        self.members.sort(key=lambda member: member in players)

    def begin(self) -> None:
        """Raises RequestError, and changes nothing, if there are too few to play."""
        game, settings = self.venue.games[self.settings.game], self.settings
        seats = game.seats_for(settings.options)
        if self.is_duel:
            people, computers = list(self.members), 0
        else:
            people = [member for member in self.members if member.peer][: seats[-1]]
            computers = min(settings.computers, seats[-1] - len(people))
        if len(people) + computers not in seats:
            raise RequestError(Fault.OUT_OF_PLACE, "There are too few players")
        shown = dict(zip(self.members, self._names(), strict=True))
        players = [Player(shown[member]) for member in people]
        players += (game.computer(number, settings.level) for number in range(computers))
        distinct = names.distinct([player.name for player in players])
        named = (replace(each, name=name) for each, name in zip(players, distinct, strict=True))
        self.matches_begun += 1
        saved = SavedMatch(
            number=self.matches_begun,
            settings=settings,
            setup=game.deal(tuple(named), settings, CHANCE),
            tokens=(*(member.token for member in people), *[""] * computers),
            first_stage=self.match.stage + 1 if self.match else 1,
        )
        self.match, self._moves_written, self._result_logged = self._open_match(saved), 0, False
        self._send_players_to_the_back()
        for member in people:
            if member.peer is None:  # A duel's owner, whose time to return starts only now.
                member.away_since = self.venue.now()
        what = " ".join((game.key, *settings.options.values()))
        log.info(
            "match %d began: %s, %s", self.number, what, " against ".join(map(ascii, distinct))
        )
        self.announce(newcomers=people)

    def _open_match(self, saved: SavedMatch) -> Match:
        game, limits, now = self.venue.games[saved.settings.game], self.venue.limits, self.venue.now
        if isinstance(game, OnlineTicks):
            return TickMatch(game, saved, self.members, limits, now)
        assert isinstance(game, OnlineTurns)
        return TurnMatch(game, saved, self.members, limits, now)

    def step(self, think_until: float) -> None:
        if self.match and self.needs_steps and self.match.step(think_until):
            self.announce(is_only_play=True)

    def overdue(self) -> list[tuple[Member, IdleReason]]:
        """Those whose place is kept no longer."""
        now, match = self.venue.now(), self.match
        if not self.is_playing and now >= self._expires_at:
            why = IdleReason.GAME_EXPIRED if self.is_duel and match else IdleReason.ROOM_EXPIRED
            return [(member, why) for member in self.members]
        if match is None or not self.is_duel:
            too_long_ago = now - self.venue.limits.room_seconds
            late = (each for each in self.members if each.away_since <= too_long_ago)
            return [(member, IdleReason.ROOM_EXPIRED) for member in late]
        return [
            (member, IdleReason.FORFEITED if match.is_lost_by(seat) else IdleReason.GAME_EXPIRED)
            for seat, member in match.seated.items()
            if member.away_since <= now - match.return_seconds
        ]

    def check_time(self) -> None:
        now, match = self.venue.now(), self.match
        changed = False
        if match and not match.result:
            changed = match.check_time() or self._end_if_deserted(match)
        elif match and now >= match.deadline:
            self.match, self._moves_written, changed = None, 0, True
        if self.owner.away_since + self.venue.limits.return_seconds <= now and not self.is_duel:
            heir = next((member for member in self.members if member.peer), self.owner)
            changed, self.owner = changed or heir is not self.owner, heir
        if changed:
            self.announce()
        else:
            self._plan_checks()

    def _end_if_deserted(self, match: Match) -> bool:
        """Those who sit out must not wait long for a game that nobody is playing."""
        too_long_ago = self.venue.now() - self.venue.limits.return_seconds
        is_deserted = all(each.away_since <= too_long_ago for each in match.seated.values())
        if is_deserted and any(member.peer for member in self.members):
            match.stop(Ending.LEFT)
        return match.result is not None

    def announce(self, newcomers: Collection[Member] = (), *, is_only_play: bool = False) -> None:
        """Write down how things stand, and tell everyone. Newcomers hear of the whole match."""
        if not is_only_play:  # A move changes nothing of the room itself, and moves are many.
            presences = (member.presence for member in self.members)
            self._people = tuple(map(Person, self._names(), presences))
        is_as_written = self._written and self.match and self._written.match is self.match.saved
        self._write(None if is_only_play and is_as_written else self._as_saved())
        self._log_result()
        self._tell(newcomers)
        limits = self.venue.limits
        if self.match and self.is_duel:
            self._expires_at = self.match.deadline
        else:
            in_use = self.match or len(self.members) > 1
            seconds = limits.idle_room_seconds if in_use else limits.room_seconds
            self._expires_at = self.venue.now() + seconds
        self._plan_checks()

    def _plan_checks(self) -> None:
        match = self.match
        self.needs_steps = match is not None and match.needs_steps
        self.check_at = match.deadline if match else self._expires_at
        is_short = match and len(match.seated) < len(match.people)
        if isinstance(match, TickMatch) or is_short or not all(each.peer for each in self.members):
            self.check_at = 0

    def _as_saved(self) -> SavedRoom:
        members = tuple(
            SavedMember(each.name, each.token, each.address, each.dialect.version)
            for each in self.members
        )
        match, owner = self.match, self.members.index(self.owner)
        return SavedRoom(
            self.code,
            self.settings,
            members,
            owner,
            self.matches_begun,
            match.saved if match else None,
        )

    def _write(self, saved: SavedRoom | None) -> None:
        match = self.match
        moves = match.moves[self._moves_written : match.lasting_moves] if match else []
        changed = None if saved == self._written else saved
        if changed or moves:
            self.venue.journal.write(self.number, changed, self._moves_written, moves)
        self._written = saved or self._written
        self._moves_written += len(moves)

    def _log_result(self) -> None:
        match = self.match
        if match and match.result and not self._result_logged:
            self._result_logged = True
            winners = " and ".join(ascii(match.players[seat].name) for seat in match.result.winners)
            how = match.saved.stop.ending if match.saved.stop else "by the rules"
            log.info("match %d ended: %s won, %s", self.number, winners or "nobody", how)

    def _names(self) -> list[str]:
        return names.distinct([member.name for member in self.members])

    def _tell(self, newcomers: Collection[Member]) -> None:
        match, is_duel, is_playing = self.match, self.is_duel, self.is_playing
        people = self._people
        players = match.player_states() if match else ()
        owner = self.members.index(self.owner)
        for you, member in enumerate(self.members):
            if member.peer is None:
                continue
            state = None
            if match and (seat := match.seat_of(member)) is not None:
                state = match.state_for(seat, players, from_scratch=member in newcomers)
            member.tell(
                RoomState(self.code, is_duel, self.settings, people, you, owner, is_playing, state)
            )
        if match:
            match.note_told()
