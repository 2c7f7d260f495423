"""The rules: a game and a move give the next game, or a refusal."""

from dataclasses import dataclass, replace
from enum import StrEnum

from games.core.language import N_
from games.rps_battle.events import (
    Began,
    DrawDeclined,
    Event,
    Fought,
    GameEnded,
    Moved,
    PicksShown,
    Reason,
    Skipped,
)
from games.rps_battle.moves import Arrange, IllegalMoveError, Move, Pick, Say, Step
from games.rps_battle.pieces import Kind, Mode, Piece

QUIET_LIMIT = 60


class Phase(StrEnum):
    SET_UP = "set-up"
    PLAY = "play"
    TIE_BREAKER = "tie-breaker"
    OVER = "over"


@dataclass(frozen=True)
class Game:
    """The whole truth. Players get only `view.view_of` it."""

    mode: Mode
    board: tuple[Piece | None, ...]
    first: int  # What the coin gave.
    turn: int
    phase: Phase = Phase.SET_UP
    tie: Fought | None = None
    picks: tuple[Kind | None, ...] = (None, None)
    quiet_moves: int = 0
    lost: tuple[Piece, ...] = ()
    draw_offered_by: int | None = None
    result: GameEnded | None = None
    events: tuple[Event, ...] = ()
    log: tuple[tuple[int, Move], ...] = ()

    @classmethod
    def new(cls, mode: Mode, first: int) -> "Game":
        return cls(mode, (None,) * len(mode.squares), first, turn=first)

    def squares_of(self, seat: int) -> list[int]:
        return [at for at, piece in enumerate(self.board) if piece and piece.owner == seat]

    def piece_at(self, square: int) -> Piece:
        piece = self.board[square]
        if piece is None:
            raise IllegalMoveError(N_("There is no piece there"), "no-piece")
        return piece

    def steps(self, seat: int) -> list[Step]:
        own = {at: piece for at, piece in enumerate(self.board) if piece and piece.owner == seat}
        neighbours = self.mode.neighbours
        return [
            Step(origin, target)
            for origin, piece in own.items()
            for target in neighbours[origin]
            if target not in own and piece.kind.can_move
        ]

    def awaits(self, seat: int) -> bool:
        """Whether the game needs a set-up, a step or a pick from this seat."""
        if self.phase is Phase.SET_UP:
            return not self.squares_of(seat)
        if self.phase is Phase.TIE_BREAKER:
            return self.picks[seat] is None
        return self.phase is Phase.PLAY and self.turn == seat

    def after(self, seat: int, move: Move) -> "Game":
        if self.phase is Phase.OVER:
            raise IllegalMoveError(N_("The game is over"), "game-over")
        game = replace(self, log=(*self.log, (seat, move)))
        if isinstance(move, Say):
            return _say(game, seat, move)
        phase = {Arrange: Phase.SET_UP, Step: Phase.PLAY, Pick: Phase.TIE_BREAKER}[type(move)]
        if self.phase is not phase or not self.awaits(seat):
            raise IllegalMoveError(N_("It is not your turn to do that"), "out-of-turn")
        if isinstance(move, Arrange):
            return _arrange(game, seat, move.kinds)
        return _step(game, move) if isinstance(move, Step) else _pick(game, seat, move.kind)

    def called_off(self, at_fault: set[int], reason: Reason) -> "Game":
        """Return the game as a server ends it: the seat at fault loses, or if both are, a draw."""
        return _end(self, min({0, 1} - at_fault, default=None), reason)


def _report(game: Game, event: Event) -> Game:
    return replace(game, events=(*game.events, event))


def _place(game: Game, changes: dict[int, Piece | None]) -> Game:
    board = list(game.board)
    for at, piece in changes.items():
        board[at] = piece
    return replace(game, board=tuple(board))


def _end(game: Game, winner: int | None, reason: Reason) -> Game:
    result = GameEnded(winner, reason)
    ended = replace(game, phase=Phase.OVER, result=result, tie=None, draw_offered_by=None)
    return _report(ended, result)


def _say(game: Game, seat: int, said: Say) -> Game:
    if said is Say.RESIGN:
        return _end(game, 1 - seat, Reason.RESIGNED)
    if said is Say.OFFER_DRAW:
        if game.phase is not Phase.PLAY or game.draw_offered_by is not None:
            raise IllegalMoveError(N_("A draw cannot be offered now"), "cannot-offer")
        return replace(game, draw_offered_by=seat)
    if game.draw_offered_by != 1 - seat:
        raise IllegalMoveError(N_("No draw has been offered"), "no-offer")
    if said is Say.ACCEPT_DRAW:
        return _end(game, None, Reason.AGREED)
    return _report(replace(game, draw_offered_by=None), DrawDeclined(seat))


