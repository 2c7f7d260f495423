"""Cinco Dados' trophies."""

from collections.abc import Iterator

from games.cinco_dados.contract import rolls_and_boxes, variant_of
from games.cinco_dados.game import Game, Roll
from games.cinco_dados.rules import Box, points
from games.core.language import N_
from games.core.players import Strength
from games.core.record import Record
from games.progress.trophies import BEATEN, MASTERED, Trophy

GOOD_SCORE, GREAT_SCORE, FEW_POINTS = 250, 400, 5

TROPHIES = (
    Trophy("five-alike", N_("Cinco!"), N_("Score five of a kind.")),
    Trophy("served", N_("On a plate"), N_("Throw a large straight with a turn's first roll.")),
    Trophy("twice", N_("Once more"), N_("Earn the bonus for a second five of a kind.")),
    Trophy("no-zero", N_("Full card"), N_("Finish a game without a single zero.")),
    Trophy("jackpot", N_("Jackpot"), N_("Score 10000 in one turn of High Stakes.")),
    Trophy("bank", N_("Bank breaker"), N_("Win a run of High Stakes."), "shield"),
    Trophy("house", N_("The house"), N_("Win High Stakes at level 5."), "shield"),
    Trophy("oracle", N_("Beat the odds"), N_("Beat Oracle, with no hint."), "shield"),
    Trophy("great", N_("Four hundred"), N_("Score 400, with no hint."), "shield"),
    Trophy(
        BEATEN, N_("High roller"), N_("Score 250, with no hint. The cartridge turns gold."), "cup"
    ),
    Trophy(
        MASTERED,
        N_("Second opinion"),
        N_("Give up under 5 points, with no hint. The cartridge is crowned."),
        "cup",
    ),
)


def for_score(score: int) -> list[str]:
    """Return the trophies that a score earns, if it was made with no hint."""
    return [
        name for name, least in ((BEATEN, GOOD_SCORE), ("great", GREAT_SCORE)) if score >= least
    ]


def won_in(record: Record) -> Iterator[str]:
    """Yield the trophies that a finished game earns, except the one that needs its review."""
    setup = record.setup
    game = Game.new(len(setup.players), variant_of(setup))
    for move in rolls_and_boxes(record):
        is_first_roll = isinstance(move, Roll) and not game.dice and game.seat in setup.people
        game = game.after(move)
        if is_first_roll and points(Box.LARGE_STRAIGHT, game.dice):
            yield "served"
    cards = zip(game.cards, setup.players, strict=True)
    oracles = [card.total for card, player in cards if player.computer == Strength.HARD]
    for seat in setup.people:
        card, is_unaided = game.cards[seat], f"hint {seat}" not in record.moves
        proofs = {
            "five-alike": card.boxes[Box.FIVE_KIND],
            "twice": card.extra_bonuses,
            "no-zero": all(card.boxes),
            "oracle": is_unaided and oracles and card.total > max(oracles),
        }
        yield from (name for name, proof in proofs.items() if proof)
        yield from for_score(card.total) if is_unaided else ()
