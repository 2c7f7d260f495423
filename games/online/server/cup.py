"""A Cup under way: its rounds, its tables and its points. The room runs the matches."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from games.core import names
from games.core.players import Player
from games.core.record import Setup
from games.online import cup
from games.online.contract import CupEvent, OnlineGame
from games.online.protocol import (
    CupEntrant,
    CupPhase,
    CupState,
    CupTable,
    Ending,
    Fault,
    Presence,
    RequestError,
    RoomSettings,
)
from games.online.server.context import RoomContext
from games.online.server.match import CHANCE, Match
from games.online.server.member import Member
from games.online.server.saved import PARTNER, Entrant, PlayedRound, SavedCup

SECONDS = {
    CupPhase.BRIEFING: 12,
    CupPhase.PLAYING: 360,  # A table that is still playing then is a draw.
    CupPhase.CHOOSING: 20,
    CupPhase.OVER: 300,
}
RESULTS_SECONDS = 7  # For the screens to show how the last match ended.
COMPUTERS_CHOICE_SECONDS = 7
NOBODY = "-"  # In place of the token of an entrant who may not come back.


class Deal(NamedTuple):
    """A table's match, ready to be opened."""

    settings: RoomSettings
    setup: Setup
    tokens: tuple[str, ...]
    clock: int


