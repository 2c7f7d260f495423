"""A game night: a Cup as a player sees it, and as the screen that only watches does."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager

from games.online.client.connection import MESSAGES_A_FRAME
from games.online.protocol import CupPhase, Join
from tools.driver import Driver, button
from tools.fake_network import Guest, Network
from tools.tours.online import choose_game, open_room, ticking

GUESTS = ("WWWWWWWWWW", "Muñoz", "Bo", "Ana", "José")


@contextmanager
def game_night(driver: Driver, guests: int) -> Iterator[tuple[Network, list[Guest]]]:
    """The driver's player owns a room that is set to the Cup."""
    with Network().in_place_of_the_real_one() as network:
        others = [network.guest(name) for name in GUESTS[:guests]]
        with ticking(driver, network, *others):
            code = open_room(driver)
            for guest in others:
                guest.ask(Join(code))
            choose_game(driver, "cup")
            driver.wait(5)
            yield network, others


def hurry_to(driver: Driver, network: Network, guests: list[Guest], phase: CupPhase) -> None:
    """Let the server and the guests run ahead, while the screen sees a frame now and then."""
    (room,) = network.lobby.rooms
    while room.cup and room.cup.saved.phase is not phase:
        for _step in range(5):
            network.pass_time(0.4)
            for guest in guests:
                guest.move_if_awaited()
        driver.wait()
        while len(network.line.inbox) > MESSAGES_A_FRAME:
            driver.wait()
    driver.wait(2)


def watch_only(driver: Driver) -> None:
    driver.choose("people")
    driver.choose("watch")
    driver.wait(2)
    driver.press(button("back"))


def tour(driver: Driver) -> Generator[str, None, None]:
    with game_night(driver, guests=4) as (network, guests):
        yield "room"
        driver.choose("start")
        driver.wait(20)
        yield "briefing"
        driver.choose("ready")
        hurry_to(driver, network, guests, CupPhase.PLAYING)
        driver.wait(20)
        driver.push()
        driver.wait(40)
        yield "dice"
        hurry_to(driver, network, guests, CupPhase.CHOOSING)
        driver.wait(60)
        yield "choosing"
        hurry_to(driver, network, guests, CupPhase.BRIEFING)
        yield "second-briefing"
        hurry_to(driver, network, guests, CupPhase.OVER)
        driver.wait(90)
        yield "podium"


def stage_tour(driver: Driver) -> Generator[str, None, None]:
    with game_night(driver, guests=5) as (network, guests):
        driver.choose("people")
        driver.wait(10)
        yield "people"
        driver.press(button("back"))
        watch_only(driver)
        driver.wait(10)
        yield "room"
        driver.choose("start")
        seen = set[str]()
        while len(seen) < 3:
            hurry_to(driver, network, guests, CupPhase.PLAYING)
            assert guests[0].session
            if (game := guests[0].session.match.settings.game) not in seen:
                seen.add(game)
                driver.wait(8 if game == "cinco-dados" else 75)
                yield game
                if game == "handlords":
                    driver.press(button("back"))
                    driver.wait(5)
                    yield "tables"
            if len(seen) < 3:
                hurry_to(driver, network, guests, CupPhase.CHOOSING)
