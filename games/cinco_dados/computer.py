"""The computer players."""

from games.cinco_dados import coach
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box
from games.core.players import Strength

# Normal plays each turn well, but gives little thought to the turns after it.
FORESIGHT = {Strength.NORMAL: 0.05, Strength.HARD: 1.0}
BEGINNER_SETTLES_FOR = 12


def choose(game: Game, strength: Strength) -> coach.Choice:
    """Return a box to fill, or the dice to keep. Before a turn's first roll, keep none."""
    if not game.dice:
        return ()
    if strength is Strength.EASY:
        return _as_a_beginner(game)
    return coach.advise(game.card, game.dice, game.rolls_left, FORESIGHT[strength])[0].choice


def _as_a_beginner(game: Game) -> coach.Choice:
    """Collect the commonest face, settle for a modest score, and take the most points."""
    card, dice = game.card, game.dice
    best_box: Box = max(card.choices(dice), key=lambda box: card.written(box, dice).total)
    face = max(dice, key=lambda face: (dice.count(face), face))
    content = card.written(best_box, dice).total - card.total >= BEGINNER_SETTLES_FOR
    if content or not game.rolls_left or dice.count(face) == 5:
        return best_box
    return (face,) * dice.count(face)
