"""Long work, as a generator that yields often so that it can be spread over frames."""

import time
from collections.abc import Generator
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]  # It returns its answer.


def finish(thinking: Thinking[T]) -> T:
    """Run the work to its end without pausing, and return its answer."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer


@dataclass(frozen=True)
class Done(Generic[T]):
    answer: T


def advance(thinking: Thinking[T], seconds: float = 0) -> Done[T] | None:
    """Take one step, and more until the time is up. Gives the answer if that comes."""
    deadline = time.perf_counter() + seconds
    try:
        next(thinking)
        while time.perf_counter() < deadline:
            next(thinking)
    except StopIteration as stopped:
        return Done(stopped.value)
    return None


def in_frames(thinking: Thinking[T], seconds: float = 0.008) -> Thinking[T]:
    """Wrap work that yields very often, so that it yields only after each `seconds`."""
    while (done := advance(thinking, seconds)) is None:
        yield
    return done.answer


def at_once(answer: T) -> Thinking[T]:
    """Wrap an answer that is ready, for a caller that expects a generator."""
    yield from ()
    return answer
