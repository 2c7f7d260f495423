"""The solver's table as it ships: in fixed point, and compressed.

Neighbouring rows have like values, so only their differences are kept. Each column of those is
nearly a weighted sum of the columns before it, so only the weights and the small errors are kept.
"""

import zlib
from pathlib import Path

import numpy as np

from games.cinco_dados.solver import COLUMNS, Values
from games.core.thinking import Thinking, finish

PATH = Path(__file__).resolve().with_name("table.bin")
STEPS_PER_POINT, STEPS_PER_WEIGHT = 128, 256
RIDGE = 300  # It keeps the weights small.


def _predicted(weights: Values, earlier: Values) -> Values:
    # These are whole numbers, which double precision sums exactly on every machine.
    return np.floor(weights @ earlier / STEPS_PER_WEIGHT + 0.5)


def packed(table: Values) -> bytes:
    columns = np.diff(np.rint(table.astype(float) * STEPS_PER_POINT), axis=0, prepend=0).T
    weights, errors = np.zeros((COLUMNS, COLUMNS)), np.zeros(columns.shape)
    for at, column in enumerate(columns):
        earlier = columns[:at]
        fitted = np.linalg.solve(earlier @ earlier.T + RIDGE * np.eye(at), earlier @ column)
        weights[at, :at] = np.rint(fitted * STEPS_PER_WEIGHT)
        errors[at] = column - _predicted(weights[at, :at], earlier)
    numbers = np.vstack([weights, errors.T]).astype(np.int32) + 128
    low_then_high_bytes = numbers.astype("<u2").view(np.uint8).reshape(-1, 2).T
    compressor = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_RLE)
    return compressor.compress(low_then_high_bytes.tobytes()) + compressor.flush()


def unpacking(content: bytes) -> Thinking[Values]:
    low, high = np.frombuffer(zlib.decompress(content), np.uint8).reshape(2, -1, COLUMNS)
    numbers = ((high.astype(np.uint16) << 8 | low) - np.uint16(128)).view(np.int16)
    yield
    weights, columns = numbers[:COLUMNS].astype(float), numbers[COLUMNS:].T.astype(float, order="C")
    for at in range(COLUMNS):
        columns[at] += _predicted(weights[at, :at], columns[:at])
        yield
    # Single precision holds every such fraction exactly.
    return np.array(columns.cumsum(axis=1).T / STEPS_PER_POINT, np.float32, order="C")


_unpacked: list[Values] = []


def fill_tables() -> Thinking[None]:
    """Unpack the table a little at a time. Without this, the first use unpacks it all."""
    if not _unpacked:
        _unpacked.append((yield from unpacking(PATH.read_bytes())))


def shipped() -> Values:
    finish(fill_tables())
    return _unpacked[0]
