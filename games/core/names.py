"""What a player may be called: anything that the font can print and that reads as a name."""

MAX_LENGTH = 10


def allows(character: str) -> bool:
    latin_1_letter = character.isalpha() and (character.isascii() or "À" <= character <= "ÿ")
    return latin_1_letter or character in "0123456789 -'."


def check(name: str) -> None:
    if not (name.strip() and len(name) <= MAX_LENGTH and all(map(allows, name))):
        raise ValueError(f"a name has 1 to {MAX_LENGTH} letters, digits or spaces")


def distinct(wanted: list[str]) -> list[str]:
    """A name that is taken already gets a number: Guest, Guest 2."""
    given: list[str] = []
    for name in wanted:
        numbered, number = name, 1
        while numbered in given:
            number += 1
            numbered = f"{name[: MAX_LENGTH - 2].rstrip()} {number}"
        given.append(numbered)
    return given
