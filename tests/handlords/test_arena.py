import os
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.handlords import arena

CORNERS = (arena.MAPS / "campaign/corners.txt").read_text()


def edited(*changes):
    lines = [list(line) for line in CORNERS.splitlines()]
    for line, column, mark in changes:
        lines[line - 1][column - 1] = mark
    return "\n".join(map("".join, lines))


def test_case_line_ends_and_trailing_lines_do_not_matter():
    retyped = CORNERS.lower().replace("\n", " \r\n") + "\r\n\r\n"
    assert arena.parse("Corners", retyped) == arena.built_in("campaign/corners")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1, column 1: a map needs 24 lines"),
        (CORNERS + CORNERS, "line 25, column 1: a map needs 24 lines"),
        (edited((3, 5, "")), "line 3, column 40: a line needs 40"),
        (edited((3, 5, "x")), "line 3, column 5: unknown character 'x'"),
        (edited((1, 5, ".")), "line 1, column 5: the border"),
        (edited((2, 2, ".")), "there is no start B"),
        (edited((2, 3, "#"), (3, 2, "#")), "line 2, column 2: start B is sealed off"),
    ],
    ids=range(7),
)
def test_a_fault_is_located(text, message):
    with pytest.raises(arena.ArenaError, match=message):
        arena.parse("", text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, line_end):
    path = tmp_path / "my_map\x1b.txt"
    path.write_bytes((CORNERS.lower() + "\n\n").replace("\n", line_end).encode(encoding))
    assert arena.load(path) == arena.Arena("My Map", arena.built_in("campaign/corners").cells)


def test_a_file_in_another_encoding_gets_a_message_that_says_so(tmp_path):
    (tmp_path / "map.txt").write_text(CORNERS, "utf-16")
    with pytest.raises(ValueError, match="saved as UTF-8"):
        arena.load(tmp_path / "map.txt")


@given(st.text().map(str.encode))
def test_any_other_text_gets_a_message_with_a_place(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "junk"
    path.write_bytes(content)
    with pytest.raises(arena.ArenaError, match=r"^line \d+, column \d+: [ -~]+$"):
        arena.load(path)


def test_blank_lines_before_a_map_and_spaces_for_empty_cells_are_fine():
    retyped = "\n \n" + CORNERS.replace(".", " ")
    assert arena.parse("Corners", retyped) == arena.built_in("campaign/corners")
    with pytest.raises(arena.ArenaError, match="line 5, column 5"):
        arena.parse("", "\n\n" + edited((3, 5, "x")))


def test_a_name_keeps_accents_that_are_stored_apart(tmp_path):
    path = tmp_path / unicodedata.normalize("NFD", "cañón.txt")
    path.write_text(CORNERS)
    assert arena.load(path).name == "Cañón"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_named_pipe_is_refused(tmp_path):
    os.mkfifo(tmp_path / "map.txt")
    with pytest.raises(ValueError, match="not a file"):
        arena.load(tmp_path / "map.txt")
