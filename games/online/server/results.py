"""Keeps each player's results until their client has said that it has them.

The server may notice a dead connection only a minute later, so even a result that was sent to
someone who seemed to be here is kept.
"""

from games.online import protocol
from games.online.protocol import CupState, MatchState, Missed
from games.online.server.journal import Journal
from games.online.server.limits import Limits
from games.online.server.member import Member
from games.online.server.saved import SavedResults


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
    """Journals the results of the latest members to leave a room with some unconfirmed."""

    def __init__(self, journal: Journal, limits: Limits) -> None:
        self._journal, self._most = journal, limits.absent_members_remembered

    def add(self, member: Member) -> None:
        if member.unconfirmed:
            self._journal.write_unclaimed(member.token, SavedResults(member.unconfirmed))
        while len(self._journal.unclaimed) > self._most:
            self._journal.write_unclaimed(next(iter(self._journal.unclaimed)), SavedResults(()))

    def offer(self, token: str | None, newcomer: Member) -> None:
        """They stay under the old token too, since the new one may never reach the client."""
        if token and (saved := self._journal.unclaimed.get(token)):
            newcomer.unconfirmed, newcomer.earlier_token = saved.results, token
            self.add(newcomer)

    def drop_confirmed(self, member: Member) -> None:
        for token in (member.earlier_token, member.token):
            if saved := self._journal.unclaimed.get(token):
                left = tuple(each for each in saved.results if each in member.unconfirmed)
                if left != saved.results:
                    self._journal.write_unclaimed(token, SavedResults(left))
