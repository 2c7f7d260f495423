"""A screen is a scene with what every one of ours needs: the console, an age and a timeline."""

from games.console.console import Console
from games.console.drawing import motion
from games.console.scene import Scene
from games.console.timeline import Timeline


class Screen(Scene):
    def __init__(self, console: Console) -> None:
        self.console = console
        self.timeline = Timeline(console.audio)
        self.age = 0  # Frames spent on top.

    @property
    def decor_frame(self) -> int:
        """The age, for idle bobbing and blinking, which Less motion holds still."""
        return motion.unless_reduced(self.age)

    @property
    def animating(self) -> bool:
        return self.timeline.busy

    def update(self) -> None:
        self.age += 1
        self.timeline.update()
