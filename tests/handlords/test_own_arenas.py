import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.handlords import arena_code, draft, own_arenas
from games.handlords.arena import EMPTY, HEIGHT, WALL, WIDTH
from games.handlords.draft import Draft, Mirror
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.skirmish import arena_names, named_arena
from games.online.protocol import Choose, RoomSettings, Start
from games.storage.backends import MemoryBackend
from games.storage.store import Store
from tests.online.parties import party, play_out

STROKES = st.lists(
    st.tuples(
        st.tuples(st.integers(1, WIDTH - 2), st.integers(1, HEIGHT - 2)),
        st.integers(0, WALL),
        st.sampled_from([1, 2, 4]),
        st.sampled_from(Mirror),
    ),
    max_size=30,
)


@pytest.mark.parametrize("name", arena_names())
def test_a_code_is_short_and_gives_the_same_arena_however_it_was_wrapped(name):
    cells = named_arena(name).cells
    code = arena_code.write(cells)
    assert len(code) < 200
    assert arena_code.read(f"Try: `{code[:20]}\r\n{code[20:].lower()}`.\n").cells == cells


def test_a_code_of_this_format_opens_in_every_release():
    code = """
    H1ZWJEWCWAGAEAL7O777ECT5VHULIELIM5RU7CLEAMCG4TASOENBHSCIVP4XCB4EORL3T3
    ZHPGWGTGLGDP2QXGKL7XTO6QXK3D2NE6SV5NREP2A44MEZ5H3VKEWE5EQKSWGMADB63C43HX7TWMAKRRG
    """
    assert arena_code.read(code).cells == named_arena("rooms").cells


def test_any_one_wrong_or_missing_letter_gets_a_plain_message():
    code = arena_code.write(named_arena("ring").cells)
    wrong = [
        code[:at] + ("A" if code[at] != "A" else "B") + code[at + 1 :]
        for at in range(len(code) - 1)
    ]
    for text in (*wrong, *(code[:at] for at in range(len(code))), "hello", "H1" + "7" * 5000):
        with pytest.raises(ValueError, match="code"):
            arena_code.read(text)


@given(STROKES)
def test_a_painted_arena_has_a_code_if_and_only_if_it_can_be_played(strokes):
    painted = Draft(draft.blank())
    for stroke in strokes:
        painted.paint(*stroke)
    code = arena_code.write(painted.cells)
    if fault := own_arenas.fault_in(painted.cells):
        assert "border" not in fault.fault
        with pytest.raises(ValueError, match="code"):
            arena_code.read(code)
    else:
        assert arena_code.read(code).cells == painted.cells


@given(STROKES)
def test_undo_takes_back_each_stroke_that_changed_anything(strokes):
    painted = Draft(draft.blank())
    seen = [painted.cells]
    for stroke in strokes:
        painted.begin_stroke()
        painted.paint(*stroke)
        painted.paint((1, 1), *stroke[1:])
        if painted.cells != seen[-1]:
            seen.append(painted.cells)
    for before in reversed(seen[:-1]):
        assert painted.undo() and painted.cells == before


@pytest.mark.parametrize(
    ("mirror", "corners"),
    [
        (Mirror.OFF, [0, EMPTY, EMPTY, EMPTY]),
        (Mirror.ACROSS, [0, 1, EMPTY, EMPTY]),
        (Mirror.DOWN, [0, EMPTY, 1, EMPTY]),
        (Mirror.FOUR_WAYS, [0, 3, 2, 1]),
    ],
)
def test_a_mirrored_start_is_another_players(mirror, corners):
    painted = Draft(draft.blank())
    painted.paint((1, 1), 0, 1, mirror)
    assert [painted.cells[row * WIDTH + column] for row in (1, 22) for column in (1, 38)] == corners


def test_an_arena_is_kept_once_and_a_full_list_says_so(monkeypatch):
    monkeypatch.setattr(own_arenas, "MAX_ARENAS", 1)
    store = Store(MemoryBackend(), pytest.fail)
    assert own_arenas.keep(store, "A", draft.blank()) == own_arenas.keep(store, "B", draft.blank())
    with pytest.raises(ValueError, match="no room"):
        own_arenas.keep(store, "C", named_arena("ring").cells)
    assert [each.name for each in store.load(OWN_ARENAS).arenas.values()] == ["A"]


def test_an_own_arena_is_played_online_by_as_many_as_it_has_starts(network):
    cells = draft.blank().translate(bytes.maketrans(bytes([2, 3]), bytes([WALL, WALL])))
    options = {"arena": arena_code.write(cells), "best-of": "1"}
    ana, bo, cy = party(network, "handlords", 3, options=options)
    ana.ask(Start())
    for guest in (bo, cy):
        guest.poll()
    play_out(network, [ana, bo], 1 / 15)
    assert (bo.session.state.arena.cells, cy.session) == (cells, None)
    ana.ask(Choose(RoomSettings("handlords", {"arena": options["arena"][:-3]})))
    assert ana.refusals == 1


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("", ("#" * WIDTH,) * HEIGHT),
        ("Two\nlines", ("#" * WIDTH,) * HEIGHT),
        ("Short", ("#" * WIDTH,) * (HEIGHT - 1)),
        ("Odd", ("?" * WIDTH,) * HEIGHT),
    ],
)
def test_a_saved_arena_that_was_edited_into_nonsense_is_refused(name, rows):
    with pytest.raises(ValueError, match=r"name|map"):
        own_arenas.SavedArena(name, rows, (("first", 1),))
