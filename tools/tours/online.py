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
    driver.choose("rps-battle")
    driver.choose("online")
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
    driver.choose("create-a-room")
    driver.choose("classic")
    driver.wait(5)
    yield "room"
    driver.choose("cancel")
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
