"""What the table and the shop share while a run is on: its session, its menu and its way on."""

from collections.abc import Callable

from games.cinco_dados.high_stakes import table
from games.cinco_dados.high_stakes.run import NO_INTEREST, Run
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.screens.high_stakes import guide, look
from games.cinco_dados.screens.high_stakes.build import BuildPage
from games.console.input.presses import Action, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.core.session import LocalSession
from games.play.listing import Services
from games.play.run_in_play import RunInPlay
from games.runs.career import RunCareer


class Playing(RunInPlay[Run, Filled]):
    def __init__(
        self,
        services: Services,
        session: LocalSession[Run, str, Run, Filled],
        career: RunCareer,
        screen_for: Callable[["Playing"], Scene],
    ) -> None:
        super().__init__(services, session, career)
        self.screen_for = screen_for

    def screen(self) -> Scene:
        return self.screen_for(self)

    def open_menu(self, screen: Screen) -> None:
        self.pause(screen, [guide.button(self.console)])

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
