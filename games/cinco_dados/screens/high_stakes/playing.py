"""What the table and the shop share while a run is on: its session, its menu and its way on."""

from collections.abc import Callable, Sequence
from functools import partial

from games.cinco_dados.high_stakes import table
from games.cinco_dados.high_stakes.run import NO_INTEREST, Run
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.screens.high_stakes import guide, look
from games.cinco_dados.screens.high_stakes.build import BuildPage
from games.console.input.presses import Action, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.contract import RefusalError
from games.core.language import _
from games.core.session import LocalSession
from games.play import leaving
from games.play.listing import Services
from games.runs.career import RunCareer

RunSession = LocalSession[Run, str, Run, Filled]


class Playing:
    def __init__(
        self,
        services: Services,
        session: RunSession,
        career: RunCareer,
        screen_for: Callable[["Playing"], Scene],
    ) -> None:
        self.services, self.console, self.session = services, services.console, session
        self.is_first_run, self.screen_for = not career.runs, screen_for
        self.feats_before, self.level_before = frozenset(career.feats), career.level_open
        session.receive(0)

    @property
    def run(self) -> Run:
        return self.session.state

    def send(self, intent: str) -> Sequence[Filled] | None:
        """Return what came of it, or None if it was refused."""
        try:
            self.session.send(0, intent)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
            return None
        update = self.session.receive(0)
        return update.events if update else ()

    def go_on(self) -> None:
        self.console.replace(self.screen_for(self))

    def leave_if_overtaken(self, screen: Screen) -> None:
        leaving.leave_if_overtaken(screen, self.session)

    def open_menu(self, screen: Screen) -> None:
        def give_up() -> None:
            self.send("quit")
            self.go_on()

        yes = Button("give-up", _("Give up"), give_up)
        ask = partial(
            dialogs.ask, self.console, _("Give up?"), _("It counts as a loss."), yes, _("Play on")
        )
        leaving.pause(screen, self.session, [guide.button(self.console), yes._replace(act=ask)])

    def show_build(self, at: int = 0) -> None:
        self.console.push(BuildPage(self.console, lambda: self.run, self.send, at))

    def shows_build_for(self, press: Press) -> bool:
        """Open the charms' page if this press asks for it, and return whether it did."""
        slots = [at for at, slot in enumerate(look.CHARM_SLOTS) if slot.inset(-1).holds(press.at)]
        if press.action is Action.HINT or (press.action is Action.TAP and slots):
            self.console.audio.effect("page")
            self.show_build(*slots[:1])
            return True
        return False

    def interest_line(self) -> str:
        if self.run.level >= NO_INTEREST:
            return ""
        return _(
            "Every {count} coins that you keep earn 1 more a table, up to {most}.",
            count=table.COINS_FOR_INTEREST,
            most=table.MOST_INTEREST,
        )
