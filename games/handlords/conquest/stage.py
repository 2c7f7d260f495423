"""A stage, and the text file that describes it: lines of `key: value`, a blank line, and a map."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.core.thinking import Thinking
from games.handlords import arena
from games.handlords.arena import WIDTH, Arena
from games.handlords.conquest.rivals import MINDS
from games.handlords.goals import Goal, Task
from games.handlords.opponents import OPPONENTS, Difficulty, Opponent

FOLDER = Path(__file__).resolve().with_name("stages")
GATE = "="
RIVALS = {each.name.lower(): each for each in (*OPPONENTS, *MINDS)}


class Region(StrEnum):
    MEADOW = "meadow"
    CANYON = "canyon"
    HARBOUR = "harbour"
    PEAKS = "peaks"


class Measure(StrEnum):
    SECONDS = "seconds"
    PRESSES = "presses"
    LOSSES = "losses"  # Hands of yours that were taken.


class Star(NamedTuple):
    """For winning with no more than this much of something."""

    measure: Measure
    most: int


@dataclass(frozen=True)
class Stage(Task):
    key: str
    name: str  # This and the next two are translated.
    story: str  # What the briefing says at first.
    idea: str  # The trick, which is given after a loss.
    region: Region
    place: tuple[int, int]  # On the map, in pixels.
    after: tuple[str, ...]  # Winning any one of these opens it.
    rivals: tuple[Opponent, ...]
    arena: Arena
    stars: tuple[Star, ...]  # Beside the one for winning.
    difficulty: Difficulty
    presses: int | None  # The budget, if there is one.
    asleep_seconds: int  # Before Albert's first turn.
    is_boss: bool
    is_coached: bool


def parse(key: str, text: str) -> Stage:
    """Raises ValueError, naming the stage."""
    heading, _blank, picture = text.partition("\n\n")
    pairs = (line.partition(":") for line in heading.splitlines())
    fields = {name.strip(): value.strip() for name, _colon, value in pairs}
    try:
        stage = _stage(key, fields, picture)
        if fields:
            raise ValueError(f"{min(fields)!r} is no field")
        if stage.arena.seats != 1 + len(stage.rivals):
            raise ValueError("the map needs a start for you and for each rival")
        if bool(stage.flag) != (stage.goal in (Goal.GUARD, Goal.REACH, Goal.HOLD)):
            raise ValueError("that goal and a flag do not go together")
    except KeyError as missing:
        raise ValueError(f"stage {key}: {missing} is missing or unknown") from None
    except ValueError as fault:
        raise ValueError(f"stage {key}: {fault}") from None
    return stage


def _stage(key: str, fields: dict[str, str], picture: str) -> Stage:
    """Build a stage, and remove from `fields` each one that it uses."""
    x, y = map(int, fields.pop("place").split())
    left, top, width, height = map(int, fields.pop("flag", "0 0 0 0").split())
    rows, columns = range(top, top + height), range(left, left + width)
    goal, _space, hold_seconds = fields.pop("goal").partition(" ")
    stars = (each.split() for each in fields.pop("stars").split(","))
    presses = fields.pop("presses", None)
    return Stage(
        key=key,
        name=fields.pop("name"),
        story=fields.pop("story", fields["idea"]),
        idea=fields.pop("idea"),
        region=Region(fields.pop("region")),
        place=(x, y),
        after=tuple(fields.pop("after", "").split()),
        rivals=tuple(RIVALS[name] for name in fields.pop("rivals").split()),
        arena=arena.parse(key, picture.replace(GATE, ".")),
        goal=Goal(goal),
        seconds=int(fields.pop("seconds")),
        stars=tuple(Star(Measure(measure), int(most)) for measure, most in stars),
        difficulty=Difficulty(fields.pop("difficulty", "normal")),
        hold_seconds=int(hold_seconds or 0),
        presses=int(presses) if presses else None,
        flag=tuple(row * WIDTH + column for row in rows for column in columns),
        gate=tuple(at for at, mark in enumerate("".join(picture.split())) if mark == GATE),
        gate_seconds=int(fields.pop("gate", 0)),
        asleep_seconds=int(fields.pop("asleep", 0)),
        is_boss=fields.pop("boss", "") == "yes",
        is_coached=fields.pop("coach", "") == "yes",
    )


def paths() -> list[Path]:
    """In order. A file's name is its number and its key, as in `01-first-turn.txt`."""
    return sorted(FOLDER.glob("*.txt"))


@cache
def load(path: Path) -> Stage:
    return parse(path.stem.partition("-")[2], path.read_text(encoding="utf-8"))


@cache
def stages() -> dict[str, Stage]:
    return {stage.key: stage for stage in map(load, paths())}


def fill_tables() -> Thinking[None]:
    """Read the stages one at a time. Without this, the first use reads them all."""
    for path in paths():
        load(path)
        yield
