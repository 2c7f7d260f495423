"""RPS Battle's progress: tallies, the ladder, puzzles and trophies."""

from games.progress.local_games import unfinished_document
from games.progress.totals import GameProgress
from games.rps_battle.contract import GAME
from games.rps_battle.formations import FORMATIONS
from games.rps_battle.progress import old_saves
from games.rps_battle.progress.totals import BattleTotals

PROGRESS = GameProgress(
    GAME.key,
    BattleTotals,
    (unfinished_document(GAME), FORMATIONS),
    old_saves.convert,
    old_saves.FILES,
)
