"""Looking for a rival: the choice of a queue, and the wait in it."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, INK, LIME, PALE, PLAYERS, SILVER, STEEL, WHITE
from games.console.drawing.geometry import FPS, REST, TITLE, Rect, centered
from games.console.input.presses import Instruction
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import _
from games.online.client.client import Client
from games.online.protocol import Create, RoomSettings, Start
from games.online.screens.games import GameScreens, backdrop

OFFER_COMPUTER_AFTER = 20 * FPS
PUMP = (0, -3, -5, -3, 1)
WAITING = centered(30, 264, 138)
MODE_LINE, FACES, ADVICE, BUTTONS = WAITING.inset(10, 5).rows(14, 64, 29, 19)
FIRST_CARD = Rect(9, 28, 98, 45)
CARDS_IN_A_ROW = 3


def modes_on_offer(client: Client, games: Mapping[str, GameScreens]) -> dict[str, GameScreens]:
    """Return each queue's mode and game. Games with most queues come first, to fill whole rows."""
    offered = sorted((games[key] for key in client.offered), key=lambda s: -len(s.game.queues))
    return {mode: screens for screens in offered for mode in screens.game.queues}


def _full_title(screens: GameScreens, mode: str) -> str:
    title = screens.mode_title(mode)
    return title if title == screens.title else f"{screens.title}: {title}"


class ModePicker(MenuScreen):
    def __init__(
        self,
        console: Console,
        client: Client,
        modes: Mapping[str, GameScreens],
        chosen: Callable[[str], None],
    ) -> None:
        """The cursor starts where someone is waiting."""
        self.client, self.modes = client, modes
        buttons = [
            Button(
                mode,
                each.mode_title(mode),
                partial(chosen, mode),
                each.mode_about(mode),
                final=True,
            )
            for mode, each in modes.items()
        ]
        rows = FIRST_CARD.stacked(math.ceil(len(modes) / CARDS_IN_A_ROW), gap=2)
        cards = [card for row in rows for card in row.side_by_side(CARDS_IN_A_ROW, gap=4)]
        super().__init__(console, Menu(console, buttons, cards[: len(modes)]))
        self.menu.selected = max(modes, key=client.queues.__getitem__)

    def update(self) -> None:
        super().update()
        if self.client.trouble:
            self.console.pop()

    def draw(self) -> None:
        backdrop(self.console)
        text.heading(_("Find a match"), TITLE)
        self._draw_tab()
        for control, card in self.menu:
            mode, selected = control.id, control.id == self.menu.selected
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            name, pictures = card.inset(3).rows(13, REST)
            text.center(control.label, name, GOLD.light if selected else PALE)
            emblem = pictures.middle(72, 24)
            self.modes[mode].draw_emblem(mode, emblem, self.decor_frame if selected else 0)
            if self.client.queues[mode]:
                badge = pictures.columns(REST, 11)[1].middle(11, 13)
                paint.rounded(badge, LIME)
                text.center(str(min(self.client.queues[mode], 9)), badge, INK)

    def _draw_tab(self) -> None:
        """Name the game whose modes fill the first rows. Other cards bear their game's name."""
        first = next(iter(self.modes.values()))
        if (count := len(first.game.queues)) > 1:
            cards = self.menu.areas[:count]
            tab = Rect(FIRST_CARD.x - 2, FIRST_CARD.y - 13, text.width(first.title) + 12, 14)
            for area in (tab, *(card.inset(-2, -1) for card in cards)):
                paint.fill(area, STEEL)
            text.center(first.title, tab.first_row(13), WHITE)

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a mode"))
        waiting = self.client.queues[self.menu.selected]
        return how.with_line_above(_("Someone is waiting here.") if waiting else self.menu.about)


class QueueScreen(MenuScreen):
    """The wait in a queue. It closes if the connection fails or the server refuses."""

    def __init__(
        self, console: Console, client: Client, modes: Mapping[str, GameScreens], mode: str
    ) -> None:
        self.client, self.modes, self.mode = client, modes, mode
        self.cancel = Button("cancel", _("Cancel"), self.leave)
        super().__init__(console, Menu(console, [self.cancel], BUTTONS.cells(1, 110)))
        client.find(mode)

    def leave(self) -> None:
        self.client.leave()
        super().leave()

    def _play_computer(self) -> None:
        if not self.client.connected:
            self.console.complain(_("Not connected"))
            return
        game = self.modes[self.mode].game
        self.leave()
        self.client.request(Create(RoomSettings(game.key, game.queues[self.mode], computers=1)))
        self.client.request(Start())

    def update(self) -> None:
        super().update()
        if self.client.trouble or self.client.queued_for is None:
            self.console.pop()
        elif self.age == OFFER_COMPUTER_AFTER:
            about = _("It will play this same mode.")
            computer = Button(
                "play-the-computer", _("Play the computer"), self._play_computer, about, final=True
            )
            self.menu.replace_controls([self.cancel, computer], BUTTONS.cells(2, 110, gap=4))
            self.console.guard.note_change()
            self.console.audio.effect("query")

    def draw(self) -> None:
        backdrop(self.console)
        text.heading(_("Finding a match"), TITLE)
        paint.panel(WAITING)
        text.center(_full_title(self.modes[self.mode], self.mode), MODE_LINE, GOLD.light)
        ours, middle, theirs = FACES.columns(56, REST, 56)
        pumping = ours.moved(0, PUMP[self.decor_frame // 2 % len(PUMP)])
        sprites.draw_centered("big-rock", pumping.center, PLAYERS[0])
        unknown = theirs.middle(48, 48)
        paint.gradient(unknown, (PLAYERS[1].shadow, PLAYERS[1].dark))
        paint.outline(unknown.inset(-1), PLAYERS[1].light)
        text.heading("?", unknown, PLAYERS[1])
        text.heading(text.clock(self.age // FPS % 6000), middle, SILVER)
        text.paragraph(self._advice(), ADVICE, PALE, centered=True)
        self.menu.draw()

    def _advice(self) -> str:
        if not self.client.connected:
            return _("Connection lost. Reconnecting…")
        for mode, screens in self.modes.items():
            if self.client.queues[mode] and mode != self.mode:
                return _("Someone is waiting in {mode}.", mode=_full_title(screens, mode))
        return _("You will play whoever joins this queue next.")
