"""Handlords' campaigns and skirmishes, for the list of past games."""

from games.console.drawing import scenery
from games.core.language import _
from games.core.record import SEAT
from games.handlords.progress import PROGRESS
from games.play.listing import Services
from games.play.past_games import GameList, PastGames
from games.progress.entries import Entry


def _describe(game: Entry) -> str:
    setup, winners = game.setup, game.result.winners if game.result else ()
    if setup.options.get("kind") == "campaign":
        return _("Campaign: won") if winners else _("Campaign: lost")
    kind = _("Online skirmish") if SEAT in setup.options else _("Skirmish")
    score = "-".join(map(str, game.result.scores if game.result else ()))
    if len(setup.people_here) != 1:
        return f"{kind}: {score}"
    if winners == setup.people_here:
        return _("{game}: won, {score}", game=kind, score=score)
    return _("{game}: lost, {score}", game=kind, score=score)


def past_games(services: Services) -> PastGames:
    listed = GameList(
        PROGRESS, scenery.menu_backdrop, lambda: services.results.totals(PROGRESS).games, _describe
    )
    return PastGames(services, listed)
