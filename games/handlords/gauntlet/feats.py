"""The feats that open boons."""

from games.core.language import N_
from games.runs.things import Feat

FIRST_BOSS = Feat("first-boss", N_("Beat the first boss."))
SECOND_BOSS = Feat("second-boss", N_("Beat the second boss."))
GREAT_SURGE = Feat("great-surge", N_("Take 100 hands with one surge."))
BLUFFER = Feat("bluffer", N_("Win three bluffs with surges in one fight."))
TURNABOUT = Feat("turnabout", N_("Take 50 hands with a rival's own surge."))
BAREHANDED = Feat("barehanded", N_("Beat a boss without surging."))
COMEBACK = Feat("comeback", N_("Win a fight after being down to a seventh of the ground."))
WIN = Feat("win", N_("Win a run."))
SECOND_LEVEL = Feat("second-level", N_("Win at level 2."))

GREAT_SURGE_HANDS, BLUFFS, TURNABOUT_HANDS, COMEBACK_PARTS = 100, 3, 50, 7
