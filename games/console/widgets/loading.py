"""A screen that stands in for another while that is loaded, a little in each frame."""

from games.console.console import Console
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.core.thinking import Thinking, advance

SECONDS_PER_FRAME = 0.02
MOST_PRESSES_KEPT = 4


def open_when_loaded(console: Console, loading: Thinking[Scene | None]) -> None:
    """Run `loading` behind a loading screen, then open the scene that it returns, if any."""
    done = advance(loading)
    if done is None:
        console.push(Loading(console, loading), wipe=False)
    elif done.answer:
        console.push(done.answer)


class Loading(Screen):
    """Someone who knows the next screen need not wait for it: their presses are passed on."""

    def __init__(self, console: Console, loading: Thinking[Scene | None]) -> None:
        super().__init__(console)
        self._loading, self._behind = loading, console.scene
        self._presses: list[Press] = []

    @property
    def animating(self) -> bool:
        return True

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.action is not Action.POINT and len(self._presses) < MOST_PRESSES_KEPT:
            self.console.audio.effect("move")
            self._presses.append(press)
        return True

    def update(self) -> None:
        super().update()
        done = advance(self._loading, SECONDS_PER_FRAME)
        if done and done.answer:
            self.console.replace(done.answer)
            self._pass_presses_on()
        elif done:
            self.console.pop()

    def _pass_presses_on(self) -> None:
        for press in self._presses:
            if self.console.scene.is_final(press):  # The player had not seen this screen.
                return
            self.console.deliver(press)

    def draw(self) -> None:
        self._behind.draw()

    def instruction(self) -> Instruction:
        return Instruction.always(_("Loading…"))
