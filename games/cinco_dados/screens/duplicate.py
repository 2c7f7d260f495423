"""Duplicate: everyone gets the same luck, so each plays their whole game in private."""

import time
from collections.abc import Callable
from functools import partial

from games.cinco_dados.screens.local import LocalDice
from games.console.drawing import paint, scenery, text
from games.console.drawing.colors import GOLD, PALE, PLAYERS, Ramp
from games.console.drawing.geometry import REST, centered
from games.console.input.presses import Instruction
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _

PLATE = centered(44, 216, 96)
TEXT, _GAP, BEGIN = PLATE.inset(8).rows(REST, 4, 18)
UNSEEN_SECONDS = 0.02  # Of each frame, for a computer's game.


class DuplicateDice(LocalDice):
    _in_private: int | None = None  # The seat for which the curtain was last lifted.

    @property
    def _is_computers_game(self) -> bool:
        game = self.position.game
        return not game.over and bool(self.players[game.seat].computer)

    @property
    def _needs_curtain(self) -> bool:
        game = self.position.game
        is_shared = len(self.local.record.setup.people) > 1
        return is_shared and not game.over and self._in_private != game.seat

    @property
    def _is_covered(self) -> bool:
        return self._needs_curtain and not self.scored

    @property
    def waits_for_others(self) -> bool:
        return super().waits_for_others or self._needs_curtain

    def let_others_play(self) -> None:
        if self._is_computers_game:
            self._play_unseen()
        elif self._is_covered:
            seat = self.position.game.seat
            lift = partial(self._lift_curtain, seat)
            self.console.push(Curtain(self, self.players[seat].name, PLAYERS[seat], lift))

    def _lift_curtain(self, seat: int) -> None:
        self._in_private, self.score_line = seat, ""  # Clear the last player's score.
        self.console.pop()

    def _play_unseen(self) -> None:
        deadline = time.perf_counter() + UNSEEN_SECONDS
        while (
            self._is_computers_game and time.perf_counter() < deadline and not self.local.overtaken
        ):
            self.local.poll()
            while update := self.local.receive(self.local.seats[0]):
                self.cursor.position = update.view

    def instruction(self) -> Instruction:
        if self._needs_curtain or self._is_computers_game:
            return Instruction.always(self.score_line if self.scored else _("One moment…"))
        return super().instruction()

    def draw(self) -> None:
        if self._is_computers_game and not self.scored:
            _draw_curtain()
            name = self.players[self.position.game.seat].name
            text.paragraph(
                _("{name} is playing the same dice.", name=name),
                PLATE.inset(8),
                PALE,
                centered=True,
            )
        elif self._is_covered:
            _draw_curtain()
        else:
            super().draw()


def _draw_curtain() -> None:
    scenery.wallpaper("curtain", PLAYERS[1], 0)
    paint.panel(PLATE, GOLD.mid)


class Curtain(MenuScreen):
    corner_icon = "pause"

    def __init__(
        self, table: DuplicateDice, name: str, ramp: Ramp, lift: Callable[[], None]
    ) -> None:
        self.table, self.name, self.ramp = table, name, ramp
        begin = Button("begin", _("I am {name}", name=name), lift, final=True)
        super().__init__(table.console, Menu(table.console, [begin], [BEGIN.middle(120)]))

    def leave(self) -> None:
        self.table.open_menu()

    def draw(self) -> None:
        _draw_curtain()
        name, lines = TEXT.rows(24, REST)
        text.heading(self.name, name, self.ramp)
        advice = _("Everyone gets the same dice, so the others must look away for this whole game.")
        text.paragraph(advice, lines, PALE, centered=True)
        self.menu.draw()

    def instruction(self) -> Instruction:
        return Instruction(
            _("Press {confirm} when only you can see"), _("Tap the button when only you can see")
        )
