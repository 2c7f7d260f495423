"""Makes up endgames with hidden pieces and a short story, from nothing or from another."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from games.rps_battle.events import Fought, Skipped
from games.rps_battle.moves import IllegalMoveError, Step
from games.rps_battle.pieces import MODES, Mode
from games.rps_battle.puzzles.position import EMPTY, HIDDEN, MOVED, UNMOVED
from games.rps_battle.puzzles.puzzle import Puzzle
from games.rps_battle.rules import Game

Pieces = dict[int, tuple[str, str]]  # By square: the kind, and what the board shows.


def at_random(rng: random.Random) -> Puzzle | None:
    mode = MODES[rng.choice(("classic", "classic", "rpsls"))]
    back_row = mode.home(1)[mode.columns :]
    king, our_king = (
        rng.choice(back_row + back_row[:: mode.columns - 1] * 2),
        rng.choice(mode.home(0)),
    )
    pieces = {king: ("k", UNMOVED), our_king: ("K", "K")}
    _place(mode, pieces, ("o", rng.choice((UNMOVED, "o"))), king, rng.choice((1, 1, 2, 3)), rng)
    _place(mode, pieces, ("O", "O"), our_king, 3, rng)
    for _ in range(rng.randint(2, 4)):
        _place(mode, pieces, _defender(mode, rng), king, rng.choice((1, 1, 2, 3, 8)), rng)
    for _ in range(rng.randint(3, 5)):
        _place(mode, pieces, _solver(mode, rng), king, rng.choice((2, 3, 3, 4)), rng)
    return _told(mode, pieces, (), rng)


def varied(case: Puzzle, rng: random.Random) -> Puzzle | None:
    """Return it with a few pieces moved, changed, added or taken away."""
    mode, hidden = case.mode, iter(case.hidden)
    pieces = {
        at: (next(hidden) if mark in HIDDEN else mark, mark)
        for at, mark in enumerate(case.board)
        if mark != EMPTY
    }
    for _ in range(rng.choice((1, 1, 2, 3))):
        square, change = (
            rng.choice(list(pieces)),
            rng.choice(("move", "move", "swap", "add", "cut")),
        )
        kind, _mark = piece = pieces[square]
        if change != "add":
            del pieces[square]
        if change in ("add", "swap") and kind not in "kKoO":
            piece = _solver(mode, rng) if kind.isupper() else _defender(mode, rng)
        if change != "cut":
            _place(mode, pieces, piece, square, 0 if change == "swap" else 2, rng)
    return _told(mode, pieces, case.story if rng.random() < 0.85 else (), rng)


def _solver(mode: Mode, rng: random.Random) -> tuple[str, str]:
    kind = str(rng.choice(mode.elements))
    return kind, kind


def _defender(mode: Mode, rng: random.Random) -> tuple[str, str]:
    kind = rng.choice(mode.elements).lower()
    return kind, rng.choice((UNMOVED, UNMOVED, UNMOVED, MOVED, MOVED, kind))


def _place(
    mode: Mode, pieces: Pieces, piece: tuple[str, str], near: int, steps: int, rng: random.Random
) -> None:
    kind, mark = piece
    squares: Sequence[int] = mode.squares
    if mark in (UNMOVED, "o", "K", "O"):
        squares = mode.home(int(kind.islower()))
    if free := [at for at in squares if at not in pieces and mode.distances[at][near] <= steps]:
        pieces[rng.choice(free)] = piece


def _told(mode: Mode, pieces: Pieces, story: tuple[Step, ...], rng: random.Random) -> Puzzle | None:
    """Return these pieces with this story, or a new one. None if that is no game worth showing."""
    kinds = Counter(kind for kind, _mark in pieces.values())
    if any(count > mode.army.count(kind.upper()) for kind, count in kinds.items()):
        return None
    if not all(kinds[each] for each in "kKoO") or len(pieces) > 13:
        return None
    board = "".join(pieces[at][1] if at in pieces else EMPTY for at in mode.squares)
    hidden = "".join(kind for _at, (kind, mark) in sorted(pieces.items()) if mark in HIDDEN)
    start = Puzzle(mode, 0, board, hidden)
    case = replace(start, story=story or _story_for(start, rng))
    if any(Step(step.target, step.origin) in case.story for step in case.story):
        return None  # Going there and back again tells nothing.
    try:
        game = case.game
    except IllegalMoveError:
        return None
    if game.result or game.tie or game.turn == 1 or Skipped(0) in game.events:
        return None
    has_fight = any(isinstance(event, Fought) for event in game.events)
    clears_a_suspect = len(case.position.suspects()) < len(start.position.suspects())
    return case if has_fight or clears_a_suspect else None


def _story_for(start: Puzzle, rng: random.Random) -> tuple[Step, ...]:
    """Return three to five steps. They favour fights, first steps, and closing on the King."""
    game, story, length = (
        replace(start.game, turn=rng.randrange(2)),
        list[Step](),
        rng.randint(3, 4),
    )
    distances = start.mode.distances[start.position.suspects()[0]]

    def appeal(game: Game, step: Step) -> float:
        if game.board[step.target]:
            return 4
        if game.turn == 1:
            return 1 if game.piece_at(step.origin).moved else 4
        return 3 if distances[step.target] < distances[step.origin] else 0.1

    while (len(story) < length or game.turn == 1) and game.awaits(game.turn) and not game.tie:
        if not (steps := game.steps(game.turn)) or len(story) > length:
            break
        story += rng.choices(steps, [appeal(game, step) for step in steps])
        game = game.after(game.turn, story[-1])
    return tuple(story)
