"""The bosses. Each has a face, `boss-KEY`, in art/sprites/bosses.txt."""

from collections.abc import Callable
from dataclasses import dataclass

from games.cinco_dados.high_stakes.hands import Hand, Numbers
from games.core.language import N_
from games.runs.things import Thing


@dataclass(frozen=True)
class Boss(Thing):
    halves: Callable[[Hand], Numbers | bool] = lambda hand: False
    rolls: int = 0
    turns: int = 0
    most_locks: int = 4
    sticks_first_die: bool = False
    silences_first_charm: bool = False
    fee: int = 0  # For each turn.
    target: float = 1
    least_share: float = 0  # Of the target. A turn that scores less counts nothing.


NOBODY = Boss("", "", "")  # At a table with no boss.
_ALL = (
    Boss("haste", N_("Madam Haste"), N_("You get one roll fewer."), rolls=-1),
    Boss(
        "hex",
        N_("Old Hex"),
        N_("Half mult if any die counts as a 6."),
        lambda hand: hand.count(6) > 0,
    ),
    Boss("butter", N_("Butter Boy"), N_("You can lock only two dice."), most_locks=2),
    Boss(
        "glue", N_("Gluey"), N_("The first die is rolled only once a turn."), sticks_first_die=True
    ),
    Boss("mole", N_("The Mole"), N_("Half mult in the upper boxes."), lambda hand: hand.is_upper),
    Boss("crow", N_("The Crow"), N_("Half mult in the lower boxes."), lambda hand: ~hand.is_upper),
    Boss(
        "sandman",
        N_("The Sandman"),
        N_("Your leftmost charm does nothing."),
        silences_first_charm=True,
    ),
    Boss(
        "taxman",
        N_("The Taxman"),
        N_("Each box that you fill costs 2 coins, if you have them."),
        fee=2,
    ),
    Boss("clock", N_("Tick-Tock"), N_("You get only three turns."), turns=-1),
    Boss("giant", N_("The Giant"), N_("His target is a third above the usual."), target=4 / 3),
    Boss(
        "snob",
        N_("The Snob"),
        N_("A turn under a quarter of the target counts nothing."),
        least_share=0.25,
    ),
)
BOSSES = {boss.key: boss for boss in _ALL}
