"""A game in progress. It knows only seats, so it is the same whoever sits on the other side."""

import random
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from games.console import dialogs
from games.console.console import Console
from games.console.input import Action, Instruction, Press
from games.console.menu import Button
from games.console.scene import Scene
from games.rps_battle.events import Result
from games.rps_battle.moves import IllegalMoveError, Move, Say
from games.rps_battle.rules import Phase
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.cast import Cast
from games.rps_battle.screens.controls import Arranger, Control, Picker, Stepper
from games.rps_battle.screens.theatre import Theatre
from games.rps_battle.seats import Seat
from games.rps_battle.view import View


class Match(Scene):
    """With two seats, two people share the device, and each has a theatre of their own."""

    tune = "rps-battle"
    corner_icon = "pause"

    def __init__(
        self,
        console: Console,
        seats: Sequence[Seat],
        cast: Cast,
        rng: random.Random,
        result_page: Callable[[View, Result], Scene],
    ) -> None:
        super().__init__(console)
        self.seats, self.cast, self.rng, self.result_page = seats, cast, rng, result_page
        views = [view for seat in seats if (view := seat.receive())]
        self.theatres = [Theatre(console.audio, cast, view) for view in views]
        self.control: Control | None = None
        self.draw_offer: Scene | None = None
        self._offer_shown_in: View | None = None
        self.present = 0  # Which of the seats is looking at the screen.
        self.shared = len(seats) > 1
        if self.shared:
            wanted = max(views, key=lambda view: (view.owes_answer, view.must_act))
            self.present = views.index(wanted)

    @property
    def theatre(self) -> Theatre:
        return self.theatres[self.present]

    @property
    def view(self) -> View:
        return self.theatre.view

    @property
    def may_act(self) -> bool:
        return self.view.awaited[self.view.seat]

    @property
    def animating(self) -> bool:
        return self.control is None

    def is_safe(self, press: Press) -> bool:
        return self.control.is_safe(press) if self.control else super().is_safe(press)

    def on(self, press: Press) -> bool:
        if self.control and self.control.on(press):
            return True
        if press.leaves and not self.is_over:
            self.open_menu()
        elif press.action is not Action.POINT and self.theatre.busy:
            self.theatre.skip()
        else:
            return self.control is None and press.action is not Action.OTHER
        return True

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether only the last fight and the result are left to show."""

    @abstractmethod
    def open_menu(self) -> None: ...

    def ways_to_end(self) -> list[Button]:
        give_up = Button("Resign", partial(self.send, Say.RESIGN))
        ask = partial(
            dialogs.ask, self.console, "Resign?", "It counts as a loss.", give_up, "Play on"
        )
        offer = Button("Offer a draw", partial(self.send, Say.OFFER_DRAW))
        return [offer, Button("Resign", ask)][self.view.phase is not Phase.PLAY :]

    def send(self, move: Move) -> None:
        try:
            self.seats[self.present].send(move)
        except IllegalMoveError as refusal:
            self.console.complain(str(refusal))
        else:
            self.control = None

    def update(self) -> None:
        super().update()
        self.catch_up()
        if not self.theatre.busy:
            self.take_next_step()

    def catch_up(self) -> None:
        seat = self.seats[self.present]
        seat.poll()
        self.theatre.update()
        while not self.theatre.busy and (view := seat.receive()):
            # The other side's secret set-up or pick must not disturb the making of ours.
            if len(view.events) != len(self.view.events):
                self.control = None
            self.theatre.act_out(view)

    def take_next_step(self) -> None:
        view, console = self.view, self.console
        if view.result:
            console.replace(self.result_page(view, view.result), wipe=False)
        elif view.owes_answer and view is not self._offer_shown_in:
            answers = {"Decline": Say.DECLINE_DRAW, "Accept": Say.ACCEPT_DRAW}
            buttons = [Button(label, partial(self.send, said)) for label, said in answers.items()]
            offer = f"{self.cast.name(1 - view.seat)} offers a draw."
            self.draw_offer = dialogs.Dialog(console, "A draw?", offer, buttons)
            self._offer_shown_in = view
            console.push(self.draw_offer)
        elif self.may_act and self.control is None:
            if view.phase is Phase.SET_UP:
                self.control = Arranger(console, view, self.rng, self.send)
            elif view.tie:
                self.control = Picker(console, view, self.rng, self.send, shared=self.shared)
            else:
                self.control = Stepper(console, view, self.send)

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        focus = self.control.focus if self.control else None
        panels.draw(self.view, self.cast, self.headline(), self.theatre.mood, focus)
        self.theatre.draw_board()
        if self.control:
            self.control.draw()
        self.theatre.draw_action()

    def headline(self) -> str:
        view = self.view
        if view.phase is Phase.SET_UP:
            return f"{self.cast.whose(view.seat)} set-up"
        if view.phase is Phase.PLAY:
            return f"{self.cast.whose(view.awaited.index(True))} turn"
        return "Tie-breaker" if view.tie else "Game over"

    def instruction(self) -> Instruction:
        if self.control:
            return self.control.instruction()
        if self.theatre.busy:
            return Instruction("Press {confirm} to skip", "Tap to skip")
        return Instruction.always(f"{self.cast.name(1 - self.view.seat)} is thinking…")
