"""RPS Battle online, played with presses alone over a fake network."""

import random
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from games.rps_battle.online.protocol import Emote, Find, Phrase, Rematch
from tools.driver import Driver, button
from tools.fake_network import Network, Rival
from tools.tours.rps_battle import play_out, play_until


@contextmanager
def ticking(driver: Driver, network: Network, *rivals: Rival) -> Iterator[None]:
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
    driver.choose("RPS Battle")
    driver.choose("Online")
    driver.wait(5)
    yield "no-server"
    driver.choose("Server")
    driver.type("192.168.1.7")
    yield "address"
    network.up = False
    driver.press(button("enter"))
    driver.wait(5)
    yield "refused"
    network.up = True
    rival.ask(Find("rpsls"))
    driver.choose("Host on this machine")
    yield "host"
    driver.choose("Host")
    enter(driver, "Name", "José")
    driver.wait(5)
    yield "hosting"
    driver.choose("Create a room")
    driver.choose("Classic")
    driver.wait(5)
    yield "room"
    driver.choose("Cancel")
    enter(driver, "Join a room", "bcdf")
    yield "code"
    driver.press(button("back"))
    driver.choose("Find a match")
    driver.wait(5)
    yield "queues"
    driver.choose("Classic Clear Day")
    driver.wait(310)
    yield "waiting"
    driver.choose("Cancel")
    driver.choose("Find a match")
    driver.choose("RPSLS")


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
