"""Makes the weights that are shipped from those that each stage ended with."""

from collections.abc import Sequence

import numpy as np

from games.rps_battle.ai.networks import Weights


def blend(stages: Sequence[Weights]) -> Weights:
    """Return their mean, which plays better than the last: each stage's noise and habits cancel.

    The beliefs are the last stage's alone, since only it has met bluffers.
    """
    return {
        name: last if name.startswith("belief") else np.mean([each[name] for each in stages], 0)
        for name, last in stages[-1].items()
    }
