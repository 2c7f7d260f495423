"""Handlords' progress: the campaign, the Conquest's stars, runs, arenas and trophies."""

from games.handlords.contract import KEY
from games.handlords.gauntlet.contract import DAILY, GAUNTLET
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.progress import old_saves
from games.handlords.progress.totals import HandlordsTotals
from games.progress.local_games import unfinished_document
from games.progress.totals import GameProgress

PROGRESS = GameProgress(
    KEY,
    HandlordsTotals,
    (OWN_ARENAS, unfinished_document(GAUNTLET), unfinished_document(DAILY)),
    old_saves.convert,
    old_saves.FILES,
)
