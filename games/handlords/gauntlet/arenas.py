"""Makes an arena from a seed. Its walls are the same from either end. You start on the left."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

from games.handlords.arena import EMPTY, HEIGHT, WALL, WIDTH, Arena
from games.handlords.campaign import YOU
from games.handlords.goals import GROUND_PERCENT, Goal, Task
from games.handlords.player import Symbol

RIVAL = 1
ROWS, COLUMNS = range(1, 21), range(1, WIDTH - 1)  # The wall below them holds the boons.
GOALS = (Goal.GROUND, Goal.REACH, Goal.HOLD, Goal.GUARD)
SHORTEST, LONGEST = 25, 60  # In seconds.
HOLD_SECONDS, SECONDS_FOR_A_RALLY = 12, 15
SECONDS_A_STEP = 1.25
# In percent of the ground, counted from your end: what you start with, and how far the goal is.
YOUR_SHARE = {Goal.GROUND: 18, Goal.REACH: 20, Goal.HOLD: 25, Goal.GUARD: 26}
GOAL_AT = {Goal.GROUND: GROUND_PERCENT, Goal.REACH: 85, Goal.HOLD: 62, Goal.GUARD: 14}
FLAG_REACH, FLAG_CHOICES = (-1, 0, 1), 12
HAVEN_RADIUS = 4


@dataclass(frozen=True)
class Site(Task):
    arena: Arena
    havens: dict[int, Symbol]  # By cell, the symbol that cannot be taken there.
    depths: dict[int, int]  # By cell, the steps from your end while the gate is shut.


def generate(seed: int, goal: Goal, *, is_boss: bool = False) -> Site:
    rng = random.Random(f"{seed} arena")
    walls, gate = rng.choice((_bends, _bends, _passes, _island))(rng)
    walls |= _rounded_corners(rng)
    gate = _with_twins(gate) if rng.random() < 0.5 else set()
    floor = _area(ROWS, COLUMNS) - _with_twins(walls)
    depths = _depths(floor)
    nearest_first = sorted(depths, key=depths.__getitem__)
    last_depth = depths[nearest_first[len(depths) * YOUR_SHARE[goal] // 100]]
    cells = bytearray([WALL] * (WIDTH * HEIGHT))
    for cell, depth in depths.items():
        cells[cell] = YOU if depth <= last_depth else RIVAL
    for cell in gate:
        cells[cell] = EMPTY
    flag = () if goal is Goal.GROUND else _flag(nearest_first, GOAL_AT[goal])
    # To be fair, the time allowed follows the length of the road.
    steps = depths[nearest_first[len(depths) * GOAL_AT[goal] // 100]] - last_depth
    seconds = round(steps * SECONDS_A_STEP) + HOLD_SECONDS * (goal is Goal.HOLD)
    seconds = max(seconds, SHORTEST) + SECONDS_FOR_A_RALLY * is_boss
    return Site(
        goal=goal,
        seconds=min(seconds, LONGEST),
        hold_seconds=HOLD_SECONDS,
        flag=flag,
        gate=tuple(sorted(gate)),
        gate_seconds=rng.randint(10, 18) if gate else 0,
        arena=Arena("", bytes(cells)),
        havens=_havens(rng, depths.keys() - {*flag}) if rng.random() < 0.6 else {},
        depths=depths,
    )


def _area(rows: Iterable[int], columns: Iterable[int]) -> set[int]:
    return {row * WIDTH + column for row, column in product(rows, columns)}


def _twin(cell: int) -> int:
    """Return the same cell as it is seen from the other end."""
    return (ROWS[0] + ROWS[-1]) * WIDTH + COLUMNS[0] + COLUMNS[-1] - cell


def _with_twins(cells: set[int]) -> set[int]:
    return cells | {*map(_twin, cells)}


# Each of these three returns the walls of your half, and those of them that may be a gate.


def _bends(rng: random.Random) -> tuple[set[int], set[int]]:
    """Walls from the top and the bottom in turn, which make one long road."""
    lefts = rng.choice([(rng.randint(11, 14),), (rng.randint(6, 7), rng.randint(14, 15))])
    sides = [ROWS, ROWS[::-1]]
    rng.shuffle(sides)
    walls = set()
    for left, rows in zip(lefts, sides, strict=False):
        columns = range(left, left + rng.randint(2, 3 if len(lefts) > 1 else 4))
        walls |= _area(rows[: rng.randint(12, 14)], columns)
        gate = _area(rows[2:6], columns)
    return walls, gate


def _passes(rng: random.Random) -> tuple[set[int], set[int]]:
    """Two walls across, each with a narrow pass, and a pillar between them."""
    left, width = rng.randint(11, 13), rng.randint(2, 3)
    columns, rows = range(left, left + width), rng.choice([ROWS, ROWS[::-1]])
    first = rng.randint(1, 3)
    walls = _area(rows, columns) - _area(rows[first : first + rng.randint(5, 6)], columns)
    return walls | _area(range(rng.randint(7, 9), 11), (19, 20)), _area(rows[-7:-3], columns)


def _island(rng: random.Random) -> tuple[set[int], set[int]]:
    """A road on each side of a great rock, with a boulder before it."""
    half_width, half_height = rng.randint(5, 8), rng.randint(4, 5)
    top = rng.randint(4, 13)
    boulder = _area(range(top, top + 4), range(5, rng.randint(7, 8)))
    rock = _area(range(11 - half_height, 11 + half_height), range(20 - half_width, 20))
    corners = _area((11 - half_height, 10 + half_height), range(20 - half_width, 22 - half_width))
    return boulder | rock - corners, set()


def _rounded_corners(rng: random.Random) -> set[int]:
    cut = set()
    for rows in (ROWS, ROWS[::-1]):
        size = rng.randint(0, 3)
        for step in range(size):
            cut |= _area([rows[step]], COLUMNS[: size - step])
    return cut


def _depths(floor: set[int]) -> dict[int, int]:
    """Return the steps from your end to each cell that can be reached."""
    frontier = sorted(cell for cell in floor if cell % WIDTH == COLUMNS[0])
    depths = dict.fromkeys(frontier, 0)
    for cell in frontier:
        for neighbour in (cell - 1, cell + 1, cell - WIDTH, cell + WIDTH):
            if neighbour in floor and neighbour not in depths:
                depths[neighbour] = depths[cell] + 1
                frontier.append(neighbour)
    return depths


def _flag(nearest_first: list[int], percent: int) -> tuple[int, ...]:
    """Return a square of floor about this far along, in the most open ground there."""
    floor, first = {*nearest_first}, len(nearest_first) * percent // 100
    offsets = sorted(_area(FLAG_REACH, FLAG_REACH))
    middles = [
        cell for cell in nearest_first[first:] if all(cell + each in floor for each in offsets)
    ]
    middle = max(middles[:FLAG_CHOICES], key=lambda cell: len(floor.intersection(_disc(cell, 3))))
    return tuple(middle + offset for offset in offsets)


def _havens(rng: random.Random, floor: set[int]) -> dict[int, Symbol]:
    """Return a round patch in each half. They shelter different symbols."""
    middle = rng.choice(sorted(cell for cell in floor if 9 <= cell % WIDTH <= 15))
    first, second = rng.sample(list(Symbol), 2)
    havens = dict.fromkeys(_disc(middle, HAVEN_RADIUS), first)
    havens |= {_twin(cell): second for cell in havens}
    return {cell: symbol for cell, symbol in havens.items() if cell in floor}


def _disc(middle: int, radius: int) -> Iterator[int]:
    reach = range(-radius, radius + 1)
    for down, across in product(reach, reach):
        if down**2 + across**2 <= radius * (radius + 1):
            yield middle + down * WIDTH + across


def landing_place(site: Site, cells: bytearray, behind: int, radius: int) -> list[int]:
    """Return a patch of the rival's ground that is so many steps behind your deepest hand."""
    wanted = behind + max(depth for cell, depth in site.depths.items() if cells[cell] == YOU)
    theirs = {cell for cell in site.depths if cells[cell] == RIVAL} - {*site.flag}
    patches = (
        [cell for cell in _disc(middle, radius) if cell in theirs]
        for middle in sorted(theirs)
        if site.depths[middle] == wanted
    )
    return max(patches, key=len, default=[])
