"""What the Gauntlet's screens share while a run is on, and the base of those between fights."""

from collections.abc import Callable, Sequence

from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, draw_button
from games.core.language import _
from games.core.session import LocalSession
from games.handlords.gauntlet.run import Run
from games.handlords.progress import PROGRESS
from games.handlords.screens.gauntlet import guide, look
from games.handlords.screens.gauntlet.boons import BoonsPage
from games.play.listing import Services, UnderWay
from games.play.run_in_play import RunInPlay
from games.runs.career import RunCareer

HELD = Rect(3, 153, 8 * look.SLOT, look.SLOT)
BOONS_BUTTON = Rect(253, 154, 64, 16)


class Playing(RunInPlay[Run, None]):
    def __init__(
        self,
        services: Services,
        session: LocalSession[Run, str, Run, None],
        screen_for: Callable[["Playing"], Scene],
    ) -> None:
        super().__init__(services, session, services.results.totals(PROGRESS).gauntlet)
        self.screen_for = screen_for

    @property
    def career(self) -> RunCareer:
        return self.services.results.totals(PROGRESS).gauntlet

    def screen(self) -> Scene:
        return self.screen_for(self)

    def show_boons(self, theirs: Sequence[str] = ()) -> None:
        self.console.push(BoonsPage(self.console, self.run.boons, theirs))

    def open_menu(self, screen: Screen, theirs: Sequence[str] = ()) -> None:
        boons = Button("boons", _("Boons"), lambda: self.show_boons(theirs), closes_dialog=False)
        self.pause(screen, [boons, guide.button(self.console)])


class Choosing(MenuScreen):
    """A row of cards, above the boons that are held."""

    tune = "camp"

    def __init__(self, playing: Playing, cards: Sequence[Button], areas: Sequence[Rect]) -> None:
        self.playing, self.run = playing, playing.run
        boons = Button(
            "boons", _("Boons"), self.show_boons, _("Read about the boons that are held.")
        )
        menu = Menu(playing.console, [*cards, boons], [*areas, BOONS_BUTTON])
        super().__init__(playing.console, menu)

    def under_way(self) -> UnderWay:
        return UnderWay(self.playing.session.record)

    def rivals_boons(self) -> Sequence[str]:
        return ()

    def show_boons(self) -> None:
        self.playing.show_boons(self.rivals_boons())

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.playing.open_menu(self, self.rivals_boons())
        elif press.action is Action.HINT or (press.action is Action.TAP and HELD.holds(press.at)):
            self.console.audio.effect("page")
            self.show_boons()
        else:
            return super().on(press)
        return True

    def update_background(self) -> None:
        self.playing.leave_if_overtaken(self)

    def draw(self) -> None:
        look.backdrop(self.run.region.key)
        look.draw_header(self.run)
        slots = HELD.first_column(look.SLOT).side_by_side(len(self.run.boons), gap=0)
        for key, slot in zip(self.run.boons, slots, strict=True):
            look.draw_slot(key, slot)
        draw_button(BOONS_BUTTON, _("Boons"), selected=self.menu.selected == "boons")
