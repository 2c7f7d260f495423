"""A screen that stands in for another while that is loaded, a step in each frame."""

from games.console.console import Console
from games.console.drawing import scenery
from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _
from games.core.thinking import Thinking, advance


def open_when_loaded(console: Console, loading: Thinking[Scene | None]) -> None:
    """If the loading gives no scene, the player is left where they were."""
    done = advance(loading)
    if done is None:
        console.push(Loading(console, loading))
    elif done.answer:
        console.push(done.answer)


class Loading(Screen):
    corner = None

    def __init__(self, console: Console, loading: Thinking[Scene | None]) -> None:
        super().__init__(console)
        self._loading = loading

    @property
    def animating(self) -> bool:
        return True

    def on(self, press: Press) -> bool:
        return True

    def update(self) -> None:
        super().update()
        done = advance(self._loading)
        if done and done.answer:
            self.console.replace(done.answer)
        elif done:
            self.console.pop()

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)

    def instruction(self) -> Instruction:
        return Instruction.always(_("Loading…"))
