"""A game in progress. It knows only a session, so it is the same whoever is on the other side."""

from abc import abstractmethod
from functools import partial

from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Instruction, Press
from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.contract import RefusalError
from games.core.language import N_, _
from games.core.session import Session
from games.play.listing import Services
from games.rps_battle.events import Event, GameEnded
from games.rps_battle.moves import Move, Say, Step
from games.rps_battle.rules import Phase
from games.rps_battle.screens import board, panels, words
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.arranger import Arranger
from games.rps_battle.screens.controls import MoveMaker
from games.rps_battle.screens.early_presses import EarlyPresses
from games.rps_battle.screens.picker import Picker
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.stepper import Stepper
from games.rps_battle.view import View

FEW_FIGHTERS = 3


def _is_close(view: View) -> bool:
    """Return whether both sides are down to a few fighters, or one has broken through."""
    is_worn_down = max(panels.fighters_left(view, seat) for seat in (0, 1)) <= FEW_FIGHTERS
    return is_worn_down or (len(view.lost) > FEW_FIGHTERS and _is_deep(view))


def _is_deep(view: View) -> bool:
    """Return whether a piece is in the other side's back row. Anyone can see that."""
    back_rows = [view.mode.home(1 - seat)[-view.mode.columns :] for seat in (0, 1)]
    return any(
        piece and square in back_rows[piece.owner] for square, piece in enumerate(view.board)
    )


