from importlib.util import find_spec

import pytest
from hypothesis import settings

from games.core import language

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

# Logic is tested with Pyxel not installed too. What needs it is in these places.
if find_spec("pyxel") is None:
    collect_ignore_glob = [
        "console",
        "shelf",
        "shipping",
        "*/screens",
        "test_random_input.py",
        "test_stray_presses.py",
        "test_quick_player.py",
        "test_languages.py",
        "fourth_game",
    ]


@pytest.fixture(autouse=True)
def in_english():
    language.use("en")


@pytest.fixture(autouse=True)
def away_from_real_saves(tmp_path, monkeypatch):
    """A server keeps its journal among them."""
    monkeypatch.setenv("MANO_A_MANO_HOME", str(tmp_path))


@pytest.fixture
def saves(tmp_path):
    """What the cartridge has saved, as another window would find it."""
    from tests.devices import Device

    return Device.at(tmp_path)


@pytest.fixture
def network():
    """Stands in for the real one, so that the game can neither dial an address nor host."""
    from tools.fake_network import Network

    with Network().in_place_of_the_real_one() as network:
        yield network


@pytest.fixture
def start(tmp_path):
    """Starts the cartridge on headless Pyxel. Starting again is a restart on the same saves."""
    from tests.watched import WatchedDriver, watching_text

    with watching_text() as shown:
        yield lambda game=None, seed=1, locale="en": WatchedDriver(
            shown, tmp_path, game, seed, locale
        )
