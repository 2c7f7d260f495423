"""The prompts before a game: how many players, then who each is."""

from collections.abc import Callable
from functools import partial
from itertools import count

from games.cinco_dados.game import MAX_PLAYERS, Variant
from games.cinco_dados.screens import look
from games.console.console import Console
from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import MIST, PLAYERS, Ramp
from games.console.drawing.geometry import REST, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.widgets.keyboard import NameKeyboard
from games.console.widgets.menu import Button, Option, stepped
from games.console.widgets.prompt import Prompt
from games.core.language import N_, _
from games.core.players import Player, Strength

Start = Callable[[tuple[Player, ...], Variant], None]

COUNT_PLATE = centered(54, 220, 114)
COUNT_DICE, COUNT_KEYS, COUNT_DONE, VARIANT = COUNT_PLATE.inset(8).rows(31, 19, REST, 17)
VARIANTS = {
    Variant.USUAL: (N_("Usual"), N_("The cartridge rolls, and everyone takes turns.")),
    Variant.DUPLICATE: (N_("Duplicate"), N_("All get the same dice, so decisions settle it.")),
    Variant.REAL: (N_("Real dice"), N_("You roll your own, and the cartridge keeps the score.")),
}
COMPUTERS = Rect(245, 31, 72, 141)
AVERAGES = {Strength.EASY: 170, Strength.NORMAL: 220, Strength.HARD: 254}


class CountPrompt(Prompt):
    takes_spaces = False
    phone_mode = "numeric"

    def __init__(self, console: Console, last_seats: tuple[Player, ...], start: Start) -> None:
        super().__init__(console, str(min(len(last_seats), MAX_PLAYERS) or 1))
        self.last_seats, self.start = last_seats, start
        keys = [Button(str(n), str(n), partial(self._choose, n)) for n in range(1, MAX_PLAYERS + 1)]
        self.keys = list(zip(keys, COUNT_KEYS.cells(MAX_PLAYERS, 32), strict=True))
        self.variant = Variant.USUAL
        choice = Option(
            "variant", _("Game"), lambda: _(VARIANTS[self.variant][0]), self._step_variant
        )
        self.arrange(COUNT_DONE.middle(80, 19), [*self.keys, (choice, VARIANT)])

    def _step_variant(self, steps: int) -> None:
        self.variant = stepped(list(Variant), self.variant, steps)

    def on(self, press: Press) -> bool:
        for _key, area in self.keys:  # The die above a number is part of its button.
            if _die_above(area).holds(press.at):
                return super().on(press._replace(at=area.center))
        return super().on(press)

    def refusal(self, value: str) -> str | None:
        if not (value.isascii() and value.isdigit()):
            return _("Please enter a number only")
        return (
            _("Please enter a number from 1 to {most}", most=MAX_PLAYERS)
            if len(value) > 3
            else None
        )

    def submit(self) -> None:
        self._choose(int(self.value or 0))

    def _choose(self, players: int) -> None:
        if 1 <= players <= MAX_PLAYERS:
            self.console.replace(NamePrompt(self, players, ()))
        else:
            self.console.complain(_("Please enter a number from 1 to {most}", most=MAX_PLAYERS))
            self.value = ""

    def draw(self) -> None:
        look.page(_("How many players?"))
        self.draw_field()
        paint.panel(COUNT_PLATE)
        for face, (key, area) in enumerate(self.keys, 1):
            look.die(face, _die_above(area), lift=3 if key.id == self.menu.selected else 0)
        self.menu.draw()

    def instruction(self) -> Instruction:
        if self.menu.selected == "variant":
            return self.menu.how_to_use().with_line_above(_(VARIANTS[self.variant][1]))
        return Instruction(
            _("Type the number of players, or pick it with the arrows.\nThen press {enter}"),
            _("Tap the number of players"),
        )


def _die_above(key: Rect) -> Rect:
    return Rect(key.x, COUNT_DICE.y, key.w, COUNT_DICE.h)