class BattleScreen(Screen):
    tune: str | None = "night-watch"
    corner_icon = "pause"

    def __init__(
        self, services: Services, session: Session[Move, View, Event], names: PlayerNames
    ) -> None:
        super().__init__(services.console)
        self.services, self.session, self.names = services, session, names
        # By seat, the last view shown. With two, two people share the device.
        self.views = {
            seat: first.view for seat in session.seats if (first := session.receive(seat))
        }
        first_up = max(self.views.values(), key=lambda view: (view.owes_answer, view.must_act))
        self.animator = Animator(self.timeline, names, first_up)
        self.control: MoveMaker | None = None
        self.early = EarlyPresses(self.console)
        self.draw_offer: dialogs.Dialog | None = None
        self._offer_shown_in: View | None = None

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether only the last fight and the result are left to show."""

    @abstractmethod
    def open_menu(self) -> None: ...

    @abstractmethod
    def show_result(self, result: GameEnded) -> None: ...

    @property
    def view(self) -> View:
        return self.animator.view

    @property
    def shared(self) -> bool:
        return len(self.views) > 1

    @property
    def may_act(self) -> bool:
        return self.view.awaited[self.view.seat]

    @property
    def animating(self) -> bool:
        return self.control is None

    def is_final(self, press: Press) -> bool:
        return self.control is not None and self.control.is_final(press)

    def tap_areas(self) -> list[Rect]:
        return self.control.tap_areas() if self.control else []

    def on(self, press: Press) -> bool:
        if self.control and self.control.on(press):
            return True
        if press.leaves and not self.is_over:
            self.open_menu()
        elif self.control or (press.action is Action.OTHER and not self.timeline.busy):
            return False
        elif press.action is not Action.POINT:
            if not self.shared:  # On a shared device, the next turn is the other person's.
                self.early.take(press, self.animator)
            self.timeline.skip()
        return True

    def ways_to_end(self) -> list[Button]:
        yes = Button("resign", _("Resign"), partial(self.send, Say.RESIGN))
        ask = partial(
            dialogs.ask, self.console, _("Resign?"), _("It counts as a loss."), yes, _("Play on")
        )
        buttons = [yes._replace(act=ask)]
        if self.view.phase is Phase.PLAY:
            buttons.insert(
                0,
                Button(
                    "offer-a-draw",
                    _("Offer a draw"),
                    partial(self.send, Say.OFFER_DRAW),
                    final=True,
                ),
            )
        return buttons

    def send(self, move: Move) -> bool:
        """Says whether the session took it."""
        try:
            self.session.send(self.view.seat, move)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
            return False
        self.control = None
        if isinstance(move, Step):
            self.early = EarlyPresses(self.console, move)
        return True

    def update(self) -> None:
        super().update()
        self.catch_up()
        if self.view.phase is Phase.PLAY and _is_close(self.view):
            self.tune = "close-game"
        if not self.timeline.busy:
            self.take_next_step()

    def catch_up(self) -> None:
        self.session.poll()
        self.animator.update()
        while not self.timeline.busy and (update := self.session.receive(self.view.seat)):
            # The other side's secret set-up or pick must not disturb the making of ours.
            if update.events:
                self.control = None
            self.animator.animate(update)

    def take_next_step(self) -> None:
        view, console = self.view, self.console
        if view.result:
            self.show_result(view.result)
        elif view.owes_answer and view is not self._offer_shown_in:
            self._show_draw_offer()
        elif self.may_act and self.control is None:
            if view.phase is Phase.SET_UP:
                self.control = Arranger(self.services, view, self.send, shared=self.shared)
            elif view.tie:
                rng = self.services.rng
                self.control = Picker(console, view, rng, self.send, shared=self.shared)
                self.early.request = None
                console.guard.note_change()
            else:
                self.begin_turn()

    def begin_turn(self) -> None:
        self.control = Stepper(self.console, self.view, self.send, self.animator.guesses)
        early, self.early = self.early, EarlyPresses(self.console)
        early.apply_to(self.control)
        if self.view.beside_king() and not self.shared:  # The other person would hear it.
            self.console.audio.effect("query")
        if early.request:
            self.on(early.request)

    def _show_draw_offer(self) -> None:
        decline = Button("decline", _("Decline"), partial(self.send, Say.DECLINE_DRAW), final=True)
        accept = Button("accept", _("Accept"), partial(self.send, Say.ACCEPT_DRAW))
        offer = _("{name} offers a draw.", name=self.names.name(1 - self.view.seat))
        self.draw_offer = dialogs.question(self.console, _("A draw?"), offer, decline, accept)
        self.draw_offer.came_unasked, self._offer_shown_in = True, self.view
        self.console.push(self.draw_offer)
        self.console.guard.note_surprise()

    def draw(self) -> None:
        board.battlefield()
        focus = self.control.focus if self.control else None
        held = self.control.held if isinstance(self.control, Stepper) else None
        panels.draw(self.animator, self.headline(), focus, held)
        if self.control:
            self.control.draw()
        else:
            self.early.draw(self.animator)
        self.timeline.draw()
        self.animator.sparks.draw()

    def headline(self) -> str:
        view = self.view
        if view.phase is Phase.SET_UP:
            arranging = view.seat if view.awaited[view.seat] else 1 - view.seat
            whose = self.names.say(arranging, N_("Your set-up"), N_("{name}'s set-up"))
            return f"{whose}  ·  {words.goal(view.mode)}"
        if view.phase is Phase.PLAY:
            return self._whose_turn()
        return _("Tie-breaker") if view.tie else _("Game over")

    def _whose_turn(self) -> str:
        """The player who is to move is told the mode's goal."""
        seat, say = self.view.awaited.index(True), self.names.say
        if seat != self.view.seat:
            return _("{name}'s turn", name=self.names.name(seat))
        if self.view.mode.onslaught:
            return say(seat, N_("Your turn: wipe them out"), N_("{name}'s turn: wipe them out"))
        return say(seat, N_("Your turn: take their King"), N_("{name}'s turn: take their King"))

    def instruction(self) -> Instruction:
        if self.control:
            return self.control.instruction()
        if self.timeline.busy:
            return Instruction(_("Press {confirm} to skip"), _("Tap to skip"))
        return Instruction.always(
            _("{name} is thinking…", name=self.names.name(1 - self.view.seat))
        )
