"""The prompts before a game: how many players, then who each is."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import count

from games.cinco_dados.game import MAX_PLAYERS
from games.cinco_dados.saves import Seat
from games.cinco_dados.screens import look
from games.console import paint, portrait, text
from games.console.colors import MIST, PLAYERS
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Instruction, Press
from games.console.keyboard import NameKeyboard
from games.console.menu import Button
from games.console.prompt import Prompt
from games.robots import Strength

Start = Callable[[tuple[Seat, ...]], None]

DICE_Y = 69
AVERAGES = {Strength.EASY: 170, Strength.NORMAL: 220, Strength.HARD: 254}


class CountPrompt(Prompt):
    takes_spaces = False

    def __init__(self, console: Console, last_seats: tuple[Seat, ...], start: Start) -> None:
        super().__init__(console, str(min(len(last_seats), MAX_PLAYERS) or 1))
        self.last_seats, self.start = last_seats, start
        areas = Rect(59, 98, 32, 19).side_by_side(MAX_PLAYERS)
        keys = [Button(str(n), partial(self._choose, n)) for n in range(1, MAX_PLAYERS + 1)]
        self.arrange(centered(128, 80, 19), list(zip(keys, areas, strict=True)))

    def on(self, press: Press) -> bool:
        for area in self.menu.areas[1:]:  # The die above a number is part of its button.
            if area._replace(y=DICE_Y, h=area.y - DICE_Y).holds(press.at):
                return super().on(replace(press, at=area.center))
        return super().on(press)

    def refusal(self, value: str) -> str | None:
        if not (value.isascii() and value.isdigit()):
            return "Please enter a number only"
        return f"Please enter a number from 1 to {MAX_PLAYERS}" if len(value) > 3 else None

    def submit(self) -> None:
        self._choose(int(self.value or 0))

    def _choose(self, players: int) -> None:
        if 1 <= players <= MAX_PLAYERS:
            self.console.replace(NamePrompt(self, players, ()))
        else:
            self.console.complain(f"Please enter a number from 1 to {MAX_PLAYERS}")
            self.value = ""

    def draw(self) -> None:
        look.page("How many players?")
        self.draw_field()
        paint.panel(centered(59, 220, 96))
        for face, area in enumerate(self.menu.areas[1:], 1):
            look.die(face, area.x + 4, DICE_Y, lift=3 * (face == self.menu.selected))
        self.menu.draw()

    def instruction(self) -> Instruction:
        return Instruction(
            "Type the number of players, or pick it with the arrows.\nThen press {enter}",
            "Tap the number of players",
        )


class NamePrompt(NameKeyboard):
    plate = Rect(4, 55, 239, 113)

    def __init__(self, counted: CountPrompt, players: int, seated: tuple[Seat, ...]) -> None:
        self.counted, self.players, self.seated = counted, players, seated
        self.placeholder = f"Player {len(seated) + 1}"
        self.last_seat = next(iter(counted.last_seats[len(seated) :]), Seat(self.placeholder))
        fresh = self.last_seat.computer or self.last_seat.name == self.placeholder
        super().__init__(counted.console, "" if fresh else self.last_seat.name)
        if self.last_seat.computer:
            self.menu.selected = 1 + list(Strength).index(self.last_seat.computer)

    def side_keys(self) -> list[tuple[Button, Rect]]:
        return [
            (Button(strength.robot, partial(self._seat_computer, strength)), area)
            for strength, area in zip(Strength, Rect(250, 61, 62, 18).stacked(3, 1), strict=True)
        ]

    def leave(self) -> None:
        earlier = partial(NamePrompt, self.counted, self.players, self.seated[:-1])
        self.console.replace(earlier() if self.seated else self.counted)

    def _is_taken(self, name: str) -> bool:
        return name.casefold() in (seat.name.casefold() for seat in self.seated)

    def submit(self) -> None:
        name = self.name
        if self._is_taken(name):
            self.console.complain(f"{name} is already playing. Please choose another name")
        else:
            self._seat(Seat(name))

    def _seat_computer(self, strength: Strength) -> None:
        numbered = (f"{strength.robot} {n}" if n > 1 else strength.robot for n in count(1))
        self._seat(Seat(next(name for name in numbered if not self._is_taken(name)), strength))

    def _seat(self, seat: Seat) -> None:
        seated = (*self.seated, seat)
        self.counted.last_seats = seated + self.counted.last_seats[len(seated) :]
        if len(seated) == self.players:
            self.counted.start(seated)
        else:
            self.console.replace(NamePrompt(self.counted, self.players, seated))

    @property
    def _robot(self) -> Strength | None:
        return dict(enumerate(Strength, 1)).get(self.menu.selected)

    def draw(self) -> None:
        look.felt()
        text.heading(f"Who is player {len(self.seated) + 1}?", CENTER, 7, PLAYERS[len(self.seated)])
        paint.panel(Rect(245, 31, 72, 141))
        text.paragraph("Or seat a computer", Rect(250, 38, 62, 20), MIST, centered=True)
        robot = self._robot or list(Strength)[self.sway // 30 % 3]
        portrait.draw(
            robot.robot, 257, 120, PLAYERS[len(self.seated)], "smug" if self._robot else "calm"
        )
        self.draw_keyboard()

    def instruction(self) -> Instruction:
        if robot := self._robot:
            seat = Instruction("Press {confirm} to give it this seat", "Tap to give it this seat")
            return seat.after(f"{robot.robot} is a computer that averages {AVERAGES[robot]}.\n")
        return Instruction(
            "Type a name or pick its letters, then press {enter} on OK.\nThe arrows also "
            "reach the computer players",
            "Tap letters for a name, then OK. Or tap a computer player",
        )
