"""Long work, as a generator that yields often so that it can be spread over frames."""

from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]  # It returns its answer.


def at_once(answer: T) -> Thinking[T]:
    """For work that needs no time."""
    yield from ()
    return answer
