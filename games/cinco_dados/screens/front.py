"""The Cinco Dados menu."""

import random
import secrets
from functools import partial

from games.cinco_dados import saves
from games.cinco_dados.saves import HIGH_SCORES, SLOT, Record, SavedGame, Seat
from games.cinco_dados.screens import guide, look
from games.cinco_dados.screens.scores import ScoresPage
from games.cinco_dados.screens.setup import CountPrompt
from games.cinco_dados.screens.table import Table
from games.console import dialogs, sprites
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, centered
from games.console.menu import Button, Menu
from games.storage.slot import SaveSlot
from games.storage.store import Store

SCATTERED = ((28, 30), (50, 88), (20, 132), (262, 44), (268, 116))


class Front(MenuScene):
    tune = "cinco-dados"
    safe_to_leave = True

    def __init__(self, console: Console, store: Store, rng: random.Random) -> None:
        super().__init__(console, Menu(console, [], []))
        self.store, self.rng = store, rng
        self.refresh()

    def resume(self) -> None:
        self.refresh()
        self.menu.selected = 0

    def refresh(self) -> None:
        console, record = self.console, saves.unfinished(self.store)
        controls = [
            Button("New game", self._new_game),
            Button("High scores", self._show_scores),
            guide.button(console),
            Button("Quit", console.pop, "Back to the shelf."),
        ]
        if record:
            about = f"Round {record.replay().round} of 13."
            controls.insert(0, Button("Continue", self._continue, about))
        first = centered(166 - 16 * len(controls), 124, 15)
        self.menu.replace_controls(controls, first.stacked(len(controls), gap=1))

    def _continue(self) -> None:
        if record := saves.unfinished(self.store):
            self.console.push(Table(self.console, SavedGame(self.store, record)))
        else:
            self.console.complain("That game has been finished in another window")
            self.refresh()

    def _show_scores(self) -> None:
        self.console.push(ScoresPage(self.console, self.store.load(HIGH_SCORES).ranked()))

    def _new_game(self) -> None:
        replaced = saves.unfinished(self.store)
        start = partial(self._start, replaced)
        prompt = CountPrompt(self.console, self.store.load(SLOT).last_seats, start)
        dialogs.start_over(
            self.console, partial(self.console.push, prompt), unfinished=bool(replaced)
        )

    def _start(self, replaced: Record | None, seats: tuple[Seat, ...]) -> None:
        if replaced:
            SaveSlot[Record](self.store, SLOT).discard(replaced)
        # The id is not drawn from `rng`: two games with one seed are still two games.
        record = Record(secrets.token_hex(8), self.rng.getrandbits(48), seats)
        self.console.replace(Table(self.console, SavedGame(self.store, record)))

    def draw(self) -> None:
        look.felt()
        sprites.draw_strip("plank", 162)
        for number, (x, y) in enumerate(SCATTERED):
            throws, moment = divmod(self.sway + 70 - 13 * number, 75)
            tumbling = max(7 - moment, 0)
            face = (number + 2 * throws + tumbling) % 6 + 1
            look.die(face, x, y, lift=2 * tumbling, tilt=(number + tumbling) % 3 - 1)
        sprites.draw_centered("logo-cinco-dados", (CENTER, self.menu.areas[0].y // 2 - 1))
        self.menu.draw_on_plate()
