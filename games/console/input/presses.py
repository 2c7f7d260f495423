"""What screens see of the player: actions, never key codes."""

from enum import Enum, auto
from typing import NamedTuple

from games.console.drawing.geometry import Point
from games.core.language import N_, _, fill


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
    REWRITE = auto()  # A phone's keyboard gives the whole text each time, as `character`.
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

PAD_PREFIX, PHONE_PREFIX = "Pad ", "Phone "
# In frames, for a direction that is held.
REPEAT_AFTER, REPEAT_EVERY = 6, 2

# For each placeholder in an instruction, the key and the pad's button.
_BUTTON_NAMES = {
    "confirm": (N_("Enter or Space"), "A"),
    "enter_space": (N_("Enter/Space"), "A"),
    "enter": ("Enter", "A"),
    "space": (N_("Space"), "A"),
    "back": ("Esc", "B"),
    "pause": ("P", "Start"),
    "hint": ("H", "Y"),
    "erase": (N_("Backspace"), "X"),
}


# What was pressed: Pyxel's number for a key or button, or the name of a finger or a phone.
Source = int | str


class Press(NamedTuple):
    action: Action
    device: Device = Device.KEYBOARD
    at: Point | None = None
    character: str = ""
    # The name of the key or the pad, for games in which each person has their own.
    button: str = ""
    held: bool = False  # This is a held key repeating, and no new press.
    finger: int = 0  # For a touch, which needs no arrow drawn: a fingertip's width in pixels.
    dragging: bool = False  # The pointer moved with its button, or the finger, still down.
    source: Source = ""

    @property
    def proceeds(self) -> bool:
        """Whether this means "go on" where there is nothing to choose."""
        return self.action in (Action.CONFIRM, Action.TAP)

    @property
    def leaves(self) -> bool:
        return self.action in (Action.BACK, Action.PAUSE)


def pad_name(number: int) -> str:
    return f"{PAD_PREFIX}{number + 1}"


def phone_name(number: int) -> str:
    return f"{PHONE_PREFIX}{number + 1}"


def button_label(name: str) -> str:
    """`Press.button` is saved, so it is the same in every language. This is what is shown."""
    if name.startswith(PAD_PREFIX):
        return _("Pad {number}", number=name.removeprefix(PAD_PREFIX))
    return _("Space") if name == "Space" else name


class Instruction(NamedTuple):
    """What to do now. `buttons` may name them as {confirm}, {back} and so on."""

    buttons: str
    pointer: str

    @classmethod
    def always(cls, words: str) -> "Instruction":
        return cls(words, words)

    def worded_for(self, device: Device) -> str:
        if device is Device.POINTER:
            return self.pointer
        if device is Device.PAD:
            return fill(self.buttons, **{name: pad for name, (_key, pad) in _BUTTON_NAMES.items()})
        return fill(self.buttons, **{name: _(key) for name, (key, _pad) in _BUTTON_NAMES.items()})

    def with_line_above(self, sentence: str) -> "Instruction":
        """An empty sentence adds no line."""
        if not sentence:
            return self
        return Instruction(f"{sentence}\n{self.buttons}", f"{sentence}\n{self.pointer}")
