"""What screens see of the player: actions, never key codes."""

from dataclasses import dataclass
from enum import Enum, auto

from games.console.geometry import Point


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    PAUSE = auto()
    HINT = auto()
    ERASE = auto()
    PASTE = auto()
    TEXT = auto()
    TAP = auto()
    POINT = auto()  # The pointer moved.
    OTHER = auto()  # A key with no meaning, for "press any key".


class Device(Enum):
    KEYBOARD = auto()
    PAD = auto()
    POINTER = auto()


DIRECTIONS = {
    Action.UP: (0, -1),
    Action.DOWN: (0, 1),
    Action.LEFT: (-1, 0),
    Action.RIGHT: (1, 0),
}

# In frames, for a direction that is held.
REPEAT_AFTER, REPEAT_EVERY = 6, 2

_BUTTON_NAMES = {
    Device.KEYBOARD: {
        "{enter/space}": "Enter/Space",
        "{confirm}": "Enter or Space",
        "{enter}": "Enter",
        "{space}": "Space",
        "{back}": "Esc",
        "{pause}": "P",
        "{hint}": "H",
    },
    Device.PAD: {
        "{enter/space}": "A",
        "{confirm}": "A",
        "{enter}": "A",
        "{space}": "A",
        "{back}": "B",
        "{pause}": "Start",
        "{hint}": "Y",
    },
}


@dataclass(frozen=True)
class Press:
    action: Action
    device: Device = Device.KEYBOARD
    at: Point | None = None
    character: str = ""
    # The name of the key or the pad, for games in which each person has their own.
    button: str = ""
    held: bool = False  # This is a held key repeating, and no new press.
    finger: bool = False  # This is a touch, which needs no arrow drawn.

    @property
    def proceeds(self) -> bool:
        """Whether this means "go on" where there is nothing to choose."""
        return self.action in (Action.CONFIRM, Action.TAP)

    @property
    def leaves(self) -> bool:
        return self.action in (Action.BACK, Action.PAUSE)

    @property
    def only_edits(self) -> bool:
        """Whether this moves a cursor or changes typed text."""
        editing = (Action.POINT, Action.TEXT, Action.ERASE, Action.PASTE)
        return self.action in DIRECTIONS or self.action in editing


def pad_name(number: int) -> str:
    return f"Pad {number + 1}"


@dataclass(frozen=True)
class Instruction:
    """What to do now. `buttons` may name them as {confirm}, {back} and so on."""

    buttons: str
    pointer: str

    @classmethod
    def always(cls, words: str) -> "Instruction":
        return cls(words, words)

    def worded_for(self, device: Device) -> str:
        if device is Device.POINTER:
            return self.pointer
        words = self.buttons
        for placeholder, name in _BUTTON_NAMES[device].items():
            words = words.replace(placeholder, name)
        return words

    def after(self, opening: str) -> "Instruction":
        return Instruction(opening + self.buttons, opening + self.pointer)
