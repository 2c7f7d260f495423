"""The feats that open charms and sets of dice. Each must be done within one run."""

from games.core.language import N_
from games.runs.things import Feat

SECOND_BOSS = Feat("second-boss", N_("Beat the second boss."))
ZEROES = Feat("zeroes", N_("Take four zeroes in a run."))
HASTY = Feat("hasty", N_("Score on a turn's first roll ten times in a run."))
RICH = Feat("rich", N_("Hold 40 coins."))
FIVE_ALIKE = Feat("five-alike", N_("Score the Cinco Dados box twice in a run."))
ARTIST = Feat("artist", N_("Buy nine paints or stamps in a run."))
JACKPOT = Feat("jackpot", N_("Score 10000 in one turn."))
ONE_BLOW = Feat("one-blow", N_("Beat the third or the last boss in one turn."))
WIN = Feat("win", N_("Win a run."))
SECOND_LEVEL = Feat("second-level", N_("Win at level 2."))
THIRD_LEVEL = Feat("third-level", N_("Win at level 3."))
