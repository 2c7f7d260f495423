"""Looking for a rival: the choice of mode, and the wait in a queue or a room."""

from collections.abc import Callable
from functools import partial

from games.console import paint, sprites, text
from games.console.colors import GOLD, LIME, MIST, PALE, SILVER, STEEL
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, FPS, Rect, centered
from games.console.input import Instruction
from games.console.menu import Button, Menu
from games.rps_battle.online.client import Client
from games.rps_battle.online.protocol import Create, Find
from games.rps_battle.pieces import MODES, Kind, Mode
from games.rps_battle.screens import board
from games.rps_battle.screens.cast import RAMPS
from games.rps_battle.screens.theatre import PUMP
from games.rps_battle.screens.words import EXPLAINED, title
from games.rps_battle.view import Seen

OFFER_COMPUTER_AFTER = 20 * FPS
CARDS = [
    card for top in Rect(9, 30, 98, 66).side_by_side(3, gap=4) for card in top.stacked(2, gap=4)
]


class ModePicker(MenuScene):
    safe_to_leave = True

    def __init__(
        self, console: Console, client: Client, heading: str, chosen: Callable[[str], None]
    ) -> None:
        self.client, self.heading = client, heading
        buttons = [
            Button(title(mode), partial(chosen, key), EXPLAINED[mode.variant][1])
            for key, mode in MODES.items()
        ]
        super().__init__(console, Menu(console, buttons, CARDS))
        self.menu.selected = list(MODES).index(max(MODES, key=client.queues.__getitem__))

    def update(self) -> None:
        super().update()
        if self.client.trouble:
            self.console.pop()

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(self.heading, CENTER, 7)
        for at, (mode, card) in enumerate(zip(MODES.values(), CARDS, strict=True)):
            selected, waiting = at == self.menu.selected, self.client.queues[mode.key]
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            x = card.center[0]
            text.center(title(mode), x, card.y + 7, GOLD.light if selected else PALE)
            for place, piece in enumerate(_emblems(mode)):
                hop = 2 * (selected and self.sway // 4 % 3 == place)
                board.draw_piece(piece, x - 38 + 26 * place, card.y + 21 - hop)
            words = f"{waiting} waiting" if waiting else "Nobody waiting"
            text.center(words, x, card.y + 52, LIME if waiting else STEEL)

    def instruction(self) -> Instruction:
        how = Instruction("Choose with the arrows and select with {confirm}", "Tap a mode")
        return how.after(f"{self.menu.about}\n")


def _emblems(mode: Mode) -> list[Seen]:
    ours = (mode.elements[-2] if mode.onslaught else Kind.KING, mode.elements[-1])
    theirs = Seen(1, Kind.ROCK if mode.clear_day else None, False, False)
    return [*(Seen(0, kind, False, False) for kind in ours), theirs]


class WaitingRoom(MenuScene):
    """Closes when there is no longer any hope of a game."""

    def __init__(
        self,
        console: Console,
        client: Client,
        request: Find | Create,
        play_computer: Callable[[str], None],
    ) -> None:
        self.client, self.request, self.mode = client, request, MODES[request.mode]
        self.cancel = Button("Cancel", self.leave)
        about = "It will play this same mode."
        self.computer = Button("Play the computer", partial(play_computer, request.mode), about)
        super().__init__(console, Menu(console, [self.cancel], [centered(142, 100, 19)]))
        self._asked = client.request(request)
        self._refusals = client.refusals

    def leave(self) -> None:
        self.client.leave()
        super().leave()

    def update(self) -> None:
        super().update()
        client = self.client
        refused = client.refusals > self._refusals or not self._asked
        if client.trouble or client.ending or refused:
            self.console.pop()
        elif self.age == OFFER_COMPUTER_AFTER:
            areas = Rect(58, 142, 100, 19).side_by_side(2, gap=4)
            self.menu = Menu(self.console, [self.cancel, self.computer], areas)
            self.console.audio.effect("query")

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        private = isinstance(self.request, Create)
        text.heading("Your room" if private else "Finding a match", CENTER, 7)
        paint.panel(centered(30, 264, 138))
        text.center(title(self.mode), CENTER, 38, GOLD.light)
        lift = PUMP[self.sway // 2 % len(PUMP)]
        sprites.draw("big-rock", 42, 58 + lift, RAMPS[0])
        paint.gradient(Rect(230, 58, 48, 48), (RAMPS[1].shadow, RAMPS[1].dark))
        paint.outline(Rect(229, 57, 50, 50), RAMPS[1].light)
        text.heading("?", 254, 74, RAMPS[1])
        if private:
            code = self.client.waiting and self.client.waiting.code
            text.center("The code is", CENTER, 62, MIST)
            text.heading(" ".join(code or "…"), CENTER, 78)
            advice = "Your friend chooses Join a room, on this same server."
        else:
            text.heading(text.clock(self.age // FPS % 6000), CENTER, 74, SILVER)
            advice = self._other_queues()
        text.paragraph(advice, centered(116, 244, 20), PALE, centered=True)
        self.menu.draw()

    def _other_queues(self) -> str:
        queues = self.client.queues
        others = [title(mode) for key, mode in MODES.items() if queues[key] and mode != self.mode]
        return (
            f"Someone is waiting in {others[0]}."
            if others
            else "You will play whoever joins this queue next."
        )
