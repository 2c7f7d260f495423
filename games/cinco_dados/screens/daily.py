"""Opens the day's dice, for the device's owner."""

from dataclasses import replace
from datetime import date
from functools import partial

from games.cinco_dados import daily, last_table
from games.cinco_dados.contract import GAME, setup_for
from games.cinco_dados.game import Variant
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens.duplicate import DuplicateDice
from games.console.scene import Scene
from games.core.language import N_, ngettext
from games.core.players import Player
from games.core.record import Record, Setup
from games.play.listing import Challenge, Services
from games.play.owner import with_owner
from games.progress.local_games import LocalGames


def _open(services: Services, day: date) -> None:
    table = last_table.recall(services.results)
    offered = table.players[0].name if table and table.people == (0,) else ""
    with_owner(services, partial(_play, services, day), offered)


def _play(services: Services, day: date, owner: str) -> None:
    results, games = services.results, LocalGames(services.results, GAME, PROGRESS)

    def table(record: Record) -> Scene:
        return DuplicateDice(services, games.open(record), lambda _setup: table(new_game()))

    def new_game() -> Record:
        record = GAME.new_record(Setup(()), services.rng)
        luck = daily.luck_for(day, counts=results.begin_daily(PROGRESS, day, record.id))
        return replace(record, setup=setup_for([Player(owner)], Variant.DUPLICATE, luck))

    first = results.totals(PROGRESS).daily.tries.get(day)
    under_way = games.find(first.id) if first and not results.is_over(first.id) else None
    services.console.push(table(under_way or new_game()))


CHALLENGE = Challenge(
    N_("Everyone gets the same dice today. The first game counts."),
    _open,
    lambda score: ngettext("{count} point", "{count} points", score),
    can_be_continued=lambda services, game_id: (
        LocalGames(services.results, GAME, PROGRESS).find(game_id) is not None
    ),
)
