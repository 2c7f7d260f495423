"""Splits a finished game into luck and decisions."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from games.cinco_dados import coach
from games.cinco_dados.game import ROLLS_PER_TURN, Game, Move, Variant
from games.cinco_dados.rules import Box, Card, Dice
from games.core.thinking import Thinking, finish

# Smaller differences are within the table's rounding, or would show as a cost of 0.0.
NOTICEABLE = 0.05


@dataclass(frozen=True)
class Mistake:
    round: int
    dice: Dice
    rolls_left: int
    played: coach.Choice
    better: coach.Choice
    cost: float
    card: Card = field(default_factory=Card)  # As it stood then.


@dataclass(frozen=True)
class Review:
    """In tenths of a point, so that par + luck + decisions is exactly the final score."""

    par: int
    luck: int
    decisions: int
    costliest: tuple[Mistake, ...]


def review(
    players: int, moves: Iterable[Move], seat: int, variant: Variant = Variant.USUAL
) -> Review:
    return finish(reviewing(players, moves, seat, variant))


def reviewing(players: int, moves: Iterable[Move], seat: int, variant: Variant) -> Thinking[Review]:
    game, mistakes = Game.new(players, variant), []
    for move in moves:
        if game.seat == seat and game.dice:
            mistakes.append(_judged(game, move))
            yield
        game = game.after(move)
    par = round(10 * coach.expected_final(Card()))
    decisions = -round(10 * sum(mistake.cost for mistake in mistakes))
    # The expected score changes only at a decision or a roll, so the rest is luck.
    luck = 10 * game.cards[seat].total - par - decisions
    worst = sorted(mistakes, key=lambda mistake: -mistake.cost)[:3]
    return Review(par, luck, decisions, tuple(each for each in worst if each.cost >= NOTICEABLE))


def _judged(game: Game, move: Move) -> Mistake:
    played, rolls_left = move if isinstance(move, Box) else move.kept, game.rolls_left
    if game.variant is Variant.REAL and isinstance(move, Box) and rolls_left == ROLLS_PER_TURN - 1:
        rolls_left = 0  # Only the last roll was entered, so only the box can be judged.
    ranked = coach.advise(game.card, game.dice, rolls_left)
    value = next(each.expected_final for each in ranked if each.choice == played)
    cost = max(ranked[0].expected_final - value, 0)
    return Mistake(game.round, game.dice, rolls_left, played, ranked[0].choice, cost, game.card)
