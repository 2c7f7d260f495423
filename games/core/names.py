"""What a player may be called: anything that the font can print and that reads as a name."""

from collections.abc import Container
from functools import lru_cache

MAX_LENGTH = 10


def allows(character: str) -> bool:
    latin_1_letter = character.isalpha() and (character.isascii() or "À" <= character <= "ÿ")
    return latin_1_letter or character in "0123456789 -'."


@lru_cache(maxsize=256)
def check(name: str) -> None:
    if not (name.strip() and len(name) <= MAX_LENGTH and all(map(allows, name))):
        raise ValueError(f"a name has 1 to {MAX_LENGTH} letters, digits or spaces")


def numbered(name: str, taken: Container[str], longest: int = MAX_LENGTH) -> str:
    """Return the name, or if it is taken the first free one of Guest 2, Guest 3 and so on."""
    free, number = name, 1
    while free in taken:
        number += 1
        free = f"{name[: longest - len(str(number)) - 1].rstrip()} {number}"
    return free


def distinct(wanted: list[str]) -> list[str]:
    given: list[str] = []
    for name in wanted:
        given.append(numbered(name, given))
    return given
