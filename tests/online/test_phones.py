"""The phones' places, and their server turned by hand on loopback."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.request import ProxyHandler, build_opener

from hypothesis import given
from websockets.sync.client import connect

from games.online import address
from games.online.phones import buttons
from games.online.phones.buttons import Phones, PhoneServer
from tests.online.nonsense import JSON
from tests.online.sockets import PATIENCE
from tools.fake_network import Line

PRESS = '{"type": "press"}'


def phone(phones, name):
    line = Line(phones)
    line.send(json.dumps({"type": "hello", "phone": name}))
    return line


def presses(phones):
    return [place for place, gesture in phones.take_acts() if gesture is None]


def test_a_phone_comes_back_to_its_own_place_and_a_stranger_waits_for_it():
    clock = [0]
    phones = Phones(4, lambda: clock[0])
    first, second = phone(phones, "a"), phone(phones, "b")
    first.close()
    for line in (phone(phones, "c"), phone(phones, "a"), second):
        line.send(PRESS)
    assert presses(phones) == [2, 0, 1]
    second.close()
    clock[0] = 21
    phones.is_seating = False
    phone(phones, "d").send(PRESS)
    phones.is_seating = True
    phone(phones, "e").send(PRESS)
    assert presses(phones) == [3, 1]


def test_a_phone_too_many_and_a_second_tab_are_sent_away():
    phones = Phones(1)
    first, extra, _again = phone(phones, "a"), phone(phones, "b"), phone(phones, "a")
    assert [json.loads(each.receive())["fault"] for each in (extra, first)] == ["full", "replaced"]
    assert not phones.receive(first, PRESS) and presses(phones) == []


@given(JSON)
def test_nonsense_presses_nothing(message):
    phones = Phones(2)
    assert not phones.receive(phone(phones, "a"), json.dumps(message))
    assert (presses(phones), phones.connected) == ([], [0])


def test_the_page_is_small_and_needs_nothing_else_and_a_press_comes_through(monkeypatch):
    monkeypatch.setattr(buttons, "EVERY_INTERFACE", "127.0.0.1")
    monkeypatch.setattr(buttons, "DEFAULT_PORT", 0)
    phones = Phones(2)
    server = PhoneServer(phones)

    def use_a_phone():
        page = build_opener(ProxyHandler({})).open(server.link, timeout=PATIENCE).read()
        with connect(address.socket_url(server.link), proxy=None) as socket:
            for message in ('{"type": "hello", "phone": "a"}', PRESS, '{"type": "status"}'):
                socket.send(message)
            socket.recv(PATIENCE)
        return page

    with ThreadPoolExecutor() as pool:
        used = pool.submit(use_a_phone)
        while not used.done():
            server.poll()
            time.sleep(0.005)
    server.close()
    assert len(used.result()) < 20_000 and presses(phones) == [0]
    assert not re.search(rb"https?:|src=|url\(", used.result())
