"""Begins a campaign or a skirmish, and saves what comes of it."""

import random
from collections.abc import Sequence
from datetime import date
from functools import partial

from games.core.players import Player
from games.core.real_time import RealTimeSession
from games.core.record import Record, Result, Setup
from games.handlords import contract
from games.handlords.arena import Arena
from games.handlords.campaign import RECORDS, YOU, Level, Outcome
from games.handlords.conquest.progress import CONQUERED
from games.handlords.conquest.rules import Attempt, ConquestRules, stage_setup
from games.handlords.conquest.stage import Stage
from games.handlords.contract import Campaign, Event, RoundEnded, Skirmish
from games.handlords.opponents import Difficulty
from games.handlords.skirmish import Lineup
from games.progress import daily, history
from games.storage.store import Store

CampaignSession = RealTimeSession[Campaign, Event]
StageSession = RealTimeSession[Attempt, Event]
SkirmishSession = RealTimeSession[Skirmish, Event]


def begin_campaign(
    store: Store, rng: random.Random, levels: Sequence[Level], difficulty: Difficulty
) -> CampaignSession:
    """A single level is practice, of which nothing is saved."""
    setup = contract.campaign_setup(levels, difficulty, rng)
    session = CampaignSession(contract.CampaignRules(), Record.new(contract.KEY, setup, rng))

    def save_progress(event: Event) -> None:
        if isinstance(event, RoundEnded):
            score, outcome = (
                session.state.score,
                Outcome.WON if event.winner == YOU else Outcome.LOST,
            )
            store.update(RECORDS, lambda saved: saved.after_level(difficulty, score, outcome))

    if not session.state.is_practice:
        session.on_event = save_progress
        session.on_finish = partial(history.remember, store)
    return session


def begin_stage(store: Store, rng: random.Random, stage: Stage) -> StageSession:
    """Its stars are saved. It stays out of the history, where retries would crowd out all else."""
    record = Record.new(contract.KEY, stage_setup(stage, rng), rng)
    session = StageSession(ConquestRules(), record)

    def save_stars(record: Record, result: Result) -> None:
        if earned := session.state.stars:
            store.update(CONQUERED, lambda saved: saved.plus(stage, earned))

    session.on_finish = save_stars
    return session


def begin_daily(store: Store, rng: random.Random, day: date) -> tuple[StageSession, bool]:
    """Says too whether this is the try that counts."""
    record = Record.new(contract.KEY, Setup((Player(),), {"kind": "daily", "day": str(day)}), rng)
    session = StageSession(ConquestRules(), record)

    def count(record: Record, result: Result) -> None:
        daily.finish(store, day, contract.KEY, daily.Try(record.id, len(session.state.stars)))

    session.on_finish = count
    return session, daily.begin(store, day, contract.KEY, record.id)


def begin_skirmish(
    store: Store,
    rng: random.Random,
    lineup: Lineup,
    arenas: Sequence[Arena],
    difficulty: Difficulty,
) -> SkirmishSession:
    setup = contract.skirmish_setup(lineup, arenas, difficulty, rng)
    session = SkirmishSession(contract.SkirmishRules(), Record.new(contract.KEY, setup, rng))
    session.on_finish = partial(history.remember, store)
    return session
