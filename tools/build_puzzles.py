"""`python -m tools.build_puzzles` proves RPS Battle's puzzles and cases, and fills up the lists.

Saves know a puzzle by its place, so none is moved or replaced. New ones are random positions.
"""

import random
from dataclasses import replace

from games.core.thinking import finish
from games.rps_battle.pieces import MODES, Mode
from games.rps_battle.puzzles.books import FOLDER, shipped
from games.rps_battle.puzzles.position import EMPTY, Position
from games.rps_battle.puzzles.proof import Prover
from games.rps_battle.puzzles.puzzle import Puzzle
from tools.cases import book, finding, grading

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
    if finish(prover.fewest_moves(Position(board), moves)) != moves:
        return False
    if len(grading.keys(prover, Position(board), moves)) > 1 or prover.positions > MOST_POSITIONS:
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
    moves = finish(Prover(puzzle.mode).fewest_moves(puzzle.position, max(LENGTHS)))
    if moves is None:
        raise SystemExit(f"this puzzle cannot be won: {puzzle.line}")
    return replace(puzzle, moves=moves)


def _write(name: str, puzzles: list[Puzzle]) -> None:
    (FOLDER / f"{name}.txt").write_text("".join(f"{each.line}\n" for each in puzzles))
    print(f"{name}.txt has {len(puzzles)} puzzles", flush=True)


def main() -> None:
    for name, size in SIZES.items():
        found = list(map(proved, shipped(name)))
        found += [new_puzzle(random.Random(f"{name} {at}")) for at in range(len(found), size)]
        _write(name, found)
    lessons = [
        finding.graded(proved(each), Prover(each.mode)).case for each in shipped("case-lessons")
    ]
    _write("case-lessons", lessons)
    cases, daily = list(shipped("cases")), list(shipped("daily-cases"))
    if not cases:
        cases, daily = book.chosen(finding.good_cases("cases"), lessons)
    _write("cases", list(map(proved, cases)))
    _write("daily-cases", list(map(proved, daily)))
    for number, case in enumerate([*lessons, *cases], 1):
        bits = grading.bits(Prover(case.mode), case.position, case.moves)
        print(f"Case {number}: {case.moves} moves, {bits:.1f} bits; {', '.join(case.ideas)}")


if __name__ == "__main__":
    main()
