"""A game on this device: against the computer, or between two people who pass it to and fro."""

import random
import secrets
from dataclasses import replace

from games.console import dialogs
from games.console.console import Console
from games.console.menu import Button
from games.rps_battle.events import Result
from games.rps_battle.moves import Move, Pick
from games.rps_battle.rules import Phase
from games.rps_battle.saves import Choice, Record
from games.rps_battle.screens import guide
from games.rps_battle.screens.cast import Cast
from games.rps_battle.screens.curtain import Curtain
from games.rps_battle.screens.match import Match
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.seats import LocalGame
from games.rps_battle.view import View
from games.storage.store import Store


def new_match(console: Console, store: Store, rng: random.Random, choice: Choice) -> "LocalMatch":
    # The token is not drawn from `rng`: two games with one seed are still two games.
    record = Record(choice, rng.randrange(2), rng.getrandbits(48), token=secrets.token_hex(8))
    return LocalMatch(console, store, rng, record)


class LocalMatch(Match):
    def __init__(self, console: Console, store: Store, rng: random.Random, record: Record) -> None:
        self.store, self.game = store, LocalGame(store, record)
        cast = Cast.local(record.choice.strength)
        super().__init__(console, self.game.seats, cast, rng, self._result_page)
        # The seat for which the other person has been asked to look away, if either.
        self.in_private: int | None = None

    def _result_page(self, view: View, result: Result) -> ResultPage:
        def rematch() -> None:
            choice = self.game.record.choice
            self.console.replace(new_match(self.console, self.store, self.rng, choice))

        return ResultPage(self.console, view, result, self.cast, rematch)

    @property
    def is_over(self) -> bool:
        return self.game.is_over

    def refresh(self) -> None:
        self.game.look_for_other_windows()

    def open_menu(self) -> None:
        buttons = [guide.button(self.console), *self.ways_to_end(), self._quit_button()]
        dialogs.pause(self.console, buttons)

    def _open_menu_at_curtain(self) -> None:
        dialogs.pause(self.console, [guide.button(self.console), self._quit_button()])

    def _quit_button(self) -> Button:
        saved = self.game.slot.is_saved(self.game.record)
        button = dialogs.quit_to_menu(self.console, self._quit, saved=saved)
        if saved and self.view.phase is Phase.SET_UP and self.control:
            return replace(button, about="Your set-up is lost unless you confirm it first.")
        return button

    def _quit(self) -> None:
        self.console.pop_to(self)
        self.console.pop()

    def update(self) -> None:
        if self.game.overtaken:
            dialogs.leave_overtaken_game(self.console)
        else:
            super().update()

    def send(self, move: Move) -> None:
        last_pick = isinstance(move, Pick) and not self.view.awaited[1 - self.view.seat]
        super().send(move)
        if self.shared and self.view.mode.clear_day and last_pick:
            self._lower_curtain(None)  # The first to pick is still looking away.

    def take_next_step(self) -> None:
        view = self.view
        if not self._has_secrets():
            self.in_private = None
        if self.shared and not view.result:
            if not view.must_act or view.draw_offered_by == view.seat:
                self._hand_over()
            if self._has_secrets() and self.in_private != self.present:
                self._lower_curtain(self.present)
                return
        super().take_next_step()

    def _has_secrets(self) -> bool:
        return not (self.view.mode.clear_day and self.view.phase is Phase.PLAY)

    def _hand_over(self) -> None:
        self.present, self.control, self.in_private = 1 - self.present, None, None
        if self.view.mode.clear_day:  # Both have watched, so there is nothing to act out again.
            while view := self.seats[self.present].receive():
                self.theatre.show(view)
            self.console.wipe()

    def _lower_curtain(self, seat: int | None) -> None:
        self.in_private = seat
        curtain = Curtain(self.console, self.cast, seat, self._open_menu_at_curtain)
        self.console.push(curtain, wipe=False)  # A wipe would let the secret linger.
