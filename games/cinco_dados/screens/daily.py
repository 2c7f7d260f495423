"""The day's dice: a duplicate game for one, whose luck is the date."""

from dataclasses import replace
from datetime import date

from games.cinco_dados.contract import GAME
from games.cinco_dados.game import Variant
from games.cinco_dados.saves import FORMAT, SLOT, SavedPlayer, daily_luck, setup_for
from games.cinco_dados.screens.duplicate import DuplicateDice
from games.console.scene import Scene
from games.core.language import N_, _, ngettext
from games.core.record import Record, Setup
from games.play.entry import Challenge, Services
from games.progress import daily
from games.progress.daily import DIARY
from games.progress.local_games import LocalGames


def _open(services: Services, day: date) -> None:
    store, games = services.store, LocalGames(services.store, GAME, FORMAT)

    def table(record: Record) -> Scene:
        return DuplicateDice(services, games.open(record), lambda _setup: table(new_game()))

    def new_game() -> Record:
        people = (each.name for each in store.load(SLOT).last_seats if not each.computer)
        player = SavedPlayer(next(people, _("You")))
        record = Record.new(GAME.key, Setup(()), services.rng)
        counts = daily.begin(store, day, GAME.key, record.id)
        return replace(
            record, setup=setup_for([player], Variant.DUPLICATE, daily_luck(day, counts=counts))
        )

    first = store.load(DIARY).try_at(day, GAME.key)
    under_way = games.slot.find(first.id) if first else None
    services.console.push(table(FORMAT.unpack(under_way) if under_way else new_game()))


CHALLENGE = Challenge(
    N_("Everyone gets the same dice today. The first game counts."),
    _open,
    lambda score: ngettext("{count} point", "{count} points", score),
    can_be_continued=lambda store, game_id: (
        LocalGames(store, GAME, FORMAT).slot.find(game_id) is not None
    ),
)
