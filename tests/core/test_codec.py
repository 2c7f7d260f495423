from dataclasses import dataclass, field
from enum import IntEnum

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core import codec
from games.rps_battle.events import Event
from games.rps_battle.moves import Move


class Size(IntEnum):
    SMALL = 1


@dataclass(frozen=True)
class Parcel:
    label: str
    size: Size | None = None
    corner: tuple[int, int] = (0, 0)
    stamps: dict[str, tuple[bool, ...]] = field(default_factory=dict)


@given(st.builds(Parcel, size=..., corner=..., stamps=...))
def test_round_trip(parcel):
    assert codec.decode(Parcel, codec.encode(parcel)) == parcel


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ([], "top level"),
        ({}, '"label" is missing'),
        ({"label": 3}, '"label" has the wrong type'),
        ({"label": "", "size": True}, '"size" has an unknown value'),
        ({"label": "", "corner": [1]}, '"corner" needs 2'),
        ({"label": "", "corner": [1, True]}, '"corner" has the wrong type'),
    ],
)
def test_faults_are_named(data, fault):
    with pytest.raises(ValueError, match=fault):
        codec.decode(Parcel, data)


def test_brackets_inside_strings_are_not_nesting():
    assert codec.parse('["\\"' + "[" * 99 + '"]') == ['"' + "[" * 99]
    with pytest.raises(codec.TooDeepError):
        codec.parse("[" * 99)


@given(st.from_type(Event | Move))
def test_a_union_survives_the_round_trip(value):
    assert codec.decode(Event | Move, codec.encode(value)) == value
