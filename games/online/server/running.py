"""Running a room: what its owner may do, and how the others replace one who does nothing."""

from collections.abc import Callable

from games.online import protocol
from games.online.protocol import Ending, Fault, IdleReason, RequestError
from games.online.server import results
from games.online.server.member import Member, log
from games.online.server.room import Room

Withdraw = Callable[[Member, IdleReason], None]


def act(room: Room, member: Member, request: protocol.RunningRequest, withdraw: Withdraw) -> None:
    """Carry out a request, or raise RequestError. `withdraw` takes someone out of the room."""
    if room.is_duel:
        raise RequestError(Fault.OUT_OF_PLACE, "Nobody runs a duel")
    if member is room.owner:
        room.owner_idle_since = room.context.now()
    if isinstance(request, protocol.Watch):
        _watch(room, member, on=request.on)
    elif isinstance(request, protocol.TakeOver):
        if member is room.owner or room.seconds_to_take_over != 0:
            raise RequestError(Fault.OUT_OF_PLACE, "The owner is not idle")
        room.hand_to(member)
        room.announce()
    elif member is not room.owner:
        raise RequestError(Fault.OUT_OF_PLACE, "That is for the room's owner")
    elif isinstance(request, protocol.Stop):
        _stop(room)
    elif isinstance(request, protocol.Remove):
        removed = _another(room, request.person)
        log.info("%a was removed from room %d", removed.name, room.number)
        if room.cup:
            room.cup.reseat(removed)
        withdraw(removed, IdleReason.REMOVED)
    elif isinstance(request, protocol.HandOver):
        heir = _another(room, request.person)
        if heir.peer is None:
            raise RequestError(Fault.OUT_OF_PLACE, "They are away")
        room.hand_to(heir)
        room.announce()
    else:
        _give_seat(room, _person(room, request.person), _person(room, request.to), withdraw)


def _person(room: Room, person: int) -> Member:
    for member in room.members:
        if member.id == person:
            return member
    raise RequestError(Fault.OUT_OF_PLACE, "They are not in the room")


def _another(room: Room, person: int) -> Member:
    member = _person(room, person)
    if member is room.owner:
        raise RequestError(Fault.OUT_OF_PLACE, "That is you")
    return member


def _watch(room: Room, member: Member, *, on: bool) -> None:
    """It takes effect from the next game."""
    if on != member.watches and not room.has_room(to_watch=on):
        raise RequestError(Fault.ROOM_FULL, "The room has no such place free")
    member.watches = on
    room.announce()


def _stop(room: Room) -> None:
    if not room.is_playing:
        raise RequestError(Fault.OUT_OF_PLACE, "No game is under way")
    for match in room.matches:
        if not match.result:
            match.stop(Ending.CALLED_OFF)
    if room.cup:
        room.announce()  # So that each screen learns how its match ended.
        room.cup = None
        room.set_matches([])
    room.announce()


def _give_seat(room: Room, lost: Member, heir: Member, withdraw: Withdraw) -> None:
    """The heir is the same person on another device, so they take the name too."""
    if lost.peer or heir.peer is None or room.is_seated(heir):
        raise RequestError(Fault.OUT_OF_PLACE, "A seat goes from someone away to someone with none")
    if room.is_playing and (seated := room.seat_of(lost)):
        match, seat = seated
        settings = match.saved.settings
        if room.context.games[settings.game].features_for(settings.options) - heir.knows:
            raise RequestError(Fault.TOO_OLD, "Their game is too old for this one")
        match.reseat(seat, heir)
    if room.cup and room.is_in_a_cup:
        room.cup.reseat(lost, heir.token)
    heir.name, heir.watches = lost.name, lost.watches
    results.hand_on(lost, heir, room.context.limits)
    # Their screen has been a watcher's, so it is sent the whole game again, as a player's.
    room.announce(newcomers=[heir])
    results.send(heir)
    withdraw(lost, IdleReason.REMOVED)