class Cup:
    def __init__(self, context: RoomContext, saved: SavedCup, members: Sequence[Member]) -> None:
        """`members` is the room's own list, which changes as people come and go."""
        self.context, self.members = context, members
        self._events = {
            f"{game.key} {event.key}": (game, event)
            for game in context.games.values()
            for event in game.cup_events
        }
        self._enter(saved)
        if not {saved.event, *saved.choices} <= {"", *self._events}:
            raise ValueError("no such event")

    @classmethod
    def begin(
        cls,
        context: RoomContext,
        number: int,
        settings: RoomSettings,
        setup: Setup,
        members: Sequence[Member],
        tokens: Sequence[str],
    ) -> "Cup":
        entrants = tuple(map(Entrant, (player.name for player in setup.players), tokens))
        begun = cls(context, SavedCup(number, settings.level, entrants), members)
        # The game with the fewest events opens, since it could not later be a choice of two.
        fewest = min(len(game.cup_events) for game, _event in begun._events.values())
        openers = [
            key for key, (game, _) in begun._events.items() if len(game.cup_events) == fewest
        ]
        begun._brief(CHANCE.choice(openers))
        return begun

    def _enter(self, saved: SavedCup) -> None:
        self.saved, self._entered_at = saved, self.context.now()
        self.deadline = self._entered_at + SECONDS[saved.phase]
        self._ready: set[int] = set()

    @property
    def is_over(self) -> bool:
        return self.saved.phase is CupPhase.OVER

    @property
    def points(self) -> list[int]:
        rounds = self.saved.rounds
        return [sum(each.points[at] for each in rounds) for at in range(len(self.saved.entrants))]

    def entrant_of(self, member: Member) -> int | None:
        tokens = [entrant.token for entrant in self.saved.entrants]
        return tokens.index(member.token) if member.token in tokens else None

    def _presence(self, entrant: Entrant) -> Presence:
        if not entrant.token:
            return Presence.HERE
        found = (member.presence for member in self.members if member.token == entrant.token)
        return next(found, Presence.GONE)

    def _having(self, *presences: Presence) -> list[int]:
        entrants = enumerate(self.saved.entrants)
        return [at for at, entrant in entrants if self._presence(entrant) in presences]

    def _people_here(self) -> set[int]:
        return {at for at in self._having(Presence.HERE) if self.saved.entrants[at].token}

    def reseat(self, lost: Member, heirs_token: str = NOBODY) -> None:
        entrants = (
            replace(each, token=heirs_token) if each.token == lost.token else each
            for each in self.saved.entrants
        )
        self.saved = replace(self.saved, entrants=tuple(entrants))

    def note_ready(self, member: Member) -> None:
        if (entrant := self.entrant_of(member)) is not None:
            self._ready.add(entrant)

    def pick(self, member: Member, choice: int) -> None:
        saved = self.saved
        if saved.phase is not CupPhase.CHOOSING or self.entrant_of(member) != saved.chooser:
            raise RequestError(Fault.OUT_OF_PLACE, "It is not your choice")
        if choice not in range(len(saved.choices)):
            raise RequestError(Fault.MALFORMED, "There is no such choice")
        self._brief(saved.choices[choice])

    def advance(self, matches: Sequence[Match]) -> bool:
        """Do whatever is due, and return whether there is news."""
        phase, now = self.saved.phase, self.context.now()
        staying = self._having(Presence.HERE, Presence.AWAY)
        if phase is CupPhase.PLAYING:
            return self._watch_tables(matches)
        if phase is CupPhase.OVER:
            return False
        if len(staying) < 2 or not any(self.saved.entrants[at].token for at in staying):
            self._end()
        elif not self._people_here():  # After a restart, it waits for someone to come back.
            self._enter(self.saved)
            return False
        elif phase is CupPhase.BRIEFING and (
            now >= self.deadline or self._people_here() <= self._ready
        ):
            self._enter(replace(self.saved, phase=CupPhase.PLAYING, tables=self._draw_tables()))
        elif phase is CupPhase.CHOOSING and now >= self._choice_is_due:
            self._brief(CHANCE.choice(self.saved.choices))
        else:
            return False
        return True

    @property
    def _choice_is_due(self) -> float:
        is_here = self.saved.chooser in self._people_here()
        return self.deadline if is_here else self._entered_at + COMPUTERS_CHOICE_SECONDS

    def _watch_tables(self, matches: Sequence[Match]) -> bool:
        now, running = self.context.now(), [match for match in matches if not match.result]
        if running and now >= self.deadline:
            for match in running:
                match.stop(Ending.TOO_LONG)
            return True
        if running or now < max(match.ended_at for match in matches) + RESULTS_SECONDS:
            return False
        self._score(matches)
        return True

    def _brief(self, event: str) -> None:
        self._enter(
            replace(self.saved, phase=CupPhase.BRIEFING, event=event, choices=(), chooser=None)
        )

    def _end(self) -> None:
        saved = replace(self.saved, event="", choices=(), chooser=None, tables=())
        self._enter(replace(saved, phase=CupPhase.OVER, left=tuple(self._having(Presence.GONE))))

    def _in_order(self) -> list[int]:
        """Return those who have not left, the leader first. Lots are drawn between equals."""
        points = self.points
        staying = self._having(Presence.HERE, Presence.AWAY)
        return sorted(staying, key=lambda at: (-points[at], CHANCE.random()))

    def _draw_tables(self) -> tuple[tuple[int, ...], ...]:
        """Those with like points meet, at tables that are as even as they can be."""
        game, _event = self._events[self.saved.event]
        order = self._in_order()
        count = math.ceil(len(order) / game.seats[-1])
        ends = [math.ceil(len(order) * table / count) for table in range(count + 1)]
        # In the entrants' order, so that at one table for all, everyone keeps their colour.
        tables = (sorted(order[start:end]) for start, end in pairwise(ends))
        return tuple((*table, *[PARTNER] * (game.seats[0] - len(table))) for table in tables)

    def deals(self) -> list[Deal]:
        game, event = self._events[self.saved.event]
        return [self._deal(game, event, table) for table in self.saved.tables]

    def _deal(self, game: OnlineGame, event: CupEvent, table: Sequence[int]) -> Deal:
        level = self.saved.level
        seated = [
            Entrant(level.robot, "") if at == PARTNER else self.saved.entrants[at] for at in table
        ]
        players, computers = [], 0
        for entrant, name in zip(
            seated, names.distinct([each.name for each in seated]), strict=True
        ):
            computer = None if entrant.token else game.computer(computers, level).computer
            players.append(Player(name, computer))
            computers += not entrant.token
        settings = RoomSettings(game.key, game.completed(event.options) | event.options, 0, level)
        setup = game.deal(tuple(players), settings, CHANCE)
        return Deal(settings, setup, tuple(each.token for each in seated), event.clock)

    def _score(self, matches: Sequence[Match]) -> None:
        saved = self.saved
        is_final, gained = len(saved.rounds) + 1 == cup.ROUNDS, [0] * len(saved.entrants)
        for table, match in zip(saved.tables, matches, strict=True):
            assert match.result
            for at, points in zip(table, cup.points_for(match.result, len(table)), strict=True):
                if at != PARTNER:
                    gained[at] = points * (1 + is_final)
        self.saved = replace(saved, rounds=(*saved.rounds, PlayedRound(saved.event, tuple(gained))))
        order = self._in_order()
        if is_final or len(order) < 2:
            self._end()
            return
        saved = replace(self.saved, event="", tables=(), choices=self._choices(), chooser=order[-1])
        self._enter(replace(saved, phase=CupPhase.CHOOSING))

    def _choices(self) -> tuple[str, ...]:
        """Return two events, of the games played least. Before the end, every game is played."""
        played = [self._events[each.event][0] for each in self.saved.rounds]

        def wear(key: str) -> tuple[bool, int, float]:
            game = self._events[key][0]
            return game is played[-1], played.count(game), CHANCE.random()

        first, *others = sorted(self._events, key=wear)
        unplayed = {game for game, _event in self._events.values()} - {*played}
        if len(unplayed) >= cup.ROUNDS - len(played):
            others = [key for key in others if self._events[key][0] in unplayed]
        others.sort(key=lambda key: self._events[key][0] is self._events[first][0])
        return (first, *others[:1])

    def state_for(self, member: Member, matches: Sequence[Match]) -> CupState:
        saved, points = self.saved, self.points
        presences = list(map(self._presence, saved.entrants))
        # Once it is over, leaving costs nobody their place.
        left = saved.left if self.is_over else self._having(Presence.GONE)
        places = cup.places_of(points, [at in left for at in range(len(points))])
        entrants = tuple(
            CupEntrant(
                name=each.name,
                computer=not each.token,
                presence=presences[at],
                points=points[at],
                gained=saved.rounds[-1].points[at] if saved.rounds else 0,
                place=places[at],
                ready=at in self._ready,
            )
            for at, each in enumerate(saved.entrants)
        )
        tables = tuple(
            CupTable(
                match.saved.number, tuple(each.name for each in match.players), bool(match.result)
            )
            for match in matches
        )
        due = self._choice_is_due if saved.phase is CupPhase.CHOOSING else self.deadline
        return CupState(
            number=saved.number,
            phase=saved.phase,
            rounds_played=len(saved.rounds),
            entrants=entrants,
            you=self.entrant_of(member),
            event=saved.event,
            choices=saved.choices,
            chooser=saved.chooser,
            tables=tables,
            seconds_left=max(round(due - self.context.now()), 0),
        )
