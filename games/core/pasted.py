"""Finds a code or a link in text as it comes from a chat, with other words round it."""

import re
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

MAX_CHARACTERS = 20_000
MAX_CANDIDATES = 20
_QUOTE_MARKS = re.compile(r"^[ \t>|]+", re.MULTILINE)
# Chats put these into long words, so that they can be wrapped.
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")


def find(text: str, pattern: str, read: Callable[[str], T]) -> T | None:
    """Return what `read` makes of the first match of the pattern that it accepts.

    Return None if nothing matches. If `read` refuses every match, raise its first ValueError.
    """
    text = _INVISIBLE.sub("", _QUOTE_MARKS.sub("", text[:MAX_CHARACTERS]))
    search, start, refusals = re.compile(pattern).search, 0, list[ValueError]()
    while len(refusals) < MAX_CANDIDATES and (found := search(text, start)):
        try:
            return read(found[0])
        except ValueError as refusal:
            refusals.append(refusal)
            start = found.start() + 1  # A false start may have run on over the real thing.
    if refusals:
        raise refusals[0]
    return None
