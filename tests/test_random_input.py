"""Thousands of frames of seeded nonsense raise nothing, and never clip or overlap any text."""

import random

import pytest

from games.catalog import CATALOG
from tools.monkey import mash


@pytest.mark.parametrize("game", [None, *CATALOG])
def test_random_input(start, game, network):
    assert len(mash(start(game), random.Random(f"monkey {game}"), frames=5000)) >= 5
