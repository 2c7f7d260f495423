"""What is kept of a run of High Stakes, with the feats and trophies that it earns."""

from collections import Counter

from games.cinco_dados.high_stakes import feats
from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.contract import HIGH_STAKES
from games.cinco_dados.high_stakes.run import TABLES_A_CARD, Phase
from games.cinco_dados.rules import Box
from games.core.record import Record
from games.runs.career import LEVELS, Summary

JACKPOT = 10_000


def summary_of(record: Record) -> Summary:
    run, seen, most_coins, tables_won = HIGH_STAKES.rules.start(record.setup), Counter[str](), 0, 0
    for move in record.moves:
        before, (run, events) = run, HIGH_STAKES.rules.apply(run, move)
        most_coins = max(most_coins, run.coins)
        seen["wares"] += move.startswith("buy") and run.charms == before.charms
        for filled in events:
            tables_won += run.phase in (Phase.CLEARED, Phase.WON)
            is_late_boss = run.boss is not NOBODY and run.card >= 2
            seen["one blow"] += is_late_boss and filled.tally.score >= run.target and run.turn == 1
            seen["zeroes"] += not filled.tally.box_points
            seen["hasty"] += bool(filled.tally.box_points) and before.rolls_made == 1
            seen["five alike"] += bool(filled.tally.box_points) and filled.box is Box.FIVE_KIND
    beaten, is_won = run.bosses[: tables_won // TABLES_A_CARD], run.phase is Phase.WON
    proofs = {
        feats.SECOND_BOSS: len(beaten) >= 2,
        feats.ZEROES: seen["zeroes"] >= 4,
        feats.HASTY: seen["hasty"] >= 10,
        feats.RICH: most_coins >= 40,
        feats.FIVE_ALIKE: seen["five alike"] >= 2,
        feats.ARTIST: seen["wares"] >= 9,
        feats.JACKPOT: run.best.score >= JACKPOT,
        feats.ONE_BLOW: seen["one blow"] > 0,
        feats.WIN: is_won,
        feats.SECOND_LEVEL: is_won and run.level >= 2,
        feats.THIRD_LEVEL: is_won and run.level >= 3,
    }
    done = tuple(feat.key for feat, proof in proofs.items() if proof)
    build = tuple(held.key for held in run.charms)
    return Summary(
        record.seed,
        run.level,
        is_won,
        run.table + 1,
        run.best.score,
        build,
        (run.dice_set, *beaten),
        done,
    )


def trophies_of(run: Summary) -> list[str]:
    proofs = {
        "bank": run.is_won,
        "jackpot": run.best >= JACKPOT,
        "house": run.is_won and run.level == LEVELS,
    }
    return [name for name, proof in proofs.items() if proof]
