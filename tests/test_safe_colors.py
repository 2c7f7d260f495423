"""The colour-blind-safe ramps, as they look with each kind of vision."""

import json
from itertools import combinations

import numpy as np
import pytest

from tools.art import ROOT

# Full-strength simulations on linear RGB, from Machado, Oliveira and Fernandes (2009).
VISIONS = {
    "typical": np.eye(3),
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "greyscale": [[0.2126, 0.7152, 0.0722]] * 3,
}
TO_XYZ = np.array([[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]])
GROUND, PLATE = 1, 2  # The shades that fill an army's cells and a board piece.


def lab(rgb, vision):
    shares = np.array(list(bytes.fromhex(rgb))) / 255
    linear = np.where(shares > 0.04045, ((shares + 0.055) / 1.055) ** 2.4, shares / 12.92)
    xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def closest(which, shade, players, vision):
    """The smallest CIE76 difference between two players. About 2 is just noticeable."""
    colors = json.loads((ROOT / "resources.json").read_text())["player_colors"][which]
    seen = [lab(rgb, vision) for rgb in colors[shade::5][:players]]
    return min(np.linalg.norm(a - b) for a, b in combinations(seen, 2))


@pytest.mark.parametrize("vision", VISIONS)
def test_every_two_players_differ(vision):
    grey = vision == "greyscale"
    assert closest("safe", GROUND, 4, vision) >= (12 if grey else 20)
    assert closest("safe", PLATE, 4, vision) >= (15 if grey else 25)
    assert closest("safe", PLATE, 6, vision) >= (8 if grey else 20)


def test_the_check_can_tell_a_set_that_is_not_safe():
    assert closest("standard", PLATE, 6, "deuteranopia") < 20
