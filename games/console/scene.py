"""A scene is what the console runs: it takes presses, advances a frame and draws."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from games.console.drawing.geometry import Rect
from games.console.input.presses import Action, Instruction, Press


class TextField(NamedTuple):
    """What a phone needs to know, to offer its own keyboard."""

    box: Rect
    value: str
    offered: bool  # Typing replaces the value.
    mode: str  # This and `capitals` are HTML's `inputmode` and `autocapitalize`.
    capitals: str


class Scene(ABC):
    # The tune to loop while this is on top. None leaves the music as it is.
    tune: str | None = None
    # Drawn over the scene below, which is dimmed and stands still.
    overlay = False
    # Printable keys arrive as text, not as actions.
    typing = False
    # Without a footer, a scene shows its instruction and its corner button itself.
    has_footer = True
    # Play that nothing may cover: notices wait until it is over.
    holds_notices = False
    # A tap here is BACK, so that a finger can do what Esc does.
    corner: Rect | None = Rect(296, 172, 24, 20)
    corner_icon = "back"
    # A sliding finger arrives as POINT. Elsewhere it would move a menu's cursor by mistake.
    takes_drags = False
    # Set by a demo that has nothing more to show.
    finished = False
    # After a reload, the button that opened this may be pressed again to come back to it.
    reopens = False

    @property
    def animating(self) -> bool:
        """Whether "go on" would only skip or hurry something."""
        return False

    @property
    def live(self) -> bool:
        """Whether time counts, so that the player must be there."""
        return False

    @property
    def keeps_screen_on(self) -> bool:
        """Whether a phone must not lock, even while this is covered."""
        return False

    @property
    def fight_buttons(self) -> Sequence[int]:
        """A colour for each person here, while each has only one button to press."""
        return ()

    @property
    def text_field(self) -> TextField | None:
        return None

    def tap_areas(self) -> list[Rect]:
        """Return where the controls are, so that a finger that just misses one still counts."""
        return []

    def meaning_of(self, press: Press) -> Press:
        if self.corner and self.corner.holds(press.at):
            return Press(Action.BACK, press.device)
        return press

    def is_final(self, press: Press) -> bool:
        """Whether this press would do something that cannot be undone. See `Guard`."""
        return False

    def pause(self) -> None:  # noqa: B027
        """Called while `live`, when the player cannot be playing."""

    def refresh(self) -> None:  # noqa: B027
        """Called each second while on top, to catch up with what another window has saved."""

    @abstractmethod
    def on(self, press: Press) -> bool:
        """Act on a press. False means that it does nothing here, and the player is told so."""

    def open_file(self, path: Path) -> bool:
        """Take a file that was dropped on the window. False means that it has no use here."""
        return False

    def resume(self) -> None:
        """Called when the full-screen scene above this one has closed."""
        self.refresh()

    def update_background(self) -> None:  # noqa: B027
        """Called every frame, even while covered, for what cannot stand still."""

    @abstractmethod
    def update(self) -> None:
        """Called every frame while on top."""

    @abstractmethod
    def draw(self) -> None: ...

    @abstractmethod
    def instruction(self) -> Instruction: ...
