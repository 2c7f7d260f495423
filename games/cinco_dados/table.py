"""The solver's table as it ships: 16-bit fixed point, compressed."""

import zlib
from functools import cache
from pathlib import Path

import numpy as np

from games.cinco_dados.solver import SHAPE, Values
from games.core.thinking import Thinking

PATH = Path(__file__).resolve().with_name("table.bin")
STEPS_PER_POINT = 128


def packed(table: Values) -> bytes:
    # Neighbouring cards have like values, so their differences are small and compress well.
    steps = np.rint(table * STEPS_PER_POINT).astype(np.int32)
    differences = np.diff(np.diff(steps, axis=0, prepend=0), axis=1, prepend=0)
    low_then_high_bytes = (differences + 128).astype("<u2").view(np.uint8).reshape(-1, 2).T
    return zlib.compress(low_then_high_bytes.tobytes(), 9)


def unpacked(content: bytes) -> Values:
    low, high = np.frombuffer(zlib.decompress(content), np.uint8).reshape(2, *SHAPE)
    differences = (high.astype(np.uint16) << 8 | low) - np.uint16(128)
    steps = differences.cumsum(axis=1, dtype=np.uint16).cumsum(axis=0, dtype=np.uint16)
    # Single precision holds every such fraction exactly.
    return steps.astype(np.float32) / np.float32(STEPS_PER_POINT)


@cache
def shipped() -> Values:
    return unpacked(PATH.read_bytes())


def fill_tables() -> Thinking[None]:
    shipped()
    yield
