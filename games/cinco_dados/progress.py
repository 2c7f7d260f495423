"""Cinco Dados' trophies, and how its saves are merged."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from games.cinco_dados import memory, review
from games.cinco_dados.game import Game, Roll, Variant, parse_move
from games.cinco_dados.memory import MEMORY, Career, Memory
from games.cinco_dados.rules import Box, Card, points
from games.cinco_dados.saves import HIGH_SCORES, SLOT, HighScores, Slot, is_daily_practice
from games.core.language import N_
from games.core.players import Strength
from games.core.thinking import Thinking
from games.progress import merging
from games.progress.history import FinishedGame
from games.progress.merging import Carried, Counts, Ledger, Origins
from games.progress.trophies import BEATEN, MASTERED, Feats, Trophy
from games.storage.store import Store

GOOD_SCORE, GREAT_SCORE, FEW_POINTS = 250, 400, 5
TROPHIES = (
    Trophy("five-alike", N_("Cinco!"), N_("Score five of a kind.")),
    Trophy("served", N_("On a plate"), N_("Throw a large straight with a turn's first roll.")),
    Trophy("twice", N_("Once more"), N_("Earn the bonus for a second five of a kind.")),
    Trophy("no-zero", N_("Full card"), N_("Finish a game without a single zero.")),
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


def _for_score(score: int) -> list[str]:
    return [
        name for name, least in ((BEATEN, GOOD_SCORE), ("great", GREAT_SCORE)) if score >= least
    ]


def _in_saves(store: Store) -> list[str]:
    entries = store.load(HIGH_SCORES).entries
    return _for_score(max((entry.score for entry in entries if not entry.hinted), default=0))


def _for_card(card: Card) -> list[str]:
    proofs = {
        "five-alike": card.boxes[Box.FIVE_KIND],
        "twice": card.extra_bonuses,
        "no-zero": all(card.boxes),
    }
    return [name for name, proof in proofs.items() if proof]


def _in_record(finished: FinishedGame, wanted: set[str]) -> Thinking[Iterable[str]]:
    record, proved = finished.record, []
    players, variant = (
        record.setup.players,
        Variant(record.setup.options.get("variant", Variant.USUAL)),
    )
    if variant is Variant.REAL or is_daily_practice(record.setup):  # Those dice are no surprise.
        return []
    game, moves = (
        Game.new(len(players), variant),
        [parse_move(each) for each in record.moves if " " not in each],
    )
    for move in moves:
        is_first_roll = (
            isinstance(move, Roll) and not game.dice and game.seat in record.setup.people
        )
        game = game.after(move)
        if is_first_roll and points(Box.LARGE_STRAIGHT, game.dice):
            proved.append("served")
        yield
    oracles = [
        card.total
        for card, player in zip(game.cards, players, strict=True)
        if player.computer == Strength.HARD
    ]
    for seat in record.setup.people if game.over else ():
        card = game.cards[seat]
        proved += _for_card(card)
        if f"hint {seat}" not in record.moves:
            proved += _for_score(card.total)
            if oracles and card.total > max(oracles):
                proved.append("oracle")
            if MASTERED in wanted:
                found = yield from review.reviewing(len(players), moves, seat, variant)
                if -found.decisions < 10 * FEW_POINTS:
                    proved.append(MASTERED)
    return proved


FEATS = Feats(TROPHIES, _in_saves, _in_record)

_OUTCOMES = ("won", "lost", "drawn")


def _ledger(saved: Memory, spelt: Callable[[str], str]) -> Ledger:
    """A key is a name and what is counted, or a name, a rival and an outcome, a line each."""
    totals: Counts = {}
    for name, career in saved.careers.items():
        totals |= {f"{name}\ngames": career.games, f"{name}\npoints": career.points}
        for rival, results in career.against.items():
            totals |= {
                f"{name}\n{rival}\n{each}": count
                for each, count in zip(_OUTCOMES, results, strict=True)
            }

    def respelt(counts: Counts) -> Counts:
        parts = ((key.split("\n"), count) for key, count in counts.items())
        return {"\n".join([*map(spelt, key[:-1]), key[-1]]): count for key, count in parts}

    return Ledger(
        respelt(totals), {origin: respelt(counts) for origin, counts in saved.imported.items()}
    )


def _career(name: str, ours: Career, theirs: Career, totals: Counts) -> Career:
    games = totals.get(f"{name}\ngames", 0)
    new_games = games - ours.games
    charted = theirs.given_up.split()[-new_games:] if new_games > 0 else []
    rivals = [
        key.split("\n")[1] for key in totals if key.startswith(f"{name}\n") and key.count("\n") == 2
    ]
    against = {}
    for rival in (*ours.against, *rivals):
        won, lost, drawn = (totals.get(f"{name}\n{rival}\n{each}", 0) for each in _OUTCOMES)
        against[rival] = won, lost, drawn
    new_questions = [
        each for each in theirs.questions if new_games > 0 and each not in ours.questions
    ]
    return Career(
        games,
        totals.get(f"{name}\npoints", 0),
        max(ours.best, theirs.best),
        " ".join([*ours.given_up.split(), *charted][-memory.MAX_CHARTED :]),
        against,
        (*ours.questions, *new_questions)[-memory.MAX_QUESTIONS :],
    )


def _memories(ours: Memory, theirs: Memory, origins: Origins) -> Memory:
    totals, imported = merging.add_up(
        _ledger(ours, str), _ledger(theirs, ours.spelling_of), origins
    )
    their_careers = {ours.spelling_of(name): career for name, career in theirs.careers.items()}
    careers = {
        name: _career(name, ours.career_of(name), their_careers.get(name, Career()), totals)
        for name in dict.fromkeys((*ours.careers, *their_careers))
    }
    known = {game.id for game in ours.games}
    new = [
        replace(game, names=tuple(map(ours.spelling_of, game.names)))
        for game in theirs.games
        if game.id not in known
    ]
    games = memory.latest(sorted((*new, *ours.games), key=lambda game: game.date))
    starter = ours.starter if ours.starter.questions else theirs.starter
    return Memory(careers, games, starter, imported)


def _slots(ours: Slot, theirs: Slot, _origins: Origins) -> Slot:
    merged = merging.slots(ours, theirs, lambda game, new_id: replace(game, id=new_id))
    return replace(merged, last_seats=ours.last_seats or theirs.last_seats)


def _high_scores(ours: HighScores, theirs: HighScores, _origins: Origins) -> HighScores:
    new = (entry for entry in theirs.entries if entry not in ours.entries)
    return HighScores(tuple(HighScores((*ours.entries, *new)).ranked()))


CARRIED = (Carried(MEMORY, _memories), Carried(HIGH_SCORES, _high_scores), Carried(SLOT, _slots))
