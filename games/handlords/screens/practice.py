"""Choosing a campaign level to practise."""

from collections.abc import Callable
from functools import partial

from games.console import paint, portrait, scenery, sprites, text
from games.console.colors import GOLD, PALE, SILVER, STEEL
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect
from games.console.menu import Button, Menu
from games.handlords.campaign import LEVELS, Level
from games.handlords.screens.field import RAMPS

CARDS = Rect(6, 46, 60, 96).side_by_side(len(LEVELS))


class Practice(MenuScene):
    tune = "handlords-ready"
    safe_to_leave = True

    def __init__(self, console: Console, reached: int, start: Callable[[Level], None]) -> None:
        self.reached = reached
        locked = partial(console.complain, "Reach it in the campaign first")
        buttons = [
            Button(f"Level {level.number}", partial(start, level), _about(level))
            if level.number <= reached
            else Button(f"Level {level.number}", locked, "Not reached yet.")
            for level in LEVELS
        ]
        super().__init__(console, Menu(console, buttons, CARDS))
        self.menu.selected = reached - 1

    def draw(self) -> None:
        scenery.wallpaper("wallpaper", SILVER, self.console.frame)
        text.heading("Practice", CENTER, 14)
        for at, (level, card) in enumerate(zip(LEVELS, CARDS, strict=True)):
            selected, x = at == self.menu.selected, card.center[0]
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            text.center(f"Level {level.number}", x, card.y + 8, GOLD.light if selected else PALE)
            face = level.opponents[0]
            if len(level.opponents) == 1:
                mood: portrait.Mood = "smug" if selected else "calm"
                portrait.draw(face.name, x - 24, card.y + 23, RAMPS[face], mood)
            else:
                faces = [(each.name, RAMPS[each]) for each in level.opponents]
                portrait.draw_group(faces, x - 24, card.y + 23)
            name = face.name if len(level.opponents) == 1 else "All three"
            if level.number > self.reached:
                paint.dim(Rect(x - 25, card.y + 22, 50, 50))
                sprites.draw_centered("padlock", (x, card.y + 47))
            text.center(
                name,
                x,
                card.y + 80,
                STEEL
                if level.number > self.reached
                else RAMPS[face].light
                if len(level.opponents) == 1
                else PALE,
            )


def _about(level: Level) -> str:
    return level.opponents[0].habit if len(level.opponents) == 1 else "All against all."
