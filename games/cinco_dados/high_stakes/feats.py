"""The feats that open charms and sets of dice. Each must be done within one run."""

from games.core.language import N_
from games.runs.things import Feat

SECOND_BOSS = Feat("second-boss", N_("Beat the second boss."))
ZEROES = Feat("zeroes", N_("Take three zeroes in a run."))
HASTY = Feat("hasty", N_("Score on a turn's first roll five times in a run."))
RICH = Feat("rich", N_("Hold 20 coins."))
FIVE_ALIKE = Feat("five-alike", N_("Score the Cinco Dados box."))
ARTIST = Feat("artist", N_("Buy four paints or stamps in a run."))
THOUSAND = Feat("thousand", N_("Score 1000 in one turn."))
WIN = Feat("win", N_("Win a run."))
