"""Setting up a skirmish: who plays, where, and for how long."""

import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from games.console import paint, portrait, scenery, sprites, text
from games.console.colors import MIST, NIGHT, PALE, PLAYERS, SILVER, STEEL, YELLOW
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect
from games.console.menu import Button, Control, Menu, Option, stepped
from games.handlords import arena
from games.handlords.arena import MAX_SEATS, WALL, Arena
from games.handlords.opponents import Difficulty
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.claim import Claim
from games.handlords.screens.rounds import Round, button_name
from games.handlords.skirmish import (
    ANY_ARENA,
    LENGTHS,
    NOBODY,
    PERSON,
    SEATS,
    SETUP,
    Series,
    Setup,
    arena_names,
    named_arena,
)
from games.storage.store import Store

PANEL = Rect(174, 29, 140, 139)
MAP_SCALE = 3
ARENA_ADVICE = "Or drop a text map of your own on the window."


class Lineup(MenuScene):
    tune = "handlords-ready"
    safe_to_leave = True

    def __init__(
        self, console: Console, store: Store, rng: random.Random, difficulty: Difficulty
    ) -> None:
        self.store, self.rng, self.difficulty = store, rng, difficulty
        self.setup, self.built_in = store.load(SETUP), arena_names()
        self.dropped: Arena | None = None
        self.on_dropped = False
        controls: list[Control] = [
            *map(self._seat_option, range(MAX_SEATS)),
            Option("Arena", self._arena_name, self._change_arena, lambda: ARENA_ADVICE),
            Option("Best of", lambda: str(self.setup.best_of), self._change_length, self._length),
            Button("Buttons", self._claim_buttons, "Each person chooses a key or a pad."),
            Button("Start", self._start, "A round lasts until one is left, or 90 seconds."),
        ]
        super().__init__(console, Menu.column(console, controls, Rect(11, 34, 155, 15)))
        self.menu.selected = len(controls) - 1

    def open_file(self, path: Path) -> bool:
        try:
            self.dropped, self.on_dropped = arena.load(path), True
        except ValueError as fault:
            self.console.notify(f"That map cannot be played: {fault}.")
        else:
            self.console.audio.effect("hint")
        return True

    @property
    def arenas(self) -> list[Arena]:
        if self.dropped and self.on_dropped:
            return [self.dropped]
        chosen = self.setup.arena
        return list(map(named_arena, [chosen] if chosen in self.built_in else self.built_in))

    @property
    def playing(self) -> list[int]:
        return self.setup.taken(min(each.seats for each in self.arenas))

    @property
    def people(self) -> list[int]:
        return [at for at in self.playing if self.setup.seats[at] == PERSON]

    @property
    def buttons(self) -> Buttons:
        return Buttons(len(self.people), self.setup.buttons)

    def refresh(self) -> None:
        self.setup = self.store.load(SETUP)

    def _claim_buttons(self) -> None:
        def keep(claimed: tuple[str, ...]) -> None:
            self._change(lambda saved: replace(saved, buttons=claimed))

        ramps = [PLAYERS[self.playing.index(at)] for at in self.people]
        if len(ramps) < 2:
            self.console.complain("That is for two or more people. Seat another person first")
        else:
            self.console.push(Claim(self.console, ramps, self.buttons.names, keep))

    def _change(self, change: Callable[[Setup], Setup]) -> None:
        self.setup = self.store.update(SETUP, change)

    def _seat_option(self, at: int) -> Option:
        def who() -> str:
            seat = self.setup.seats[at]
            return seat.title() if at in self.playing or seat == NOBODY else "No room"

        def change(steps: int) -> None:
            chosen = stepped([*SEATS, NOBODY] if at > 1 else [*SEATS], self.setup.seats[at], steps)
            self._change(lambda saved: saved.with_seat(at, chosen))

        def about() -> str:
            seat = self.setup.seats[at]
            if opponent := SEATS.get(seat):
                return opponent.habit
            return "One button each: a key, or a gamepad." if seat == PERSON else "An empty seat."

        return Option(f"Seat {at + 1}", who, change, about)

    def _arena_name(self) -> str:
        return "Any" if len(self.arenas) > 1 else text.shortened(self.arenas[0].name, 60)

    def _change_arena(self, steps: int) -> None:
        choices: list[str | None] = [ANY_ARENA, *self.built_in]
        now = self.setup.arena if self.setup.arena in choices else ANY_ARENA
        chosen = stepped(
            choices + [None] * bool(self.dropped), None if self.on_dropped else now, steps
        )
        self.on_dropped = chosen is None
        if chosen:
            self._change(lambda saved: replace(saved, arena=chosen))

    def _change_length(self, steps: int) -> None:
        chosen = stepped(LENGTHS, self.setup.best_of, steps)
        self._change(lambda saved: replace(saved, best_of=chosen))

    def _length(self) -> str:
        needed = self.setup.best_of // 2 + 1
        return f"The first to win {needed} rounds." if needed > 1 else "One round decides it."

    def _start(self) -> None:
        series = Series(self.setup, self.arenas, self.difficulty, self.rng)
        self.console.push(Round(self.console, series, self.buttons))

    def draw(self) -> None:
        scenery.wallpaper("wallpaper", SILVER, self.console.frame)
        text.heading("Skirmish", CENTER, 7)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        arenas, playing = self.arenas, self.playing
        shown = arenas[self.sway // 15 % len(arenas)]
        colors = [PLAYERS[seat].mid if seat < len(playing) else NIGHT for seat in range(WALL)]
        paint.cells(
            shown.cells, arena.WIDTH, [*colors, STEEL], PANEL.x + 10, PANEL.y + 7, MAP_SCALE
        )
        if self.menu.selected in playing:
            self._draw_seat(self.menu.selected)
            return
        for seat, at in enumerate(playing):
            y = PANEL.y + 86 + 12 * seat
            sprites.draw("hand-rock", PANEL.x + 10, y, PLAYERS[seat])
            text.draw(self.setup.seats[at].title(), PANEL.x + 22, y, PLAYERS[seat].light)
            text.right(self._button(at), PANEL.right - 10, y, YELLOW)

    def _button(self, at: int) -> str:
        if at not in self.people:
            return ""
        return button_name(self.buttons, self.people.index(at), self.console.device)

    def _draw_seat(self, at: int) -> None:
        ramp, (x, y) = PLAYERS[self.playing.index(at)], (PANEL.x + 12, PANEL.y + 85)
        if opponent := SEATS[self.setup.seats[at]]:
            portrait.draw(opponent.name, x, y, ramp)
        else:
            sprites.draw("big-rock", x, y, ramp)
        text.draw(self.setup.seats[at].title(), x + 58, y + 12, ramp.light)
        text.draw(
            self._button(at) or self.difficulty.title(), x + 58, y + 26, MIST if opponent else PALE
        )
