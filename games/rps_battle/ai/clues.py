"""What a piece gives away by its behaviour. Each piece keeps counts, which both sides can see."""

import numpy as np

from games.rps_battle.ai.arrays import ELEMENTS, Array, Grid

# Each deed is counted for each element of revealed enemy, and once more for hidden enemies.
DEEDS = CAME_BESIDE, CAME_NEARER, RAN_FROM, BACKED_OFF, STAYED_BESIDE = range(5)
WAITED = len(DEEDS) * (ELEMENTS + 1)  # The turns in which it had room for a first step.
COUNTS = WAITED + 1
WITHIN_SIGHT = 2


def of_steps(
    grid: Grid, ours: Array, piece: Array, target: Array, theirs: Array, shown: Array
) -> tuple[Array, Array, Array]:
    """Return the game, our piece and the count of each deed, as `piece` steps to `target`.

    `ours` and `theirs` are squares, by game and piece. `shown` is what we know each enemy to be.
    """
    every = np.arange(len(ours))
    apart = grid.distance[ours[:, :, None], theirs[:, None, :]]
    before, after = apart[every, piece], grid.distance[target[:, None], theirs]
    nearest = np.minimum(before, after)
    deeds = np.where(apart == 1, np.int8(STAYED_BESIDE), np.int8(-1))
    deed = np.where(after < before, CAME_BESIDE, RAN_FROM) + (nearest > 1)
    deeds[every, piece] = np.where(nearest <= WITHIN_SIGHT, deed, -1)
    game, whose, enemy = np.nonzero((deeds >= 0) & (shown[:, None, :] <= ELEMENTS))
    return game, whose, deeds[game, whose, enemy] * (ELEMENTS + 1) + shown[game, enemy]
