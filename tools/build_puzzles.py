"""`python -m tools.build_puzzles` proves each of RPS Battle's puzzles, and fills up its lists.

Saves know a puzzle by its place, so none is moved or replaced. New ones are random positions.
"""

import random
from dataclasses import replace

from games.core.thinking import finish
from games.rps_battle.pieces import MODES, Mode
from games.rps_battle.puzzles.proof import EMPTY, Prover
from games.rps_battle.puzzles.puzzle import FOLDER, Puzzle, shipped

SIZES = {"lessons": 6, "course": 42, "daily": 120}
LENGTHS = (3, 4, 5)  # Of new puzzles, in moves.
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
    return min(ours.values()) < moves


def new_puzzle(rng: random.Random) -> Puzzle:
    moves = rng.choice(LENGTHS)
    while True:
        mode = MODES[rng.choice(("classic-clearday", "classic-clearday", "rpsls-clearday"))]
        board = _random_board(mode, moves, rng)
        if _is_good(mode, board, moves):
            return Puzzle(mode, moves, board)


def proved(puzzle: Puzzle) -> Puzzle:
    """Return it with the fewest moves that force the win."""
    moves = finish(Prover(puzzle.mode).fewest_moves(puzzle.board, max(LENGTHS)))
    if moves is None:
        raise SystemExit(f"this puzzle cannot be won: {puzzle.line}")
    return replace(puzzle, moves=moves)


def main() -> None:
    for name, size in SIZES.items():
        found = list(map(proved, shipped(name)))
        found += [new_puzzle(random.Random(f"{name} {at}")) for at in range(len(found), size)]
        (FOLDER / f"{name}.txt").write_text("".join(f"{each.line}\n" for each in found))
        print(f"{name}.txt has {len(found)} puzzles", flush=True)


if __name__ == "__main__":
    main()
