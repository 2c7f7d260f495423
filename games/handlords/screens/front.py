"""The Handlords menu, over a fight between the four opponents."""

import random
from dataclasses import replace
from functools import partial
from pathlib import Path

from games.console import motion, paint, portrait, sprites
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, centered
from games.console.menu import Button, Control, Menu, Option, stepped
from games.handlords import arena
from games.handlords.campaign import RECORDS, Level, Score
from games.handlords.match import Match
from games.handlords.opponents import ALBERT, BEATRIX, CHLOE, DIMITRI, Difficulty
from games.handlords.screens import guide
from games.handlords.screens.campaign import Ready, Run
from games.handlords.screens.field import RAMPS, Field
from games.handlords.screens.lineup import Lineup
from games.handlords.screens.practice import Practice
from games.storage.store import Store

DIFFICULTIES = {
    Difficulty.EASY: "Chloe catches her breath, and Dimitri takes his time.",
    Difficulty.NORMAL: "For quick thumbs.",
    Difficulty.HARD: "Chloe is restless, and Dimitri is a blur.",
}
RIVALS = (ALBERT, BEATRIX, CHLOE, DIMITRI)
PORTRAIT_PLACES = ((18, 62), (18, 117), (254, 62), (254, 117))


class Front(MenuScene):
    tune = "handlords-ready"
    safe_to_leave = True

    def __init__(self, console: Console, store: Store, rng: random.Random) -> None:
        self.store, self.rng = store, rng
        self.difficulty = store.load(RECORDS).difficulty
        self.field = _exhibition(seed=1)
        controls: list[Control] = [
            Button("Campaign", partial(self._start, None), "Five levels, four rivals, one life."),
            Button("Skirmish", self._skirmish, "Two to four people or rivals, in any arena."),
            Button("Practice", self._practice, "Any level that you have reached."),
            Option(
                "Difficulty",
                lambda: self.difficulty.title(),
                self._change_difficulty,
                lambda: DIFFICULTIES[self.difficulty],
            ),
            guide.button(console),
            Button("Quit", console.pop, "Back to the shelf."),
        ]
        super().__init__(console, Menu.column(console, controls, centered(63, 140, 16)))

    def refresh(self) -> None:
        self.difficulty = self.store.load(RECORDS).difficulty

    def _start(self, practice: Level | None) -> None:
        run = Run(self.console, self.store, self.rng, self.difficulty, Score(), practice)
        self.console.push(Ready(run))

    def _skirmish(self) -> None:
        self.console.push(Lineup(self.console, self.store, self.rng, self.difficulty))

    def _practice(self) -> None:
        reached = self.store.load(RECORDS).level_reached
        self.console.push(Practice(self.console, reached, self._start))

    def open_file(self, path: Path) -> bool:
        self._skirmish()
        return self.console.scene.open_file(path)

    def _change_difficulty(self, steps: int) -> None:
        self.difficulty = chosen = stepped(list(Difficulty), self.difficulty, steps)
        self.store.update(RECORDS, lambda saved: replace(saved, difficulty=chosen))

    def update(self) -> None:
        super().update()
        if motion.reduced:
            return
        self.field.match.step()
        self.field.follow()
        if len(self.field.match.alive) < 3:
            self.field = _exhibition(seed=self.age)

    def draw(self) -> None:
        self.field.draw()
        paint.dim()
        sprites.draw_centered("logo-handlords", (CENTER, 31))
        for seat, (opponent, place) in enumerate(zip(RIVALS, PORTRAIT_PLACES, strict=True)):
            held = self.field.match.territory()
            mood: portrait.Mood = "smug" if held[seat] == max(held) else "calm"
            portrait.draw(
                opponent.name, *place, RAMPS[opponent], mood if held[seat] > 40 else "beaten"
            )
        self.menu.draw_on_plate()


def _exhibition(seed: int) -> Field:
    """A fight that is already under way."""
    match = Match(arena.built_in("campaign/corners"), RIVALS, Difficulty.EASY, seed)
    for _ in range(90):
        match.step()
    return Field(match)
