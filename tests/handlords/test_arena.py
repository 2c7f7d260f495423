import pytest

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
