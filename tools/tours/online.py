"""Online play, with presses alone over a fake network."""

import random
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from games.online.protocol import Emote, Find, Join, Phrase, Rematch
from tools.driver import Driver, button
from tools.fake_network import Guest, Network, Rival
from tools.tours.rps_battle import play_out, play_until


@contextmanager
def ticking(driver: Driver, network: Network, *rivals: Rival | Guest) -> Iterator[None]:
    """With each frame the network's clock moves on, and these rivals make their moves."""
    before = driver.after_frame

    def after_frame() -> None:
        before()
        network.pass_time()
        for rival in rivals:
            rival.move_if_awaited()

    driver.after_frame = after_frame
    yield
    driver.after_frame = before


def go_online(driver: Driver, control: str = "online") -> Driver:
    """From the title, the shelf or a game's menu."""
    if driver.scene_name == "Title":
        driver.push()
    elif driver.scene_name == "MainMenu":
        driver.press(button("back"))
    driver.choose(control)
    driver.give_name_if_asked()
    return driver


def enter(driver: Driver, prompt: str, words: str) -> None:
    driver.choose(prompt)
    driver.type(words)
    driver.press(button("enter"))
    driver.wait(2)


def tour(driver: Driver) -> Generator[str, None, None]:
    with Network().in_place_of_the_real_one() as network:
        rival = Rival(network.lobby, "WWWWWWWWWW")
        with ticking(driver, network, rival):
            yield from _connect(driver, network, rival)
            yield from _play(driver, network, rival)


def _connect(driver: Driver, network: Network, rival: Rival) -> Iterator[str]:
    go_online(driver)
    driver.wait(5)
    yield "no-server"
    driver.choose("server")
    driver.type("192.168.1.7")
    yield "address"
    network.up = False
    driver.press(button("enter"))
    driver.wait(5)
    yield "refused"
    network.up = True
    rival.ask(Find("rpsls"))
    driver.choose("host")
    yield "host"
    driver.choose("host")
    enter(driver, "name", "José")
    driver.wait(5)
    yield "hosting"
    enter(driver, "join-a-room", "bcdf")
    yield "code"
    driver.press(button("back"))
    driver.choose("find-a-match")
    driver.wait(5)
    yield "queues"
    driver.choose("classic-clearday")
    driver.wait(310)
    yield "waiting"
    driver.choose("cancel")
    driver.choose("find-a-match")
    driver.choose("rpsls")


def _play(driver: Driver, network: Network, rival: Rival) -> Iterator[str]:
    play_until(driver, random.Random(1), "Stepper", lost=1)
    rival.ask(Emote(Phrase.WELL_PLAYED))
    driver.wait(15)
    yield "turn"
    rival.line.close()
    driver.wait(60)
    yield "away"
    rival = Rival(network.lobby, token=rival.token)
    with ticking(driver, network, rival):
        play_out(driver)
    rival.ask(Rematch())
    driver.wait(10)
    yield "result"


def open_room(driver: Driver) -> str:
    """Return the room's code."""
    go_online(driver)
    enter(driver, "server", "192.168.1.20")
    driver.choose("create-a-room")
    driver.wait_until(lambda: driver.scene_name == "RoomScreen")
    driver.wait(2)
    return str(driver.scene.room.code)


def choose_game(driver: Driver, game: str) -> None:
    driver.repeat(lambda: driver.choose("game"), lambda: driver.scene.settings.game == game)


def room_tour(driver: Driver) -> Generator[str, None, None]:
    with Network().in_place_of_the_real_one() as network:
        guests = [network.guest(name) for name in ("WWWWWWWWWW", "Muñoz")]
        with ticking(driver, network, *guests):
            code = open_room(driver)
            for guest in guests:
                guest.ask(Join(code))
            driver.choose("computers")
            driver.wait(5)
            yield "owner"
            yield from _skirmish(driver)
            yield from _dice(driver, network, guests[0])
            driver.choose("menu")
            driver.choose("leave")
            driver.choose("leave")
            driver.wait(2)
            enter(driver, "join-a-room", code)
            driver.wait(5)
            yield "guest"


def _skirmish(driver: Driver) -> Iterator[str]:
    for _step in range(2):
        driver.choose("best-of")
    driver.choose("start")
    driver.wait(20)
    yield "ready"
    driver.push()
    driver.wait(150)
    yield "fight"
    driver.wait_until(lambda: driver.scene_name == "OnlineResult")
    driver.wait(30)
    yield "standings"
    driver.choose("menu")


def _dice(driver: Driver, network: Network, guest: Guest) -> Iterator[str]:
    choose_game(driver, "cinco-dados")
    driver.choose("start")
    driver.wait_until(lambda: driver.scene_name == "OnlineDice")
    driver.wait_until(lambda: not driver.scene.animating)
    driver.push()
    driver.wait(40)
    yield "dice"
    network.pass_time(60)
    driver.wait(20)
    yield "stand-in"
    while driver.scene_name == "OnlineDice":
        network.pass_time(2)
        driver.wait()
    guest.ask(Rematch())
    driver.wait(20)
    yield "summary"
