"""The RPS Battle menu, and the choice of a new game."""

import random
from dataclasses import replace
from functools import partial

from games.console import dialogs, paint, portrait, sprites, text
from games.console.colors import LIME, MIST, PALE, SALMON
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect, centered
from games.console.menu import Button, Control, Menu, Option, stepped
from games.robots import Strength
from games.rps_battle.online import link
from games.rps_battle.online.profile import PROFILE, Ticket
from games.rps_battle.pieces import MODES, Mode, RuleSet, Variant
from games.rps_battle.saves import OPPONENTS, SAVES, Choice, Record, unfinished
from games.rps_battle.screens import board, guide
from games.rps_battle.screens.cast import RAMPS, Cast
from games.rps_battle.screens.local import LocalMatch, new_match
from games.rps_battle.screens.online.menu import OnlineMenu
from games.rps_battle.screens.words import EXPLAINED
from games.rps_battle.view import Seen
from games.storage.slot import SaveSlot
from games.storage.store import Store


class Front(MenuScene):
    tune = "rps-battle"
    safe_to_leave = True

    def __init__(self, console: Console, store: Store, rng: random.Random) -> None:
        super().__init__(console, Menu(console, [], []))
        self.store, self.rng = store, rng
        self.refresh()

    def resume(self) -> None:
        self.refresh()
        self.menu.selected = 0

    def refresh(self) -> None:
        console, store = self.console, self.store
        controls = [
            Button("New game", self._new_game, "Against the computer, or a friend beside you."),
            Button("Online", self._go_online, "Against someone on another machine."),
            guide.button(console),
            Button("Quit", console.pop, "Back to the shelf."),
        ]
        if record := unfinished(store):
            about = ", ".join(EXPLAINED[part][0] for part in record.choice.parts) + "."
            controls.insert(0, Button("Continue", self._continue, about))
        if ticket := store.load(PROFILE).ticket_for(store.copies):
            rejoin = partial(self._go_online, ticket)
            controls.insert(0, Button("Rejoin online", rejoin, "Your rival is kept waiting."))
        row = min(17, 86 // len(controls))
        first = centered(166 - row * len(controls), 112, row - 1)
        self.menu.replace_controls(controls, first.stacked(len(controls), gap=1))

    def _continue(self) -> None:
        if record := unfinished(self.store):
            self.console.push(LocalMatch(self.console, self.store, self.rng, record))
        else:
            self.console.complain("That game has been finished in another window")
            self.refresh()

    def _new_game(self) -> None:
        replaced = unfinished(self.store)
        page = NewGame(self.console, self.store, self.rng, replaced)
        dialogs.start_over(
            self.console, partial(self.console.push, page), unfinished=bool(replaced)
        )

    def _go_online(self, ticket: Ticket | None = None) -> None:
        console, store, rng = self.console, self.store, self.rng

        def against_computer(mode: str) -> LocalMatch:
            strength = store.load(SAVES).choice.strength or Strength.NORMAL
            return new_match(console, store, rng, Choice(mode, strength))

        if missing := link.what_is_missing():
            console.push(dialogs.Dialog(console, "Online", missing, [Button("OK", lambda: None)]))
        else:
            console.push(OnlineMenu(console, store, rng, against_computer, ticket))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        sprites.draw_centered("logo-rps-battle", (CENTER, 42))
        for seat, x in enumerate((6, 250)):
            sprites.draw("castle", x, 84, RAMPS[seat], mirrored=seat == 1)
            for at, kind in enumerate(MODES["classic"].elements):
                hop = 3 * ((self.sway // 4 + 3 * seat) % 8 == at)
                piece = Seen(seat, None if seat else kind, False, False)
                board.draw_piece(piece, (22, 222)[seat] + 26 * at, 145 - hop)
        self.menu.draw_on_plate()


class NewGame(MenuScene):
    safe_to_leave = True

    def __init__(
        self, console: Console, store: Store, rng: random.Random, replaced: Record | None
    ) -> None:
        self.replaced = replaced
        self.store, self.rng, self.saves = store, rng, store.load(SAVES)
        controls: list[Control] = [
            self._option("Rules", 0),
            self._option("Variant", 1),
            self._option("Opponent", 2),
            Button("Start", self._start),
        ]
        super().__init__(console, Menu.column(console, controls, Rect(22, 36, 172, 17)))
        self.menu.selected = len(controls) - 1

    @property
    def parts(self) -> list[str]:
        return self.saves.choice.parts

    def _option(self, label: str, at: int) -> Option:
        def change(steps: int) -> None:
            parts = self.parts
            every: list[list[str]] = [[*RuleSet], [*Variant], [*OPPONENTS]]
            parts[at] = stepped(every[at], parts[at], steps)
            choice = Choice(Mode(RuleSet(parts[0]), Variant(parts[1])).key, parts[2])
            self.saves = self.store.update(SAVES, lambda saves: replace(saves, choice=choice))

        return Option(
            label,
            lambda: EXPLAINED[self.parts[at]][0],
            change,
            lambda: EXPLAINED[self.parts[at]][1],
        )

    def _start(self) -> None:
        if self.replaced:
            SaveSlot[Record](self.store, SAVES).discard(self.replaced)
        self.console.replace(new_match(self.console, self.store, self.rng, self.saves.choice))

    def draw(self) -> None:
        choice = self.saves.choice
        board.backdrop(self.console.frame)
        text.heading("New game", CENTER, 7)
        self.menu.draw_on_plate()
        self._draw_opponent(choice)
        paint.panel(Rect(17, 115, 182, 53))
        for at, kind in enumerate(kinds := list(dict.fromkeys(MODES[choice.mode].army))):
            x = 108 - 25 * len(kinds) // 2 + 25 * at
            board.draw_piece(Seen(0, kind, False, False), x, 124)
            text.center(f"×{MODES[choice.mode].army.count(kind)}", x + 12, 152, MIST)

    def _draw_opponent(self, choice: Choice) -> None:
        plate, cast, tally = (
            Rect(204, 31, 100, 137),
            Cast.local(choice.strength),
            self.saves.tally(choice),
        )
        paint.panel(plate, RAMPS[1].mid)
        x = plate.center[0]
        text.center(cast.name(1), x, plate.y + 9, RAMPS[1].light)
        if choice.strength:
            mood: portrait.Mood = "smug" if tally.lost > tally.won else "calm"
            portrait.draw(choice.strength.robot, x - 24, plate.y + 24, RAMPS[1], mood)
        else:
            sprites.draw("big-paper", x - 24, plate.y + 24, RAMPS[1])
        text.center("In this mode", x, plate.y + 83, MIST)
        rows = (
            (f"{cast.name(0)} won", tally.won, LIME),
            (f"{cast.name(1)} won", tally.lost, SALMON),
            ("Drawn", tally.drawn, PALE),
        )
        for row, (label, count, color) in enumerate(rows):
            text.draw(label, plate.x + 9, plate.y + 97 + 12 * row, PALE)
            text.right(str(count), plate.right - 9, plate.y + 97 + 12 * row, color)
