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

PLAYER_KEYS = "ZMQO"  # One near each corner of the letters.

_BUTTON_NAMES = {
    Device.KEYBOARD: {
        "{enter/space}": "Enter/Space",
        "{confirm}": "Enter or Space",
        "{enter}": "Enter",
        "{space}": "Space",
        "{back}": "Esc",
        "{hint}": "H",
    },
    Device.PAD: {
        "{enter/space}": "A",
        "{confirm}": "A",
        "{enter}": "A",
        "{space}": "A",
        "{back}": "B",
        "{hint}": "Y",
    },
}


@dataclass(frozen=True)
class Press:
    action: Action
    device: Device = Device.KEYBOARD
    at: Point | None = None
    character: str = ""
    # Where people share the device with a button each: whose key or gamepad this was, from 0.
    player: int | None = None

    @property
    def proceeds(self) -> bool:
        """Whether this means "go on" where there is nothing to choose."""
        return self.action in (Action.CONFIRM, Action.TAP)

    @property
    def leaves(self) -> bool:
        return self.action in (Action.BACK, Action.PAUSE)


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
