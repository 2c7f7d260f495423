"""What is kept of a run of the Gauntlet, with the feats, trophies and daily score that it earns."""

from datetime import date

from games.core.real_time import TICKS_A_SECOND
from games.core.record import Record
from games.handlords.gauntlet import feats
from games.handlords.gauntlet.contract import GAUNTLET
from games.handlords.gauntlet.habits import HABITS
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.gauntlet.run import FIGHTS, Run, Step
from games.progress import daily
from games.runs.career import LEVELS, Summary

COUNTS = "counts"  # The option of the day's first try.
POINTS_A_WIN, POINTS_A_LIFE = 100, 50


def facts_of(record: Record) -> dict[str, str]:
    run, options = GAUNTLET.replay(record), record.setup.options
    facts = summary_of(run).facts()
    if COUNTS in options:
        facts |= daily.facts_for(date.fromisoformat(options["day"]), daily_score(run))
    return facts


def summary_of(run: Run) -> Summary:
    won = [each.route for each in run.fought if each.is_won]
    bosses = [route.rival for route in won if route.rival in BOSSES]
    habits = sorted({habit for route in won for habit in route.habits})
    proofs = {
        feats.FIRST_BOSS: len(bosses) >= 1,
        feats.SECOND_BOSS: len(bosses) >= 2,
        feats.WIN: run.wins == FIGHTS,
        feats.SECOND_LEVEL: run.wins == FIGHTS and run.level >= 2,
    }
    done = {feat.key for feat, proof in proofs.items() if proof}
    done |= {key for each in run.fought for key in each.feats}
    done |= {feat.key for habit in habits if (feat := HABITS[habit].feat)}
    return Summary(
        run.seed,
        run.level,
        run.step is Step.WON,
        min(run.wins + 1, run.length),
        max((each.best_surge for each in run.fought), default=0),
        run.boons,
        (*habits, *bosses),
        tuple(sorted(done)),
    )


def daily_score(run: Run) -> int:
    """Each win scores, with a point for each second left. A run that is won adds its lives."""
    seconds_left = (
        each.route.site.seconds - each.ticks // TICKS_A_SECOND for each in run.fought if each.is_won
    )
    lives = run.lives if run.step is Step.WON else 0
    return POINTS_A_WIN * run.wins + sum(seconds_left) + POINTS_A_LIFE * lives


def trophies_of(run: Summary) -> list[str]:
    proofs = {"gauntlet": run.is_won, "iron-hand": run.is_won and run.level == LEVELS}
    return [name for name, proof in proofs.items() if proof]
