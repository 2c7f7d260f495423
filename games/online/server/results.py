"""Keeps each player's results until their client has said that it has them.

The server may notice a dead connection only a minute later, so even a result that was sent to
someone who seemed to be here is kept.
"""

from collections import deque

from games.online import protocol
from games.online.protocol import CupState, MatchState, Missed
from games.online.server.limits import Limits
from games.online.server.member import Member


def keep(member: Member, code: str | None, ended: MatchState | CupState, limits: Limits) -> None:
    if isinstance(ended, MatchState):
        missed = Missed(member.token, code, ended.number, match=ended)
    else:
        missed = Missed(member.token, code, ended.number, cup=ended)
    _add(member, (missed,), limits)


def _add(member: Member, results: tuple[Missed, ...], limits: Limits) -> None:
    member.unconfirmed = (*member.unconfirmed, *results)[-limits.results_a_member :]


def would_confirm(member: Member) -> bool:
    """After a restart, nothing is known of a member's client until they return."""
    return member.peer is None or protocol.RESULTS in member.knows


def confirm(member: Member, number: int) -> None:
    member.unconfirmed = tuple(each for each in member.unconfirmed if each.number != number)


def hand_on(lost: Member, heir: Member, limits: Limits) -> None:
    _add(heir, lost.unconfirmed, limits)
    lost.unconfirmed = ()


def send(member: Member) -> None:
    if not would_confirm(member):
        member.unconfirmed = ()
    for missed in member.unconfirmed:
        member.tell(missed)


class Unclaimed:
    """The results of the latest members to lose their place while they were away."""

    def __init__(self, limits: Limits) -> None:
        self._members: deque[Member] = deque(maxlen=limits.absent_members_remembered)

    def add(self, member: Member) -> None:
        if member.unconfirmed:
            self._members.append(member)

    def take(self, token: str | None) -> tuple[Missed, ...]:
        for member in self._members:
            if member.token == token:
                self._members.remove(member)
                return member.unconfirmed
        return ()