class NamePrompt(NameKeyboard):
    plate = Rect(4, 55, 239, 113)

    def __init__(self, counted: CountPrompt, players: int, seated: tuple[Player, ...]) -> None:
        self.counted, self.players, self.seated = counted, players, seated
        self.placeholder = _("Player {number}", number=len(seated) + 1)
        self.last_seat = next(iter(counted.last_seats[len(seated) :]), Player(self.placeholder))
        fresh = self.last_seat.computer or self.last_seat.name == self.placeholder
        super().__init__(counted.console, "" if fresh else self.last_seat.name)
        if self.last_seat.computer and self._seats_computers:
            self.menu.selected = self.last_seat.computer

    @property
    def _seats_computers(self) -> bool:
        return self.counted.variant is not Variant.REAL  # A computer cannot roll real dice.

    def side_keys(self) -> list[tuple[Button, Rect]]:
        if not self._seats_computers:
            return []
        return [
            (Button(strength, strength.robot, partial(self._seat_computer, strength)), area)
            for strength, area in zip(
                Strength, _computer_rows()[1].first_row(18).stacked(3, 1), strict=True
            )
        ]

    def leave(self) -> None:
        earlier = partial(NamePrompt, self.counted, self.players, self.seated[:-1])
        self.console.replace(earlier() if self.seated else self.counted)

    def _is_taken(self, name: str) -> bool:
        return name.casefold() in (seat.name.casefold() for seat in self.seated)

    def submit(self) -> None:
        name = self.name
        if self._is_taken(name):
            self.console.complain(
                _("{name} is already playing. Please choose another name", name=name)
            )
        else:
            self._seat(Player(name))

    def _seat_computer(self, strength: Strength) -> None:
        numbered = (f"{strength.robot} {n}" if n > 1 else strength.robot for n in count(1))
        self._seat(Player(next(name for name in numbered if not self._is_taken(name)), strength))

    def _seat(self, seat: Player) -> None:
        seated = (*self.seated, seat)
        self.counted.last_seats = seated + self.counted.last_seats[len(seated) :]
        if len(seated) == self.players:
            self.counted.start(seated, self.counted.variant)
        else:
            self.console.replace(NamePrompt(self.counted, self.players, seated))

    @property
    def _robot(self) -> Strength | None:
        return next((each for each in Strength if each == self.menu.selected), None)

    def draw(self) -> None:
        ramp = PLAYERS[len(self.seated)]
        look.page(_("Who is player {number}?", number=len(self.seated) + 1), ramp)
        if self._seats_computers:
            self._draw_computers(ramp)
        self.draw_keyboard()

    def _draw_computers(self, ramp: Ramp) -> None:
        paint.panel(COMPUTERS)
        caption, _buttons, face = _computer_rows()
        text.paragraph(_("Or seat a computer"), caption, MIST, centered=True)
        robot = self._robot or list(Strength)[self.decor_frame // 30 % 3]
        portrait.draw(robot.robot, face, ramp, "smug" if self._robot else "calm")

    def instruction(self) -> Instruction:
        if robot := self._robot:
            how = Instruction(
                _("Press {confirm} to give it this seat"), _("Tap to give it this seat")
            )
            return how.with_line_above(
                _(
                    "{name} is a computer that averages {score}.",
                    name=robot.robot,
                    score=AVERAGES[robot],
                )
            )
        if not self._seats_computers:
            return Instruction(
                _("Type a name or pick its letters, then press {enter} on OK"),
                _("Tap letters for a name, then OK"),
            )
        return Instruction(
            _(
                "Type a name or pick its letters, then press {enter} on OK.\nThe arrows also "
                "reach the computer players"
            ),
            _("Tap letters for a name, then OK. Or tap a computer player"),
        )


def _computer_rows() -> list[Rect]:
    """The caption, the buttons and the face."""
    return COMPUTERS.inset(5, 3).rows(27, 57, REST)
