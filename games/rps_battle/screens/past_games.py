"""RPS Battle's finished games, local and online, for the list of past games."""

from games.core.language import _
from games.play.listing import Services
from games.play.past_games import GameList, PastGames
from games.progress.entries import Entry
from games.rps_battle.pieces import MODES
from games.rps_battle.progress import PROGRESS
from games.rps_battle.screens import board, words
from games.rps_battle.screens.local import review_button
from games.rps_battle.screens.player_names import PlayerNames


def _describe(game: Entry) -> str:
    names, mode = PlayerNames.of(game.setup), words.title(MODES[game.setup.options["mode"]])
    verdict = names.winner_line(next(iter(game.result.winners if game.result else ()), None))
    if names.you is None:
        return f"{mode}. {verdict}"
    return _(
        "{mode} v {name}. {verdict}", mode=mode, name=names.name(1 - names.you), verdict=verdict
    )


def past_games(services: Services) -> PastGames:
    listed = GameList(
        PROGRESS,
        board.backdrop,
        lambda: services.results.totals(PROGRESS).games,
        _describe,
        lambda _game, record: review_button(services, record).act(),
    )
    return PastGames(services, listed)
