"""A game on this device: against the computer, or between two people who pass it to and fro."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from games.console.drawing.geometry import Rect
from games.console.input.presses import Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.players import Player, Strength
from games.core.record import SEAT, Record
from games.core.session import LocalSession
from games.play import leaving
from games.play.listing import Services, UnderWay
from games.progress.local_games import LocalGames
from games.rps_battle import coach, ladder
from games.rps_battle.choice import HELPED, Choice
from games.rps_battle.contract import GAME
from games.rps_battle.events import Event, GameEnded
from games.rps_battle.guesses import Guesses
from games.rps_battle.moves import Move, Pick, Step
from games.rps_battle.progress import PROGRESS
from games.rps_battle.rules import Game, Phase
from games.rps_battle.screens import guide
from games.rps_battle.screens.animator import Animator
from games.rps_battle.screens.battle import BattleScreen
from games.rps_battle.screens.curtain import Curtain
from games.rps_battle.screens.ladder import ladder_ending
from games.rps_battle.screens.player_names import PlayerNames
from games.rps_battle.screens.result import ResultPage
from games.rps_battle.screens.review import ReviewScreen
from games.rps_battle.screens.stepper import Stepper
from games.rps_battle.screens.tools import Tools
from games.rps_battle.view import View

LocalBattleSession = LocalSession[Game, Move, View, Event]


def review_button(services: Services, record: Record) -> Button:
    def play_on(so_far: Record, seat: int, rival: str | None) -> None:
        rival = rival or Strength.HARD
        computer = Player(ladder.NAMES[rival], rival)
        players = (computer, Player()) if seat else (Player(), computer)
        setup = replace(so_far.setup, players=players).having(SEAT, str(seat))
        begun = GAME.new_record(setup.having(HELPED, "yes"), services.rng)
        services.console.push(PlayingOn(services, begun.plus(*so_far.moves)))

    def review() -> None:
        services.console.push(ReviewScreen(services.console, record, play_on))

    return Button("review", _("Review"), review, _("Where it was won and lost."))


class LocalBattle(BattleScreen):
    def __init__(self, services: Services, session: LocalBattleSession) -> None:
        self.local = session
        super().__init__(services, session, PlayerNames.of(session.record.setup))
        self._had_climbed_the_ladder = not self._unbeaten()
        # The seat for which the other person has been asked to look away, if either.
        self.in_private: int | None = None
        self._guesses = {seat: Guesses() for seat in session.seats}
        self.animator.guesses = self._guesses[self.view.seat]
        self.tools = Tools(self.console, self._ask_hint, self._ask_take_back)

    def _unbeaten(self) -> list[str]:
        totals = self.services.results.totals(PROGRESS)
        return [rival for rival in ladder.RUNGS if not totals.has_beaten(rival)]

    def under_way(self) -> UnderWay:
        return UnderWay(self.local.record)

    def _begin(self, choice: Choice) -> None:
        results, rng = self.services.results, self.services.rng
        record = GAME.new_record(choice.setup(rng.randrange(2)), rng)
        session = LocalGames(results, GAME, PROGRESS).open(record)
        self.console.replace(LocalBattle(self.services, session))

    def next_buttons(self, result: GameEnded) -> list[Button]:
        """A win that counts on the ladder leads up it."""
        setup = self.local.record.setup
        choice, unbeaten = Choice.of(setup), self._unbeaten()
        rematch = Button("rematch", _("Rematch"), partial(self._begin, choice))
        if result.winner != 0 or not choice.computer or HELPED in setup.options:
            return [rematch]
        above = ladder.RUNGS[ladder.RUNGS.index(choice.computer) + 1 :]
        if not unbeaten and not (above and self._had_climbed_the_ladder):
            ending = Button("ending", _("The ending"), self._show_ending)
            return [ending, rematch]
        if choice.mode != ladder.MODE:
            return [rematch]
        rival = [*(each for each in above if each in unbeaten), *unbeaten, *above][0]
        go_on = partial(self._begin, Choice(ladder.MODE, rival))
        return [Button("next", _("Next rival"), go_on), rematch]

    def _show_ending(self) -> None:
        self.console.replace(ladder_ending(self.console))

    def show_result(self, result: GameEnded) -> None:
        review = review_button(self.services, self.local.record)
        buttons = [*self.next_buttons(result), review, Button("menu", _("Menu"), self.console.pop)]
        page = ResultPage(self.console, self.view, result, self.names, buttons)
        self.console.replace(page, wipe=False)

    @property
    def _offers_help(self) -> bool:
        return not self.shared and isinstance(self.control, Stepper)

    def on(self, press: Press) -> bool:
        return (self._offers_help and self.tools.on(press)) or super().on(press)

    def tap_areas(self) -> list[Rect]:
        return [*super().tap_areas(), *self.tools.AREAS]

    def _with_help(self, label: str, act: Callable[[], None]) -> None:
        """The first help in a game is asked about, since it marks the game."""

        def mark_and_act() -> None:
            self.local.mark(HELPED, "yes")
            act()

        if HELPED in self.local.record.setup.options:
            act()
        else:
            warning = _("The game gets a ★ in your tally, and a win will not count on the ladder.")
            yes = Button("yes", label, mark_and_act)
            dialogs.ask(self.console, _("Take help?"), warning, yes, _("Play on"))

    def _ask_hint(self) -> None:
        self._with_help(_("Hint"), lambda: self.tools.find(coach.hint(self.view)))

    def _ask_take_back(self) -> None:
        log = self.local.state.log
        steps = ((at, seat) for at, (seat, move) in enumerate(log) if isinstance(move, Step))
        ours = [at for at, seat in steps if seat == self.view.seat]
        if ours:
            self._with_help(_("Take it back"), partial(self._take_back, len(log) - ours[-1]))
        else:
            self.console.complain(_("There is nothing to undo"))

    def _take_back(self, moves: int) -> None:
        self.control = None
        self.tools.update(is_wanted=False)
        self.local.take_back(moves)
        self.console.audio.effect("back")

    def update(self) -> None:
        super().update()
        self.tools.update(is_wanted=self._offers_help)

    def draw(self) -> None:
        super().draw()
        if self._offers_help:
            self.tools.draw(self.animator.board)

    def instruction(self) -> Instruction:
        how = super().instruction()
        return self.tools.instruction(how) if self._offers_help else how

    @property
    def is_over(self) -> bool:
        return self.local.result is not None

    def update_background(self) -> None:
        leaving.leave_if_overtaken(self, self.local)

    def open_menu(self) -> None:
        arranging = self.view.phase is Phase.SET_UP and self.control
        warning = _("Your set-up is lost unless you confirm it first.") if arranging else ""
        leaving.pause(
            self,
            self.local,
            [guide.button(self.console, self.view.mode), *self.ways_to_end()],
            warning,
        )

    def _open_menu_at_curtain(self) -> None:
        leaving.pause(self, self.local, [guide.button(self.console, self.view.mode)])

    def send(self, move: Move) -> bool:
        last_pick = isinstance(move, Pick) and not self.view.awaited[1 - self.view.seat]
        sent = super().send(move)
        if sent and self.shared and self.view.mode.clear_day and last_pick:
            self._lower_curtain(None)  # The first to pick is still looking away.
        return sent

    def take_next_step(self) -> None:
        view = self.view
        if not self._has_secrets():
            self.in_private = None
        if self.shared and not view.result:
            if not view.must_act or view.draw_offered_by == view.seat:
                self._hand_over()
            if self._has_secrets() and self.in_private != self.view.seat:
                self._lower_curtain(self.view.seat)
                return
        super().take_next_step()

    def _has_secrets(self) -> bool:
        return not (self.view.mode.clear_day and self.view.phase is Phase.PLAY)

    def _hand_over(self) -> None:
        leaving_seat, arriving = self.view.seat, 1 - self.view.seat
        self.views[leaving_seat], self.control, self.in_private = self.view, None, None
        self.animator = Animator(self.timeline, self.names, self.views[arriving])
        self.animator.guesses = self._guesses[arriving]
        if self.view.mode.clear_day:  # Both have watched, so there is nothing to animate again.
            while update := self.session.receive(arriving):
                self.animator.show(update.view)
            self.console.wipe()

    def _lower_curtain(self, seat: int | None) -> None:
        self.in_private = seat
        curtain = Curtain(self.console, self.names, seat, self._open_menu_at_curtain)
        self.console.push(curtain, wipe=False)  # A wipe would let the secret linger.


class PlayingOn(LocalBattle):
    """From a position in a review. It is practice: it is not saved, and counts for nothing."""

    def __init__(self, services: Services, begun: Record) -> None:
        super().__init__(services, LocalSession(GAME, begun))
        self.begun = begun

    def next_buttons(self, result: GameEnded) -> list[Button]:
        return [Button("rematch", _("Again"), self._again)]

    def _again(self) -> None:
        self.console.replace(PlayingOn(self.services, self.begun))

    def open_menu(self) -> None:
        leave = dialogs.give_up(self.console, _("This is practice, so it is not saved."))
        dialogs.pause(self.console, [guide.button(self.console, self.view.mode), leave])
