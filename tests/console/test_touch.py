"""Fingers, and a phone's own keyboard."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.console.drawing.geometry import HEIGHT, WIDTH, Rect
from games.console.input.fingers import aimed_at, hit_area
from games.console.input.presses import Action, Device, Press

AREAS = st.builds(Rect, st.integers(0, 300), st.integers(0, 172), *[st.integers(1, 20)] * 2)
POINTS = st.tuples(st.integers(0, WIDTH - 1), st.integers(0, HEIGHT - 1))


@given(AREAS, st.integers(0, 32))
def test_a_hit_area_holds_its_control_and_a_fingertip_and_stays_on_the_screen(area, fingertip):
    hit = hit_area(area, fingertip)
    assert min(hit.w, hit.h) >= fingertip
    assert 0 <= hit.x <= area.x and area.right <= hit.right <= WIDTH
    assert 0 <= hit.y <= area.y and area.bottom <= hit.bottom <= HEIGHT


@given(st.lists(AREAS, min_size=1, max_size=5))
def test_a_tap_on_a_control_stays_where_it_is(areas):
    assert aimed_at(areas[-1].center, areas, 22) == areas[-1].center


def test_a_near_miss_goes_to_the_nearest_control_and_a_far_one_to_none():
    upper, lower = Rect(50, 50, 10, 10), Rect(50, 66, 10, 10)
    assert upper.holds(aimed_at((55, 61), [lower, upper], 22))
    assert lower.holds(aimed_at((55, 64), [lower, upper], 22))
    assert aimed_at((80, 55), [lower, upper], 22) == (80, 55)
    assert aimed_at((55, 61), [lower, upper], 0) == (55, 61)


@pytest.mark.parametrize(
    ("texts", "name"),
    [
        (["Jo", "Jos", "Jose\u0301"], "José"),
        (["Teh", "The"], "The"),
        (["Ana", "Ana😀"], "Ana"),
        (["Ana", ""], ""),
        (["O’Neil"], "O'Neil"),
    ],
)
def test_a_phones_keyboard_rewrites_the_whole_name(start, texts, name):
    driver = start("cinco-dados")
    driver.choose("new-game")
    driver.choose("ok")
    for text in texts:
        driver.scene.on(Press(Action.REWRITE, Device.POINTER, character=text))
    assert driver.scene.text_field.value == name
