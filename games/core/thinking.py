"""Long work, as a generator that yields often so that it can be spread over frames."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")

Thinking = Generator[None, None, T]  # It returns its answer.


def finish(thinking: Thinking[T]) -> T:
    """Think to the end, where there is no frame to give up."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer


def in_frames(thinking: Thinking[T], seconds: float = 0.008) -> Thinking[T]:
    """For work in many small steps: each step of this does a frame's worth of them."""
    while True:
        deadline = time.perf_counter() + seconds
        try:
            while time.perf_counter() < deadline:
                next(thinking)
        except StopIteration as done:
            answer: T = done.value
            return answer
        yield


def at_once(answer: T) -> Thinking[T]:
    """For work that needs no time."""
    yield from ()
    return answer
