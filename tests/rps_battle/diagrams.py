"""Positions as text, and random games.

Capitals are seat 0's, at the bottom: R P S, L for Lizard, V for Spock, K for King, O for Pit.
Small letters are seat 1's. A `!` marks a revealed piece, and a `'` one that has moved unseen.
A diagram is the top left corner of the board, and squares are named as in `a1`, from there.
"""

import random
from dataclasses import replace

from games.rps_battle.moves import Pick, Step
from games.rps_battle.pieces import MODES, Kind, Piece
from games.rps_battle.rules import Game, Phase
from games.rps_battle.view import view_of
from tools.battle_players import greedy, random_mover


def position(key, diagram, turn=0):
    mode = MODES[key]
    board = [None] * len(mode.squares)
    for row, line in enumerate(diagram.replace("/", "\n").strip().splitlines()):
        for column, cell in enumerate(line.split()):
            if cell != ".":
                revealed = "!" in cell or mode.clear_day
                piece = Piece(int(cell[0].islower()), Kind(cell[0].upper()), revealed, "'" in cell)
                board[row * mode.columns + column] = piece
    return replace(Game.new(mode, turn), board=tuple(board), phase=Phase.PLAY)


def shows(game, diagram):
    def plain(board):
        return [piece and replace(piece, moved=False) for piece in board]

    return plain(game.board) == plain(position(game.mode.key, diagram).board)


def step(game, text):
    squares = ((int(row) - 1) * game.mode.columns + ord(a) - ord("a") for a, row in text.split("-"))
    return Step(*squares)


def after(game, script):
    """Plays steps such as `a2-a1`, and pairs of picks such as `RS`, seat 0's first."""
    for text in script.split():
        if "-" in text:
            game = game.after(game.turn, step(game, text))
        else:
            game = game.after(0, Pick(Kind(text[0]))).after(1, Pick(Kind(text[1])))
    return game


def random_game(key, seed):
    """Every position of a game between players who are half greedy and half random."""
    rng = random.Random(seed)
    games = [Game.new(MODES[key], rng.randrange(2))]
    while (game := games[-1]).result is None:
        seat = rng.choice([seat for seat in (0, 1) if game.awaits(seat)])
        player = rng.choice((greedy, random_mover))
        games.append(game.after(seat, player(view_of(game, seat), rng)))
    return games


def with_other_secrets(game, seat, rng):
    """A game that `seat` should not be able to tell from this one."""
    board = list(game.board)
    hidden = [at for at in game.squares_of(1 - seat) if not board[at].revealed]
    for _ in range(40 if hidden else 0):
        a, b = rng.choice(hidden), rng.choice(hidden)
        one, other = replace(board[a], kind=board[b].kind), replace(board[b], kind=board[a].kind)
        if all(piece.kind.can_move or not piece.moved for piece in (one, other)):
            board[a], board[b] = one, other
    picks = list(game.picks)
    picks[1 - seat] = picks[1 - seat] and rng.choice(game.mode.elements)
    return replace(game, board=tuple(board), picks=tuple(picks), log=())
