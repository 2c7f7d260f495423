from games.progress.local_games import unfinished_document
from games.progress.totals import GameProgress, Totals
from tests.fourth_game.rules import GAME

PROGRESS = GameProgress(GAME.key, Totals, (unfinished_document(GAME),))
