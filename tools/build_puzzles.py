"""`python -m tools.build_puzzles` finds RPS Battle's puzzles among random positions."""

import random
from collections.abc import Iterator
from itertools import islice

from games.core.thinking import finish
from games.rps_battle.pieces import MODES, Mode
from games.rps_battle.puzzles.proof import EMPTY, Prover
from games.rps_battle.puzzles.puzzle import FOLDER, Puzzle

# For each list, how many puzzles of each length.
LISTS = {"course": {2: 5, 3: 13, 4: 14, 5: 10}, "daily": {3: 40, 4: 50, 5: 30}}
MOST_POSITIONS = 6000  # So that the defence never keeps a player waiting.


def _random_board(mode: Mode, moves: int, rng: random.Random) -> str:
    board = [EMPTY] * len(mode.squares)

    def place(piece: str, near: int, distances: range) -> None:
        squares = [at for at in mode.squares if mode.distance(at, near) in distances]
        if free := [at for at in squares if board[at] == EMPTY]:
            board[rng.choice(free)] = piece

    theirs, ours = rng.choice(mode.home(1)), rng.choice(mode.home(0))
    board[theirs], board[ours] = "k", "K"
    place("o", theirs, range(1, 3))
    if board.index("o") not in mode.home(1):
        board[board.index("o")] = EMPTY
    # Two of an element is all that an RPSLS army has.
    for kind in rng.sample(mode.elements * 2, rng.randint(2, 3)):
        place(kind, theirs, range(2, moves + 1))
    *guards, raider = rng.sample(mode.elements * 2, rng.randint(3, 4))
    for kind in guards:
        place(kind.lower(), theirs, range(1, 4))
    if rng.random() < 0.4:
        place(raider.lower(), ours, range(2, moves + 1))
    return "".join(board)


def _is_good(mode: Mode, board: str, moves: int) -> bool:
    """It has one first step, and is not solved by marching the nearest piece straight in."""
    king, prover = mode.distances[board.index("k")], Prover(mode)
    ours = {at: king[at] for at, piece in enumerate(board) if piece in mode.elements}
    if finish(prover.fewest_moves(board, moves)) != moves:
        return False
    steps = prover.steps(board, solver=True)
    keys = [step for step in steps if finish(prover.step_wins(board, step, moves))]
    if len(keys) > 1 or prover.positions > MOST_POSITIONS:
        return False
    if moves == 2:
        return board[keys[0].target] != EMPTY and list(ours.values()).count(2) > 1
    return min(ours.values()) < moves


def puzzles(moves: int, rng: random.Random) -> Iterator[Puzzle]:
    while True:
        mode = MODES[rng.choice(("classic-clearday", "classic-clearday", "rpsls-clearday"))]
        board = _random_board(mode, moves, rng)
        if _is_good(mode, board, moves):
            yield Puzzle(mode, moves, board)


def main() -> None:
    for name, counts in LISTS.items():
        rng = random.Random(name)
        found = [
            each for moves, count in counts.items() for each in islice(puzzles(moves, rng), count)
        ]
        (FOLDER / f"{name}.txt").write_text("".join(f"{each.line}\n" for each in found))
        print(f"{name}.txt has {len(found)} puzzles", flush=True)


if __name__ == "__main__":
    main()
