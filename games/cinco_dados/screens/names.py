"""Players' names, shortened to head narrow columns."""

from collections.abc import Sequence

from games.console.drawing import text

MOST_LETTERS = 3  # Of a name that does not fit. More would look like a misprint.


def short_names(names: Sequence[str], width: int) -> list[str]:
    """Return each name, or as much of it as fits and tells it from the others."""
    plain = [_shortened(name, width) for name in names]
    shorts = [
        _initial_and_mark(name, names) if plain.count(short) > 1 and short != name else short
        for name, short in zip(names, plain, strict=True)
    ]
    return [
        short if shorts.count(short) == 1 else f"{short[0]}{seat + 1}"
        for seat, short in enumerate(shorts)
    ]


def _initial_and_mark(name: str, names: Sequence[str]) -> str:
    """Return its initial, and the letter at which it parts from the name that is most like it."""
    others = (other for other in names if other != name)
    shared = max(
        (at for other in others for at in range(len(name) + 1) if other[:at] == name[:at]),
        default=1,
    )
    return name[0] + name[shared : shared + 1].strip()


def _shortened(name: str, width: int) -> str:
    if text.width(name) <= width:
        return name
    words = name.split()
    initials = "".join(word[0] for word in words)
    return text.beginning((initials if len(words) > 1 else name)[:MOST_LETTERS], width)
