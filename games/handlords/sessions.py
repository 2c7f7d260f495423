"""Begins a campaign, a stage or a skirmish, or opens its record, and saves what comes of it."""

import random
from collections.abc import Sequence
from functools import partial

from games.core.real_time import RealTimeSession
from games.core.record import Record, Result, Setup
from games.handlords import contract
from games.handlords.arena import Arena
from games.handlords.campaign import Level
from games.handlords.conquest.rules import Attempt, ConquestRules, stage_setup
from games.handlords.conquest.stage import Stage
from games.handlords.contract import Campaign, Event, RoundEnded, Skirmish
from games.handlords.opponents import Difficulty
from games.handlords.progress import PROGRESS
from games.handlords.skirmish import Lineup
from games.progress.results import Results

CampaignSession = RealTimeSession[Campaign, Event]
StageSession = RealTimeSession[Attempt, Event]
SkirmishSession = RealTimeSession[Skirmish, Event]


def _record(setup: Setup, rng: random.Random) -> Record:
    return Record.new(contract.KEY, setup, rng, contract.VERSION)


def begin_campaign(
    results: Results, rng: random.Random, levels: Sequence[Level], difficulty: Difficulty
) -> CampaignSession:
    return open_campaign(results, _record(contract.campaign_setup(levels, difficulty, rng), rng))


def open_campaign(results: Results, record: Record) -> CampaignSession:
    """A single level is practice, of which nothing is saved."""
    session = CampaignSession(contract.CampaignRules(), record)

    def facts(*, won: bool) -> dict[str, str]:
        ticks = session.state.level_ticks
        return {"ticks": " ".join(map(str, ticks)), "cleared": str(len(ticks) - (not won))}

    def note_level(event: Event) -> None:
        """A campaign that is given up has no result, but its levels stay reached."""
        if isinstance(event, RoundEnded) and not session.result:
            setup = Setup((), {"difficulty": session.state.difficulty.value})
            note_id = f"{record.id}/level {len(session.state.level_ticks)}"
            results.note(contract.KEY, "level", facts(won=True), setup, note_id)

    def finish(record: Record, result: Result) -> None:
        results.finish(PROGRESS, record, result, facts(won=bool(result.winners)))

    if not session.state.is_practice:
        session.on_event, session.on_finish = note_level, finish
    return session


def begin_stage(results: Results, rng: random.Random, stage: Stage) -> StageSession:
    return open_stage(results, _record(stage_setup(stage, rng), rng))


def open_stage(results: Results, record: Record) -> StageSession:
    session = StageSession(ConquestRules(), record)

    def finish(record: Record, result: Result) -> None:
        stars = " ".join(map(str, session.state.stars))
        results.finish(PROGRESS, record, result, {"stars": stars} if stars else {}, "stage")

    session.on_finish = finish
    return session


def begin_skirmish(
    results: Results,
    rng: random.Random,
    lineup: Lineup,
    arenas: Sequence[Arena],
    difficulty: Difficulty,
    *,
    surges: bool = False,
) -> SkirmishSession:
    setup = contract.skirmish_setup(lineup, arenas, difficulty, rng, surges=surges)
    return open_skirmish(results, _record(setup, rng))


def open_skirmish(results: Results, record: Record) -> SkirmishSession:
    session = SkirmishSession(contract.SkirmishRules(), record)
    session.on_finish = partial(results.finish, PROGRESS)
    return session
