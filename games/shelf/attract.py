"""Left alone, the title shows the computers playing each game in turn."""

from pathlib import Path

from games.console.console import Console
from games.console.drawing.geometry import FPS
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.core.language import _

SHOW_FRAMES = 30 * FPS


class Attract(Screen):
    corner = None

    def __init__(self, console: Console, title: str, playing: Scene) -> None:
        super().__init__(console)
        self.title, self.playing = title, playing

    def on(self, press: Press) -> bool:
        if press.action is not Action.POINT:
            self.console.back()
        return True

    def open_file(self, path: Path) -> bool:
        self.console.pop()
        return self.console.scene.open_file(path)

    def update(self) -> None:
        super().update()
        self.playing.update()
        self.tune = self.playing.tune
        if self.age >= SHOW_FRAMES or self.playing.finished:
            self.console.pop()

    def draw(self) -> None:
        self.playing.draw()

    def instruction(self) -> Instruction:
        how = Instruction(_("Press any key"), _("Tap anywhere"))
        return how.with_line_above(_("{game}, played by the computer.", game=self.title))
