"""The daily challenge: a Conquest stage, mirrored, with the same seed for everyone."""

from dataclasses import replace
from datetime import date

from games.handlords.arena import HEIGHT, WIDTH
from games.handlords.conquest.stage import Region, Stage, stages

STRIDE = 8  # It shares no factor with the number of stages, so each has its day.


def stage_for(day: date) -> Stage:
    choices = [stage for stage in stages().values() if not stage.is_coached]
    lap, place = divmod(day.toordinal(), len(choices))
    stage = choices[place * STRIDE % len(choices)]
    across, down = ((True, False), (True, True), (False, True))[lap % 3]

    def turned(cell: int) -> int:
        row, column = divmod(cell, WIDTH)
        return (HEIGHT - 1 - row if down else row) * WIDTH + (
            WIDTH - 1 - column if across else column
        )

    cells = bytes(stage.arena.cells[turned(cell)] for cell in range(WIDTH * HEIGHT))
    return replace(
        stage,
        key=f"daily {day}",
        region=list(Region)[day.toordinal() % len(Region)],
        arena=replace(stage.arena, cells=cells),
        flag=tuple(sorted(map(turned, stage.flag))),
        gate=tuple(sorted(map(turned, stage.gate))),
        is_boss=False,
    )
