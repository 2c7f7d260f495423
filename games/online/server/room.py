"""Members who play together. Each change is written to the journal before anyone is told."""

from collections.abc import Collection
from contextlib import suppress

from games.core import names
from games.online import protocol
from games.online.protocol import (
    Choose,
    Fault,
    Person,
    RequestError,
    RoomSettings,
    RoomState,
    Start,
)
from games.online.server.context import RoomContext
from games.online.server.journal import StoredRoom
from games.online.server.match import Match
from games.online.server.member import Member, log
from games.online.server.saved import SavedMatch, SavedMember, SavedRoom
from games.online.server.tick_match import TickMatch


class Room:
    def __init__(
        self,
        context: RoomContext,
        number: int,
        code: str | None,
        settings: RoomSettings,
        members: list[Member],
    ) -> None:
        self.context, self.number, self.code, self.settings = context, number, code, settings
        self.members, self.owner = members, members[0]  # Those first in the list play next.
        self.is_duel = code is None  # Two people from a queue, who keep to one game.
        self.matches_begun = 0
        self.expires_at = self.check_at = 0.0  # The scheduler skips the room until `check_at`.
        self.needs_steps = False
        self._written: SavedRoom | None = None
        self._people: tuple[Person, ...] = ()
        self.set_match(None)

    @classmethod
    def restored(cls, context: RoomContext, stored: StoredRoom) -> "Room":
        """Rebuild a room from the journal, with every member away."""
        saved, now = stored.saved, context.now()
        members = [Member(each.name, each.token, each.address, None, now) for each in saved.members]
        room = cls(context, stored.number, saved.code, context.checked(saved.settings), members)
        room.owner, room.matches_begun = members[saved.owner], saved.matches_begun
        room._written, room._moves_written = saved, len(stored.moves)
        if saved.match:
            room.match = context.open_match(saved.match, members)
            room.match.replay(stored.moves)
            room._result_logged = room.match.result is not None
        return room

    def set_match(self, match: Match | None) -> None:
        self.match, self._moves_written, self._result_logged = match, 0, False

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.result is None

    def admit(self, member: Member) -> None:
        if len(self.members) >= self.context.limits.people_a_room:
            raise RequestError(Fault.ROOM_FULL, "That room is full")
        self.members.append(member)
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
            self.context.journal.remove(self.number)
            self._log_result()

    def note_presence(self, member: Member) -> None:
        """Act on a member's disconnection or return."""
        if self.match and (seat := self.match.seat_of(member)) is not None:
            self.match.wants_rematch.discard(seat)
            if member.peer:
                self.match.note_return(seat)
            else:
                self.match.note_absence(seat)
        self.announce(newcomers=[member])
        self._rematch_if_agreed()

    def act(self, member: Member, request: protocol.RoomRequest) -> None:
        if isinstance(request, Choose | Start):
            self._obey_owner(member, request)
            return
        match = self.match
        if match is None or (seat := match.seat_of(member)) is None:
            raise RequestError(Fault.OUT_OF_PLACE, "You are not in a game")
        if isinstance(request, protocol.Emote):
            self._emote(match, seat, request.phrase)
        elif isinstance(request, protocol.Rematch):
            self._ask_for_rematch(match, seat)
        elif isinstance(request, protocol.CallOff):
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
        self.settings = self.context.checked(request.settings)
        if self.match:
            self.match.wants_rematch.clear()
        self.announce()

    def _emote(self, match: Match, seat: int, phrase: protocol.Phrase) -> None:
        member, now = match.seated[seat], self.context.now()
        if now < member.next_emote:
            raise RequestError(Fault.TOO_MANY, "Wait a moment before saying more")
        member.next_emote = now + self.context.limits.emote_seconds
        for each in match.seated.values():
            each.tell(protocol.Emoted(seat, phrase))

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
        """Return the seats that a rematch waits for. Only a duel waits for someone who is away."""
        return {*match.people} if self.is_duel else {*match.present}

    def _rematch_if_agreed(self) -> None:
        match = self.match
        if match and match.wants_rematch and match.wants_rematch >= self._must_agree(match):
            with suppress(RequestError):  # Too few are left.
                self.begin()

    def _send_players_to_the_back(self) -> None:
        """Reorder the members so that those who sit this match out play the next."""
        players = self.match.seated.values() if self.match else ()
        self.members.sort(key=lambda member: member in players)

    def begin(self) -> None:
        """Start a match. If there are too few to play, raise RequestError and change nothing."""
        settings, shown = self.settings, dict(zip(self.members, self._names(), strict=True))
        present = [member for member in self.members if member.peer]
        setup = self.context.deal(settings, [shown[member] for member in present])
        people = present[: len(setup.people)]
        needed = self.context.games[settings.game].features_for(settings.options)
        if any(needed - member.knows for member in people):
            raise RequestError(Fault.TOO_OLD, "A player's game is too old for these options")
        tokens = (*(member.token for member in people), *[""] * (len(setup.players) - len(people)))
        self.matches_begun += 1
        first_stage = self.match.stage + 1 if self.match else 1
        saved = SavedMatch(self.matches_begun, settings, setup, tokens, first_stage)
        self.set_match(self.context.open_match(saved, self.members))
        self._send_players_to_the_back()
        what = " ".join((settings.game, *settings.options.values()))
        who = " against ".join(ascii(player.name) for player in setup.players)
        log.info("match %d began: %s, %s", self.number, what, who)
        self.announce(newcomers=people)

    def announce(self, newcomers: Collection[Member] = (), *, is_only_play: bool = False) -> None:
        """Save the room and send it to every member. Newcomers get the match from its start."""
        if not is_only_play:  # Moves are frequent, and cannot change who is here.
            presences = (member.presence for member in self.members)
            self._people = tuple(map(Person, self._names(), presences))
        is_as_written = self._written and self.match and self._written.match is self.match.saved
        self._write(None if is_only_play and is_as_written else self._as_saved())
        self._log_result()
        self._tell(newcomers)
        limits = self.context.limits
        if self.match and self.is_duel:
            self.expires_at = self.match.deadline
        else:
            in_use = self.match or len(self.members) > 1
            seconds = limits.idle_room_seconds if in_use else limits.room_seconds
            self.expires_at = self.context.now() + seconds
        self.plan_checks()

    def plan_checks(self) -> None:
        """Work out when the scheduler must next look at this room."""
        match = self.match
        self.needs_steps = match is not None and match.needs_steps
        self.check_at = match.deadline if match else self.expires_at
        someone_left = match and len(match.seated) < len(match.people)
        if (
            isinstance(match, TickMatch)
            or someone_left
            or not all(each.peer for each in self.members)
        ):
            self.check_at = 0

    def _as_saved(self) -> SavedRoom:
        members = tuple(SavedMember(each.name, each.token, each.address) for each in self.members)
        match, owner = self.match.saved if self.match else None, self.members.index(self.owner)
        return SavedRoom(self.code, self.settings, members, owner, self.matches_begun, match)

    def _write(self, saved: SavedRoom | None) -> None:
        """Add any new moves to the journal, and `saved` if it has changed."""
        match = self.match
        moves = match.moves[self._moves_written : match.lasting_moves] if match else []
        changed = None if saved == self._written else saved
        if changed or moves:
            self.context.journal.write(self.number, changed, self._moves_written, moves)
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
        people, owner = self._people, self.members.index(self.owner)
        players = match.player_states() if match else ()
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
