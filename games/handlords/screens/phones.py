"""Phones as buttons in a skirmish: the page with the QR code, and what each phone shows."""

from collections.abc import Callable, Sequence
from functools import cache

from games.console.console import Console
from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import INK, LIME, MIST, SALMON, SILVER, STEEL, YELLOW, Ramp
from games.console.drawing.geometry import REST, TITLE, Rect, centered
from games.console.input.holds import Hold
from games.console.input.presses import Action, Press, phone_name
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.contract import Gesture
from games.core.language import _
from games.handlords.arena import MAX_SEATS
from games.handlords.player import Symbol
from games.handlords.screens import words
from games.handlords.screens.rounds import SkirmishFight, Standings
from games.online import address, qr
from games.online.phones.buttons import Face, Phones, PhoneServer
from games.online.screens import share

INVITATION, _GAP, SEATS = centered(28, 304, 141).columns(share.QR_SIDE + 12, 4, REST)
QR, _BELOW_QR, COPY = INVITATION.inset(6, 5).rows(share.QR_SIDE, 3, 16)
CAPTION, LINK, LIST, DONE = SEATS.inset(6, 5).rows(11, 14, REST, 16)
FLASH_FRAMES = 3
HOLDS = {
    None: Hold.UNSURE,
    Gesture.HOLD: Hold.DOWN,
    Gesture.LET_GO: Hold.UP,
    Gesture.DROP: Hold.LOST,
}


class PhoneButtons:
    """The first phone is the first person's, and so on. Their keys and pads still work."""

    def __init__(self, console: Console) -> None:
        """Raises OSError if no port can be opened."""
        self.console, self.phones = console, Phones(MAX_SEATS)
        self.server = PhoneServer(self.phones)
        self.pressed_at: dict[int, int] = {}  # By person, the frame.

    @property
    def is_seating(self) -> bool:
        """Whether the line-up may change, because no skirmish is under way."""
        return not self.console.holds(SkirmishFight | Standings)

    def update(self, ramps: Sequence[Ramp]) -> None:
        """Called each frame, with the colour of each person in the line-up."""
        self.phones.is_seating = self.is_seating
        self.server.poll()
        for person, gesture in self.phones.take_acts():
            name = phone_name(person)
            # The phone times its own holds, so that a slow link cannot turn a tap into one.
            self.console.holds_down.report(name, HOLDS[gesture])
            if gesture is None:
                self.pressed_at[person] = self.console.frame
            if gesture is None and isinstance(self.console.scene, SkirmishFight | Standings):
                self.console.deliver(
                    Press(Action.OTHER, self.console.device, button=name, source=name)
                )
        for person in self.phones.connected:
            self.phones.show(person, self._face(person, ramps))

    def _face(self, person: int, ramps: Sequence[Ramp]) -> Face:
        if person >= len(ramps):
            return _face("", SILVER, Symbol.ROCK, _("No seat"), active=False)
        name, ramp, scene = _("P{number}", number=person + 1), ramps[person], self.console.scene
        if isinstance(scene, Standings):
            return _face(name, ramp, Symbol.PAPER, _("Rematch"), active=True)
        if not isinstance(scene, SkirmishFight) or person >= len(scene.people):
            return _face(name, ramp, Symbol.ROCK, _("Get ready"), active=False)
        seat = scene.people[person]
        symbol, is_alive = scene.round.symbol(seat), seat in scene.round.alive
        caption = words.symbol_name(symbol) if is_alive else _("Out")
        return _face(name, ramp, symbol, caption, active=is_alive)


def _face(name: str, ramp: Ramp, symbol: Symbol, caption: str, *, active: bool) -> Face:
    picture, colors = _picture(symbol, ramp)
    inks = {ink: paint.css(color) for ink, color in colors.items()}
    return Face(name, paint.css(ramp.mid), picture, inks, caption, active)


@cache
def _picture(symbol: Symbol, ramp: Ramp) -> tuple[tuple[str, ...], dict[str, int]]:
    """The game's own large hand, with a character for each colour."""
    x, y, w, h = sprites.locate(words.symbol_sprite("big", symbol), ramp)
    pixels = sprites.pixels(sprites.sheet())[y : y + h, x : x + w].tolist()
    rows = tuple("".join(chr(ord("0") + color) for color in row) for row in pixels)
    return rows, {ink: ord(ink) - ord("0") for ink in sorted(set("".join(rows)) - {"0"})}


class PhonesPage(MenuScreen):
    def __init__(
        self, console: Console, buttons: PhoneButtons, ramps: Callable[[], Sequence[Ramp]]
    ) -> None:
        self.buttons, self.ramps, self.link = buttons, ramps, buttons.server.link
        self.rows = qr.rows_of(self.link)
        done = Button("done", _("Done"), self.leave, _("Keys and pads work too."))
        controls = [done, share.copy_button(console, self.link)]
        super().__init__(console, Menu(console, controls, [DONE, COPY]))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Phones as buttons"), TITLE)
        paint.panel(INVITATION)
        if self.rows:
            share.draw_qr(self.rows, QR)
        else:
            share.draw_no_qr(_("For a QR code: pip install segno"), QR)
        paint.panel(SEATS)
        if address.is_loopback(self.link):
            text.left(_("This machine is on no network"), CAPTION, SALMON)
        else:
            text.left(_("On this Wi-Fi, scan it or open"), CAPTION, MIST)
        text.left(text.shortened(self.link, LINK.w), LINK, YELLOW)
        rows = LIST.inset(0, 3).rows(*[REST] * MAX_SEATS)
        for person, (ramp, row) in enumerate(zip(self.ramps(), rows, strict=False)):
            self._draw_person(person, ramp, row.inset(0, 1))
        self.menu.draw()

    def _draw_person(self, person: int, ramp: Ramp, row: Rect) -> None:
        has_phone = person in self.buttons.phones.connected
        since = self.console.frame - self.buttons.pressed_at.get(person, -FLASH_FRAMES)
        paint.rounded(row, ramp.dark if since < FLASH_FRAMES else INK)
        hand, line = row.inset(4, 0).columns(12, REST)
        sprites.draw_centered("hand-paper" if has_phone else "hand-rock", hand.center, ramp)
        text.left(_("P{number}", number=person + 1), line.moved(2, 0), ramp.light)
        text.right(
            _("Tap to try it") if has_phone else _("No phone"), line, LIME if has_phone else STEEL
        )
