"""Members who play together. Each change is written to the journal before anyone is told."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress

from games.core import names
from games.online import cup as cup_rules
from games.online import protocol
from games.online.protocol import Choose, CupPhase, Fault, RequestError, RoomSettings, Start
from games.online.server import results
from games.online.server.audience import Audience
from games.online.server.context import RoomContext
from games.online.server.cup import Cup, Deal
from games.online.server.journal_tables import StoredRoom
from games.online.server.match import Match
from games.online.server.member import Member, log
from games.online.server.room_writer import RoomWriter
from games.online.server.saved import SavedMatch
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
        for member_id, member in enumerate(members, 1):
            member.id = member_id
        self._last_id, self.owner_idle_since = len(members), context.now()
        self.is_duel = code is None  # Two people from a queue, who keep to one game.
        self.cup: Cup | None = None
        self.audience, self.writer = Audience(self), RoomWriter(self)
        self.matches_begun = 0
        self.expires_at = self.check_at = 0.0  # The scheduler skips the room until `check_at`.
        self.needs_steps = False
        self.set_matches([])

    @classmethod
    def restored(cls, context: RoomContext, stored: StoredRoom) -> "Room":
        """Rebuild a room from the journal, with every member away."""
        saved, now = stored.saved, context.now()
        members = [Member.restored(each, now) for each in saved.members]
        room = cls(context, stored.number, saved.code, context.checked(saved.settings), members)
        room.owner, room.matches_begun = members[saved.owner], saved.matches_begun
        room.cup = Cup(context, saved.cup, members) if saved.cup else None
        every = [*filter(None, [saved.match]), *saved.more_matches]
        room.set_matches([context.open_match(each, members) for each in every])
        room.writer.replay(stored)
        room._noted = {each for each in room.matches if each.result}
        return room

    def set_matches(self, matches: list[Match]) -> None:
        """There is one, but for a Cup's tables."""
        self.matches, self._noted = matches, set[Match]()

    @property
    def is_in_a_cup(self) -> bool:
        return self.cup is not None and not self.cup.is_over

    @property
    def is_playing(self) -> bool:
        return self.is_in_a_cup or any(match.result is None for match in self.matches)

    def seat_of(self, member: Member) -> tuple[Match, int] | None:
        for match in self.matches:
            if (seat := match.seat_of(member)) is not None:
                return match, seat
        return None

    def is_seated(self, member: Member) -> bool:
        """Return whether they have a part in what is under way."""
        if self.cup and self.is_in_a_cup:
            return self.cup.entrant_of(member) is not None
        return self.is_playing and self.seat_of(member) is not None

    def has_room(self, *, to_watch: bool) -> bool:
        limits = self.context.limits
        most = limits.watchers_a_room if to_watch else limits.people_a_room
        return sum(member.watches == to_watch for member in self.members) < most

    @property
    def is_full(self) -> bool:
        return not (self.has_room(to_watch=False) or self.has_room(to_watch=True))

    def admit(self, member: Member) -> None:
        """Once there are as many as can play, a newcomer watches."""
        self._last_id += 1
        member.id, member.watches = self._last_id, not self.has_room(to_watch=False)
        self.members.append(member)
        self._send_players_to_the_back()
        self.announce(newcomers=[member])

    def hand_to(self, member: Member) -> None:
        self.owner, self.owner_idle_since = member, self.context.now()

    @property
    def seconds_to_take_over(self) -> int | None:
        """The wait until anyone may replace the owner. Nobody may while a game is under way."""
        if self.is_duel or self.is_playing:
            return None
        due = self.owner_idle_since + self.context.limits.idle_owner_seconds
        return max(math.ceil(due - self.context.now()), 0)

    def remove(self, member: Member) -> None:
        self.members.remove(member)
        if seated := self.seat_of(member):
            match, seat = seated
            del match.seated[seat]
            match.wants_rematch.discard(seat)
            if self.is_duel:
                match.wants_rematch.clear()
            if not match.result:
                match.check_time()
        if self.members:
            if member is self.owner:
                self.hand_to(max(self.members, key=lambda each: each.peer is not None))
            self.announce()
            self._rematch_if_agreed()
        else:
            self.context.journal.remove(self.number)
            self.context.load.set(self.number, 0)
            self._note_ends()

    def note_presence(self, member: Member) -> None:
        """Act on a member's disconnection or return."""
        if seated := self.seat_of(member):
            match, seat = seated
            match.wants_rematch.discard(seat)
            if member.peer:
                match.note_return(seat)
            else:
                match.note_absence(seat)
        self.announce(newcomers=[member])
        self._rematch_if_agreed()

    def act(self, member: Member, request: protocol.RoomRequest) -> None:
        if member is self.owner:
            self.owner_idle_since = self.context.now()
        if isinstance(request, Choose | Start):
            self._obey_owner(member, request)
        elif isinstance(request, protocol.WatchMatch):
            self.audience.move(member, request.number)
            self.announce(newcomers=[member])
        elif self.cup and isinstance(request, protocol.Pick):
            self.cup.pick(member, request.choice)
            self.announce()
        elif self.cup and not self.matches and isinstance(request, protocol.Ready):
            self.cup.note_ready(member)
            if not self.advance_cup():
                self.announce()
        elif (seated := self.seat_of(member)) and not isinstance(request, protocol.Pick):
            self._act_in_match(*seated, request)
        else:
            raise RequestError(Fault.OUT_OF_PLACE, "You are not in a game")

    def _act_in_match(
        self,
        match: Match,
        seat: int,
        request: protocol.MatchRequest | protocol.Emote | protocol.Rematch,
    ) -> None:
        if isinstance(request, protocol.Emote):
            self._emote(match, seat, request.phrase)
        elif self.cup and isinstance(request, protocol.Rematch | protocol.CallOff):
            raise RequestError(Fault.OUT_OF_PLACE, "A Cup goes on by itself")
        elif isinstance(request, protocol.Rematch):
            self._ask_for_rematch(match, seat)
        elif isinstance(request, protocol.CallOff):
            match.call_off(seat)
            self.announce()
        elif match.act(seat, request):
            self.announce_play(match)

    def _obey_owner(self, member: Member, request: Choose | Start) -> None:
        if member is not self.owner or self.is_duel or self.is_playing:
            raise RequestError(Fault.OUT_OF_PLACE, "That is for a room's owner, between games")
        if isinstance(request, Start):
            self.begin()
            return
        self.settings = self.context.checked(request.settings)
        for match in self.matches:
            match.wants_rematch.clear()
        self.announce()

    def _emote(self, match: Match, seat: int, phrase: protocol.Phrase) -> None:
        member, now = match.seated[seat], self.context.now()
        if now < member.next_emote:
            raise RequestError(Fault.TOO_MANY, "Wait a moment before saying more")
        member.next_emote = now + self.context.limits.emote_seconds
        for each in (*match.seated.values(), *match.watchers):
            each.tell(protocol.Emoted(seat, phrase, match.saved.number))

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
        for match in self.matches:
            if match.wants_rematch and match.wants_rematch >= self._must_agree(match):
                with suppress(RequestError):  # Too few are left.
                    self.begin()

    def _send_players_to_the_back(self) -> None:
        """Reorder the members so that those who sit this match out play the next."""
        self.members.sort(key=lambda member: self.seat_of(member) is not None)

    def begin(self) -> None:
        """Start a game. If it cannot be played, raise RequestError and change nothing."""
        settings, shown = self.settings, dict(zip(self.members, self.names(), strict=True))
        self.context.require_capacity(settings)
        present = [member for member in self.members if member.peer and not member.watches]
        setup = self.context.deal(settings, [shown[member] for member in present])
        people = present[: len(setup.people)]
        needed = self.context.games[settings.game].features_for(settings.options)
        if any(needed - member.knows for member in people):
            raise RequestError(Fault.TOO_OLD, "A player's game is too old for these options")
        tokens = (*(member.token for member in people), *[""] * (len(setup.players) - len(people)))
        if settings.game == cup_rules.KEY:
            self.matches_begun += 1
            self.cup = Cup.begin(
                self.context, self.matches_begun, settings, setup, self.members, tokens
            )
            self._open_matches([])
        else:
            self.cup = None
            self._open_matches([Deal(settings, setup, tokens, clock=0)])

    def _open_matches(self, deals: Sequence[Deal]) -> None:
        first_stage = max((match.stage for match in self.matches), default=0) + 1
        matches = []
        for settings, setup, tokens, clock in deals:
            self.matches_begun += 1
            saved = SavedMatch(
                self.matches_begun, settings, setup, tokens, first_stage, clock=clock
            )
            matches.append(self.context.open_match(saved, self.members))
            what = " ".join((settings.game, *settings.options.values()))
            who = " against ".join(ascii(player.name) for player in setup.players)
            log.info("match %d began: %s, %s", self.number, what, who)
        self.set_matches(matches)
        self._send_players_to_the_back()
        self.announce(newcomers=self.members)

    def advance_cup(self) -> bool:
        """Do whatever is due in the Cup, and return whether that was announced."""
        cup = self.cup
        if cup is None:
            return False
        was_playing = cup.saved.phase is CupPhase.PLAYING
        if not cup.advance(self.matches):
            return False
        if cup.is_over:
            for member in filter(results.would_confirm, self.members):
                if cup.entrant_of(member) is not None:
                    results.keep(member, self.code, cup.state_for(member, ()), self.context.limits)
        is_playing = cup.saved.phase is CupPhase.PLAYING
        if is_playing == was_playing:
            self.announce()
        else:
            self._open_matches(cup.deals() if is_playing else [])
        return True

    def announce_play(self, match: Match) -> None:
        """Announce a move. Moves are frequent, and unless one ends its match, only that changes."""
        if match.result:
            self.announce()
            return
        self.writer.write_play(match)
        self.audience.tell_of(match)
        self._plan()

    def announce(self, newcomers: Collection[Member] = ()) -> None:
        """Save the room and send it to every member. Newcomers get their match from its start."""
        self._note_ends()
        self.writer.write_room()
        self.context.load.set(self.number, self.context.weight_of(self.settings) * self.is_playing)
        self.audience.tell_everyone(newcomers)
        self._plan()

    def _plan(self) -> None:
        limits = self.context.limits
        if self.matches and self.is_duel:
            self.expires_at = self.matches[0].deadline
        else:
            in_use = self.matches or self.cup or len(self.members) > 1
            seconds = limits.idle_room_seconds if in_use else limits.room_seconds
            self.expires_at = self.context.now() + seconds
        self.plan_checks()

    def plan_checks(self) -> None:
        """Work out when the scheduler must next look at this room."""
        self.needs_steps = any(match.needs_steps for match in self.matches)
        self.check_at = min((match.deadline for match in self.matches), default=self.expires_at)
        is_restless = any(
            isinstance(match, TickMatch) or len(match.seated) < len(match.people)
            for match in self.matches
        )
        if self.cup or is_restless or not all(each.peer for each in self.members):
            self.check_at = 0

    def _note_ends(self) -> None:
        """Log each match that has just ended, and keep its result for its players."""
        for match in self.matches:
            if match.result and match not in self._noted:
                self._noted.add(match)
                self.owner_idle_since = self.context.now()
                log.info("match %d ended: %s", self.number, match.outcome)
                players = match.player_states()
                for seat, member in match.seated.items():
                    if results.would_confirm(member):
                        ended = match.state_for(seat, players, from_scratch=True)
                        results.keep(member, self.code, ended, self.context.limits)

    def names(self) -> list[str]:
        return names.distinct([member.name for member in self.members])
