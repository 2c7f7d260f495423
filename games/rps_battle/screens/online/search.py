"""Looking for a rival: the choice of mode, and the wait in a queue or a room."""

from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, LIME, MIST, PALE, SILVER, STEEL
from games.console.drawing.geometry import FPS, REST, TITLE, Rect, centered
from games.console.input.presses import Instruction
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _, ngettext
from games.rps_battle.online.client import Client
from games.rps_battle.online.protocol import Create, Find
from games.rps_battle.pieces import MODES, Kind, Mode
from games.rps_battle.screens import board
from games.rps_battle.screens.animator import PUMP
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.screens.words import about, title
from games.rps_battle.view import Seen

OFFER_COMPUTER_AFTER = 20 * FPS
WAITING = centered(30, 264, 138)
MODE_LINE, FACES, ADVICE, BUTTONS = WAITING.inset(10, 5).rows(14, 64, 29, 19)
CARDS = [
    card for top in Rect(9, 30, 98, 66).side_by_side(3, gap=4) for card in top.stacked(2, gap=4)
]


class ModePicker(MenuScreen):
    safe_to_leave = True

    def __init__(
        self,
        console: Console,
        client: Client,
        heading: str,
        chosen: Callable[[str], None],
        *,
        public: bool,
    ) -> None:
        self.client, self.heading, self.public = client, heading, public
        buttons = [
            Button(key, title(mode), partial(chosen, key), about(mode.variant))
            for key, mode in MODES.items()
        ]
        super().__init__(console, Menu(console, buttons, CARDS))
        if public:
            self.menu.selected = max(MODES, key=lambda key: client.queues[key])

    def update(self) -> None:
        super().update()
        if self.client.trouble:
            self.console.pop()

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(self.heading, TITLE)
        for key, mode in MODES.items():
            card, selected, waiting = (
                self.menu.area(key),
                key == self.menu.selected,
                self.client.queues[key],
            )
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            name, pieces, line = card.inset(3).rows(15, 30, REST)
            text.center(title(mode), name, GOLD.light if selected else PALE)
            for at, (piece, place) in enumerate(
                zip(_emblems(mode), pieces.cells(3, board.SQUARE), strict=True)
            ):
                hopping = selected and self.decor_frame // 4 % 3 == at
                board.draw_piece(piece, place.moved(0, -2 if hopping else 0))
            if self.public and waiting:
                text.center(ngettext("{count} waiting", "{count} waiting", waiting), line, LIME)
            elif self.public:
                text.center(_("Nobody waiting"), line, STEEL)

    def instruction(self) -> Instruction:
        how = Instruction(_("Choose with the arrows and select with {confirm}"), _("Tap a mode"))
        return how.below(self.menu.about)


def _emblems(mode: Mode) -> list[Seen]:
    ours = (mode.elements[-2] if mode.onslaught else Kind.KING, mode.elements[-1])
    theirs = Seen(1, Kind.ROCK if mode.clear_day else None, False, False)
    return [*(Seen(0, kind, False, False) for kind in ours), theirs]


class WaitingRoom(MenuScreen):
    """Closes when there is no longer any hope of a game."""

    def __init__(
        self,
        console: Console,
        client: Client,
        request: Find | Create,
        play_computer: Callable[[str], None],
    ) -> None:
        self.client, self.request, self.mode = client, request, MODES[request.mode]
        self.cancel = Button("cancel", _("Cancel"), self.leave)
        self.computer = Button(
            "play-the-computer",
            _("Play the computer"),
            partial(play_computer, request.mode),
            _("It will play this same mode."),
        )
        super().__init__(console, Menu(console, [self.cancel], BUTTONS.cells(1, 110)))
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
            self.menu.replace_controls([self.cancel, self.computer], BUTTONS.cells(2, 110, gap=4))
            self.console.audio.effect("query")

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        private = isinstance(self.request, Create)
        text.heading(_("Your room") if private else _("Finding a match"), TITLE)
        paint.panel(WAITING)
        text.center(title(self.mode), MODE_LINE, GOLD.light)
        ours, middle, theirs = FACES.columns(56, REST, 56)
        sprites.draw_centered(
            "big-rock", ours.moved(0, PUMP[self.decor_frame // 2 % len(PUMP)]).center, RAMPS[0]
        )
        unknown = theirs.middle(48, 48)
        paint.gradient(unknown, (RAMPS[1].shadow, RAMPS[1].dark))
        paint.outline(unknown.inset(-1), RAMPS[1].light)
        text.heading("?", unknown, RAMPS[1])
        if private:
            code = self.client.waiting and self.client.waiting.code
            caption, letters = middle.inset(0, 10).rows(14, REST)
            text.center(_("The code is"), caption, MIST)
            text.heading(" ".join(code or "…"), letters)
            advice = _("Your friend chooses Join a room, on this same server.")
        else:
            text.heading(text.clock(self.age // FPS % 6000), middle, SILVER)
            advice = self._other_queues()
        text.paragraph(advice, ADVICE, PALE, centered=True)
        self.menu.draw()

    def _other_queues(self) -> str:
        for key, mode in MODES.items():
            if self.client.queues[key] and mode != self.mode:
                return _("Someone is waiting in {mode}.", mode=title(mode))
        return _("You will play whoever joins this queue next.")
