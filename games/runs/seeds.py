"""A run's seed, as a code that can be read out, copied and typed."""

import random

from games.core import pasted

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # With no vowels, a code spells nothing.
LENGTH = 7


def new(rng: random.Random) -> int:
    return rng.randrange(len(LETTERS) ** LENGTH)


def code_of(seed: int) -> str:
    return "".join(LETTERS[seed // len(LETTERS) ** at % len(LETTERS)] for at in range(LENGTH))


def from_code(code: str) -> int:
    return int(sum(LETTERS.index(letter) * len(LETTERS) ** at for at, letter in enumerate(code)))


def code_in(text: str) -> str | None:
    return pasted.find(text.upper(), rf"\b[{LETTERS}]{{{LENGTH}}}\b", str)