def _arrange(game: Game, seat: int, kinds: tuple[Kind, ...]) -> Game:
    if sorted(kinds) != sorted(game.mode.army):
        raise IllegalMoveError(N_("That is not this mode's army"), "wrong-army")
    pieces = (Piece(seat, kind) for kind in kinds)
    game = _place(game, dict(zip(game.mode.home(seat), pieces, strict=True)))
    if game.awaits(1 - seat):
        return game
    board = tuple(piece and replace(piece, revealed=game.mode.clear_day) for piece in game.board)
    return _report(replace(game, board=board, phase=Phase.PLAY), Began(game.first))


def _step(game: Game, step: Step) -> Game:
    seat, origin, target = game.turn, step.origin, step.target
    if step not in game.steps(seat):
        raise IllegalMoveError(
            N_("A piece moves one square, to an empty square or an enemy"), "wrong-step"
        )
    if game.board[target]:
        return _fight(replace(game, quiet_moves=0, draw_offered_by=None), origin, target)
    game = _place(game, {origin: None, target: replace(game.piece_at(origin), moved=True)})
    game = replace(game, quiet_moves=game.quiet_moves + 1, draw_offered_by=None)
    return _pass_turn(_report(game, Moved(seat, origin, target)), 1 - seat)


def _fight(game: Game, origin: int, target: int, *, showdown: bool = False) -> Game:
    attacker = replace(game.piece_at(origin), revealed=True, moved=True)
    defender = replace(game.piece_at(target), revealed=True)
    winner = None
    if attacker.kind is not defender.kind:
        takes = defender.kind is Kind.KING or attacker.kind.beats(defender.kind)
        winner = attacker.owner if takes else defender.owner
    fight = Fought(attacker.owner, origin, target, attacker.kind, defender.kind, winner, showdown)
    game = _report(_place(game, {origin: attacker, target: defender}), fight)
    if winner is None:
        return replace(game, phase=Phase.TIE_BREAKER, tie=fight)
    return _settle(game, fight, winner)


def _pick(game: Game, seat: int, kind: Kind) -> Game:
    if kind not in game.mode.elements:
        raise IllegalMoveError(f"{kind.label} cannot be picked", "wrong-pick")
    first, second = (kind, game.picks[1]) if seat == 0 else (game.picks[0], kind)
    if first is None or second is None:
        return replace(game, picks=(first, second))
    winner = None
    if first is not second:
        winner = 0 if first.beats(second) else 1
    game = _report(replace(game, picks=(None, None)), PicksShown((first, second), winner))
    if winner is None or game.tie is None:
        return game
    return _settle(game, game.tie, winner, becomes=(first, second)[winner])


def _settle(game: Game, fight: Fought, winner: int, becomes: Kind | None = None) -> Game:
    survivor, loser = game.piece_at(fight.origin), game.piece_at(fight.target)
    if winner != fight.seat:
        survivor, loser = loser, survivor
    survivor = replace(survivor, kind=becomes or survivor.kind)
    game = _place(game, {fight.origin: None, fight.target: survivor})
    game = replace(game, phase=Phase.PLAY, tie=None, lost=(*game.lost, loser))
    if loser.kind is Kind.KING:
        return _end(game, winner, Reason.KING_TAKEN)
    if game.mode.onslaught:
        ours, theirs = game.squares_of(winner), game.squares_of(loser.owner)
        if not theirs:
            return _end(game, winner, Reason.SHOWDOWN if fight.showdown else Reason.NO_PIECES)
        if len(ours) == len(theirs) == 1:
            return _fight(game, ours[0], theirs[0], showdown=True)
    return _pass_turn(game, 1 - fight.seat)


def _pass_turn(game: Game, seat: int) -> Game:
    if game.quiet_moves >= QUIET_LIMIT:
        return _end(game, None, Reason.NO_FIGHTS)
    if game.steps(seat):
        return replace(game, turn=seat)
    if game.steps(1 - seat):
        return _report(replace(game, turn=1 - seat), Skipped(seat))
    return _end(game, None, Reason.NO_MOVES)
