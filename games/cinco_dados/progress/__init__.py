"""Cinco Dados' progress: careers, the top ten, drills and trophies."""

from games.cinco_dados.contract import GAME
from games.cinco_dados.high_stakes.contract import HIGH_STAKES
from games.cinco_dados.progress import old_saves
from games.cinco_dados.progress.totals import DiceTotals
from games.progress.local_games import unfinished_document
from games.progress.totals import GameProgress

PROGRESS = GameProgress(
    GAME.key,
    DiceTotals,
    (unfinished_document(GAME), unfinished_document(HIGH_STAKES)),
    old_saves.convert,
    old_saves.FILES,
)
