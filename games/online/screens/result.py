"""The end of an online match: its game's own result page, with a rematch and news of the others."""

from collections.abc import Sequence
from typing import Protocol

from games.console.drawing.geometry import FPS
from games.console.input.presses import Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button
from games.console.widgets.result import ResultScreen
from games.online.screens.play import OnlinePlay

CUP_FRAMES = 5 * FPS
WATCHED_FRAMES = 20 * FPS  # A screen that nobody is at then shows the room's code again.


class Chat(Protocol):
    def on(self, press: Press) -> bool: ...

    def update(self) -> None: ...

    def draw(self) -> None: ...


class OnlineResult(MenuScreen):
    def __init__(
        self,
        play: OnlinePlay,
        page: ResultScreen,
        buttons: Sequence[Button] = (),
        chat: Chat | None = None,
    ) -> None:
        """`buttons` are the game's own, such as Review."""
        super().__init__(play.console, page.menu)
        self.play, self.page, self.buttons, self.chat = play, page, buttons, chat
        self._lay_out()
        self.menu.select_first()

    def _lay_out(self) -> None:
        is_passing = self.play.remote.is_watching or self.play.is_in_a_cup
        own = [] if is_passing else [self.play.again_button(self), *self.buttons]
        self.page.lay_out([*own, self.play.back_button(self)])

    @property
    def animating(self) -> bool:
        return self.page.animating

    def is_final(self, press: Press) -> bool:
        return self.page.is_final(press)

    def on(self, press: Press) -> bool:
        if press.leaves:
            return super().on(press)
        return bool(self.chat and self.chat.on(press)) or self.page.on(press)

    def leave(self) -> None:
        self.play.close(self)

    def update(self) -> None:
        super().update()
        is_due = self.play.remote.is_watching and self.age > WATCHED_FRAMES
        if is_due or (self.play.is_in_a_cup and self.age > CUP_FRAMES):
            self.leave()
            return
        self.page.update()
        if self.chat:
            self.chat.update()
        self._lay_out()

    def draw(self) -> None:
        self.page.draw()
        if self.chat:
            self.chat.draw()

    def instruction(self) -> Instruction:
        news = self.play.news()
        if not news or self.animating or self.console.guard.is_mashing:
            return self.page.instruction()
        return self.menu.how_to_use().with_line_above(news)
