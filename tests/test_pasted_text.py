"""Codes and links, as they come from a chat."""

import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.handlords import arena_code
from games.handlords.skirmish import arena_names, named_arena
from games.online import address

ROOM = "http://192.168.1.20:8765/?room=WFBK"


def quoted(code):
    return "\r\n".join(f"> {line}" for line in textwrap.wrap(code, 30))


@pytest.mark.parametrize("name", arena_names())
@pytest.mark.parametrize(
    "message",
    [
        "{} have fun".format,
        "{}\n10:42".format,
        "I won with 1 hand left: {}".format,
        "the H1 code for H1N1 fans is {}!".format,
        "[10:42] Ana: «{}»".format,
        "H1AAAAAAAAAAAA was wrong, try {}".format,
        quoted,
        lambda code: code[:25] + "\u200b" + code[25:],
    ],
)
def test_an_arenas_code_is_found_in_a_message(name, message):
    cells = named_arena(name).cells
    assert arena_code.read(message(arena_code.write(cells))).cells == cells


@given(st.text(max_size=40), st.text(max_size=40))
def test_a_code_is_found_between_any_words(before, after):
    cells = named_arena("ring").cells
    assert arena_code.read(f"{before} {arena_code.write(cells)} {after}").cells == cells


@pytest.mark.parametrize("cut", [1, 2, 10])
def test_a_code_that_is_cut_short_says_so_whatever_follows(cut):
    with pytest.raises(ValueError, match="cut short"):
        arena_code.read(arena_code.write(named_arena("ring").cells)[:-cut] + " have fun")


@pytest.mark.parametrize(
    ("message", "link"),
    [
        ("See http://kitchen:8765/.", "http://kitchen:8765/"),
        ("(at https://example.org/mano/)", "https://example.org/mano/"),
        (f"<{ROOM}>", ROOM),
        (f"[{ROOM}]", ROOM),
        (f"[join]({ROOM})", ROOM),
        (f"“{ROOM}”", ROOM),
        (f"'{ROOM}'", ROOM),
        (f"Join: {ROOM}\n10:42", ROOM),
        (f"Join:{ROOM}, quick!", ROOM),
        (f"{ROOM}&fbclid={'x' * 300}", ROOM),
        (f"http://192.168.1.20:8765/?utm_source={'x' * 300}&room=wfbk#top", ROOM),
        (f"rules at https://example.org/ and the game at {ROOM}", ROOM),
        ("come to http://[::1]:8765/?room=WFBK.", "http://[::1]:8765/?room=WFBK"),
        ("at 10:42 use 192.168.1.20:8765/?room=WFBK ok", "192.168.1.20:8765/?room=WFBK"),
        ("it is kitchen:9000.", "kitchen:9000"),
        (f"_{ROOM}_", ROOM),
        ("[2001:db8:85::7]:8765", "[2001:db8:85::7]:8765"),
        ("try [fe80::abcd:1234]:8765!", "[fe80::abcd:1234]:8765"),
        ("[10:42:07] [fe80::abcd:1234]", "[fe80::abcd:1234]"),
        ("[kitchen:9000]", "kitchen:9000"),
        ("Join:192.168.1.20", "192.168.1.20"),
        ("kitchen", None),
        ("see you at 10:42", None),
    ],
)
def test_a_link_is_found_in_a_message(message, link):
    assert address.link_in(message) == link


@pytest.mark.parametrize("room", ["WFB", "", "WFBKK"])
def test_a_link_whose_room_is_spoilt_says_so(room):
    with pytest.raises(ValueError, match="cut short or mistyped"):
        address.link_in(f"http://kitchen/?room={room}")
