"""People with the game's client, on a fake network."""

from games.online.protocol import Create, Join, RoomSettings, Start

CUP_STEP = 0.4


def party(network, game, people=2, **settings):
    """A room's owner and then its guests."""
    guests = [network.guest(name) for name in ("Ana", "Bo", "Cy", "Di", "Ed", "Flo")[:people]]
    guests[0].ask(Create(RoomSettings(game, **settings)))
    for guest in guests[1:]:
        guest.ask(Join(guests[0].room.code))
    wait(network, guests, 0)
    return guests


def playing(network, game, people=2, **settings):
    guests = party(network, game, people, **settings)
    guests[0].ask(Start())
    wait(network, guests, 0)
    return guests


def wait(network, guests, seconds):
    for _ in range(max(int(seconds * 2), 1)):
        network.pass_time(0.5 if seconds else 0)
        for guest in guests:
            guest.poll()


def play_until(network, guests, done, step=1 / 15):
    for _ in range(50_000):
        if done():
            return
        network.pass_time(step)
        for guest in guests:
            guest.move_if_awaited()
    raise TimeoutError


def play_out(network, guests, step=1):
    play_until(network, guests, lambda: all(guest.session.result for guest in guests), step)


def play_to(network, guests, phase, rounds=0):
    """Play a Cup until it is in this phase, with at least this many rounds played."""

    def has_come():
        cup = guests[0].room.cup
        return cup.phase is phase and cup.rounds_played >= rounds

    play_until(network, guests, has_come, CUP_STEP)
    wait(network, guests, 0)
    return guests[0].room.cup


def cut(network, guest):
    """Its line drops. It dials again when it is next polled."""
    network.lines[guest.url].close()


def only_match(network):
    (room,) = network.lobby.rooms
    (match,) = room.matches
    return match
