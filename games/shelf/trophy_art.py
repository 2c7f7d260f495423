"""A trophy's picture: its shape in its game's colours, under its own emblem."""

from games.console.drawing import sprites
from games.console.drawing.colors import PLAYERS
from games.console.drawing.geometry import Point
from games.progress.trophies import Trophy

RAMPS = (PLAYERS[0], PLAYERS[2], PLAYERS[1])
EMBLEM_DROP = {"cup": -3, "shield": -1, "medal": 3}


def draw(game: str, trophy: Trophy, place_on_shelf: int, at: Point) -> None:
    sprites.draw_centered(f"trophy-{trophy.shape}", at, RAMPS[place_on_shelf % len(RAMPS)])
    draw_emblem(game, trophy, (at[0], at[1] + EMBLEM_DROP[trophy.shape]))


def draw_emblem(game: str, trophy: Trophy, at: Point) -> None:
    sprites.draw_centered(f"{game}-{trophy.name}", at)
