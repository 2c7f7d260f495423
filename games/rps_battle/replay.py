"""A finished game, played again from its log, as release 1.0.0 offered it."""

from games.rps_battle.events import Began
from games.rps_battle.rules import Game
from games.rps_battle.view import View, view_of


def positions(finished: View) -> list[Game]:
    """The game after each move that showed something. Raises ValueError if one is illegal."""
    first = next((event.first for event in finished.events if isinstance(event, Began)), 0)
    game, games = Game.new(finished.mode, first), list[Game]()
    for seat, move in finished.log:
        before, game = game, game.after(seat, move)
        if len(game.events) > len(before.events):
            games.append(game)
    return games or [game]


def view_at(position: Game, seat: int) -> View:
    return view_of(position, seat, uncovered=True)
