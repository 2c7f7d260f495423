"""Arenas, and the text maps that describe them."""

import stat
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from games.core import names
from games.core.language import _, reason_for

WIDTH, HEIGHT = 40, 24

# A cell holds a seat's number, or one of these.
MAX_SEATS = 4
EMPTY, WALL = 4, 5

LEGEND = "ABCD.#"
MAX_BYTES, MAX_NAME = 100_000, 20
MAPS = Path(__file__).resolve().parent / "arenas"


class ArenaError(ValueError):
    """A fault in a map, at a line and column counted from 1."""

    def __init__(self, row: int, column: int, fault: str) -> None:
        super().__init__(
            _("line {line}, column {column}: {fault}", line=row + 1, column=column + 1, fault=fault)
        )
        self.row, self.column, self.fault = row, column, fault


@dataclass(frozen=True)
class Arena:
    name: str
    cells: bytes

    @cached_property
    def seats(self) -> int:
        return len(set(self.cells) - {EMPTY, WALL})


def parse(name: str, text: str) -> Arena:
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    blank_lines = next((row for row, line in enumerate(lines) if line), 0)
    try:
        return Arena(name, _parse_lines(lines[blank_lines:]))
    except ArenaError as error:
        raise ArenaError(error.row + blank_lines, error.column, error.fault) from None


def _parse_lines(lines: list[str]) -> bytes:
    cells = bytearray()
    for row, line in enumerate(lines[:HEIGHT]):
        cells.extend(_parse_cell(row, column, mark) for column, mark in enumerate(line[:WIDTH]))
        if len(line) != WIDTH:
            fault = _(
                "a line needs {width} characters, and this has {count}",
                width=WIDTH,
                count=len(line),
            )
            raise ArenaError(row, min(len(line), WIDTH), fault)
    if len(lines) != HEIGHT:
        fault = _(
            "a map needs {height} lines, and this has {count}", height=HEIGHT, count=len(lines)
        )
        raise ArenaError(min(len(lines), HEIGHT), 0, fault)
    check(cells)
    return bytes(cells)


def check(cells: bytes | bytearray) -> None:
    """Raise ArenaError if these cells are not a playable arena."""
    _check_border(cells)
    _check_starts(cells)


def load(path: Path) -> Arena:
    """Read a map file. Raises ValueError, worded for its author."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):  # A pipe would never answer.
            raise ValueError(_("it is not a file"))
        with path.open("rb") as file:
            content = file.read(MAX_BYTES)
    except OSError as error:
        raise ValueError(_("it cannot be read ({reason})", reason=reason_for(error))) from None
    stem = unicodedata.normalize("NFC", path.stem).replace("-", " ")
    words = "".join(each if names.allows(each) else " " for each in stem)
    name = " ".join(words.title().split())[:MAX_NAME] or _("Your Map")
    try:
        return parse(name, content.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise ValueError(_("it is not plain text saved as UTF-8")) from None


@cache
def built_in(path: str) -> Arena:
    """The map at `path` in the arenas folder, without its `.txt`."""
    return load(MAPS / f"{path}.txt")


def reachable(cells: bytes | bytearray, start: int) -> set[int]:
    """Every cell that hands at `start` could spread to."""
    found, frontier = {start}, [start]
    while frontier:
        cell = frontier.pop()
        for neighbour in (cell - 1, cell + 1, cell - WIDTH, cell + WIDTH):
            if cells[neighbour] != WALL and neighbour not in found:
                found.add(neighbour)
                frontier.append(neighbour)
    return found


def _parse_cell(row: int, column: int, mark: str) -> int:
    if mark == " ":
        return EMPTY
    if mark not in LEGEND + LEGEND.lower():
        raise ArenaError(
            row, column, _("unknown character {mark}; use # . A B C D", mark=ascii(mark))
        )
    return LEGEND.index(mark.upper())


def _check_border(cells: bytes | bytearray) -> None:
    for cell, content in enumerate(cells):
        row, column = divmod(cell, WIDTH)
        if content != WALL and (row in (0, HEIGHT - 1) or column in (0, WIDTH - 1)):
            raise ArenaError(row, column, _("the border must be wall (#)"))


def _check_starts(cells: bytes | bytearray) -> None:
    hands = [cell for cell, content in enumerate(cells) if content < MAX_SEATS]
    last_seat = max((cells[cell] for cell in hands), default=0)
    for seat in range(max(last_seat, 1) + 1):
        if seat not in cells:
            place = divmod(cells.index(last_seat), WIDTH) if hands else (0, 0)
            raise ArenaError(
                *place, _("there is no start {start}; use A and B, then C, D", start=LEGEND[seat])
            )
    # Blame the hand that is cut off from most of the arena, not whichever comes first.
    regions: list[set[int]] = []
    for cell in hands:
        if not any(cell in region for region in regions):
            regions.append(reachable(cells, cell))
    if len(regions) > 1:
        cell = min(min(regions, key=len).intersection(hands))
        fault = _("start {start} is sealed off from the others", start=LEGEND[cells[cell]])
        raise ArenaError(*divmod(cell, WIDTH), fault)
