"""What time does to rooms: clocks run out, absent members lose their places, and computers move."""

import time
from collections import deque
from collections.abc import Callable

from games.online.protocol import Ending, IdleReason
from games.online.server.match import Match
from games.online.server.member import Member, log
from games.online.server.room import Room

# What all computer players share in one step, so that they cannot hold up people's moves.
THINKING_SECONDS = 0.005


class Scheduler:
    def __init__(self, rooms: set[Room], withdraw: Callable[[Member, IdleReason], None]) -> None:
        self._rooms, self._withdraw = rooms, withdraw
        self._stepping: deque[Room] = deque()

    def check_time(self) -> None:
        """Act on every time limit that has passed. Called a few times a second."""
        for room in [room for room in self._rooms if room.context.now() >= room.check_at]:
            try:
                for member, why in _overdue(room):
                    self._withdraw(member, why)
                if room.members:
                    _check_clocks(room)
            except Exception:
                self._close_broken(room)
        self._stepping = deque(room for room in self._stepping if room.needs_steps)
        self._stepping += {room for room in self._rooms if room.needs_steps} - {*self._stepping}

    def step(self) -> None:
        """Run real-time games and computer players. Called several times a tick."""
        think_until = time.perf_counter() + THINKING_SECONDS
        self._stepping.rotate()  # So that each computer gets its turn to think.
        for room in self._stepping:
            try:
                for match in room.matches if room.members and room.needs_steps else ():
                    if match.needs_steps and match.step(think_until):
                        room.announce_play(match)
            except Exception:
                self._close_broken(room)

    def _close_broken(self, room: Room) -> None:
        """Close a room that raised an exception, so that the others can go on."""
        log.exception("room %d has failed, and is closed", room.number)
        room.cup = None
        room.set_matches([])
        for member in list(room.members):
            self._withdraw(member, IdleReason.GAME_EXPIRED)


def _overdue(room: Room) -> list[tuple[Member, IdleReason]]:
    """Return the members who have now lost their place in the room, each with the reason."""
    now = room.context.now()
    if not room.is_playing and now >= room.expires_at:
        why = IdleReason.GAME_EXPIRED if room.is_duel else IdleReason.ROOM_EXPIRED
        return [(member, why) for member in room.members]
    if not (room.matches and room.is_duel):
        too_long_ago = now - room.context.limits.room_seconds
        late = (each for each in room.members if each.away_since <= too_long_ago)
        return [(member, IdleReason.ROOM_EXPIRED) for member in late]
    return [
        (member, IdleReason.FORFEITED if match.is_lost_by(seat) else IdleReason.GAME_EXPIRED)
        for match in room.matches
        for seat, member in match.seated.items()
        if member.away_since <= now - match.return_seconds
    ]


def _check_clocks(room: Room) -> None:
    """Run the clocks, clear away what has long been finished, and replace an absent owner."""
    now, changed = room.context.now(), False
    too_long_ago = now - room.context.limits.return_seconds
    for match in room.matches:
        if not match.result:
            changed |= match.check_time() or _end_if_deserted(room, match, too_long_ago)
        elif now >= match.deadline and not room.cup:
            room.set_matches([])
            changed = True
    if room.cup and room.cup.is_over and now >= room.cup.deadline:
        room.cup, changed = None, True
    if room.owner.away_since <= too_long_ago and not room.is_duel:
        heir = next((member for member in room.members if member.peer), room.owner)
        if heir is not room.owner:
            room.hand_to(heir)
            changed = True
    if changed:
        room.announce()
    elif not room.advance_cup():
        room.plan_checks()


def _end_if_deserted(room: Room, match: Match, too_long_ago: float) -> bool:
    """End a match that stand-ins would finish for nobody, while others wait. Return if it ended."""
    is_deserted = all(each.away_since <= too_long_ago for each in match.seated.values())
    has_run_out = any(map(match.is_stood_in, match.seated))
    if is_deserted and has_run_out and any(member.peer for member in room.members):
        match.stop(Ending.LEFT)
    return match.result is not None
