"""The rules of a game in which all play each round together, on the same luck.

Each seat plays its turn by the usual rules, on its own copy of the game. When the last has scored,
the copies are joined. A move is a seat and a usual move, such as `2:1[6]3[6]2`.
"""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cinco_dados.contract import GAME, Event, Intent, Position, Revealed, RollDice, Scored
from games.cinco_dados.game import Game, notation
from games.cinco_dados.rules import Dice, IllegalMoveError
from games.core.contract import NO_SEAT, TurnGame
from games.core.language import N_
from games.core.record import Result, Setup

LUCK = "luck"  # The set-up's option that seeds every die. Only the server has it.

RoundMoves = tuple[tuple[str, ...], ...]  # By seat.


@dataclass(frozen=True)
class Turn:
    """One seat's part of the round under way."""

    position: Position  # All that the seat may know. It stays that seat's turn there.
    moves: tuple[str, ...] = ()
    final_dice: Dice = ()
    scored: Scored | None = None


@dataclass(frozen=True)
class AtOnce:
    game: Game  # As it stood when this round began.
    turns: tuple[Turn, ...]
    luck: str = ""
    finished: tuple[RoundMoves, ...] = ()

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats that have yet to score in this round."""
        if self.game.over:
            return ()
        return tuple(seat for seat, turn in enumerate(self.turns) if not turn.scored)


def has_scored(view: Position) -> bool:
    """Return whether the seat whose view this is has finished the round."""
    return not (view.game.dice or view.game.rolls_left)


def play(state: AtOnce, seat: int, move: str) -> tuple[AtOnce, Sequence[Event], Revealed | None]:
    """Return the next state, the events that only `seat` may know, and any reveal to all."""
    _require_playing(state, seat)
    turn = state.turns[seat]
    before = turn.position.game
    position, events = GAME.rules.apply(turn.position, move)
    turn = Turn(position, (*turn.moves, move))
    if isinstance(scored := events[0], Scored):
        waiting = replace(before, cards=position.game.cards, dice=(), rolls_left=0)
        turn = Turn(replace(position, game=waiting), turn.moves, before.dice, scored)
    state = replace(state, turns=(*state.turns[:seat], turn, *state.turns[seat + 1 :]))
    if state.playing:
        return state, events, None
    dice = tuple(each.final_dice for each in state.turns)
    scores = tuple(each.scored for each in state.turns if each.scored)
    return _next_round(state), events, Revealed(state.game.round, dice, scores)


def _require_playing(state: AtOnce, seat: int) -> None:
    if seat not in state.playing:
        raise IllegalMoveError(N_("It is not your turn to do that"), "out-of-turn")


def _next_round(state: AtOnce) -> AtOnce:
    cards = tuple(turn.position.game.cards[seat] for seat, turn in enumerate(state.turns))
    game = replace(state.game, cards=cards, turns_played=state.game.turns_played + len(cards))
    turns = _begin_turns(game, [turn.position for turn in state.turns])
    moves = tuple(turn.moves for turn in state.turns)
    return AtOnce(game, turns, state.luck, (*state.finished, moves))


def _begin_turns(game: Game, positions: Sequence[Position]) -> tuple[Turn, ...]:
    def copy_for(seat: int) -> Game:
        return game if game.over else replace(game, turns_played=game.turns_played + seat)

    return tuple(Turn(replace(each, game=copy_for(seat))) for seat, each in enumerate(positions))


class AtOnceRules:
    def start(self, setup: Setup) -> AtOnce:
        if "variant" in setup.options:
            raise ValueError("only the usual game can be played at once")
        usual = GAME.rules.start(setup)
        turns = _begin_turns(usual.game, [Position(usual.game)] * len(setup.players))
        return AtOnce(usual.game, turns, usual.luck)

    def awaited(self, state: AtOnce) -> Sequence[int]:
        return state.playing

    def move_for(self, state: AtOnce, seat: int, intent: Intent, chance: random.Random) -> str:
        _require_playing(state, seat)
        position = state.turns[seat].position
        if isinstance(intent, RollDice):
            move = notation(position.game.duplicate_throw(state.luck, position.locked))
        else:
            move = GAME.rules.move_for(position, seat, intent, chance)
        return f"{seat}:{move}"

    def apply(self, state: AtOnce, move: str) -> tuple[AtOnce, Sequence[Event]]:
        seat, _colon, usual_move = move.partition(":")
        state, _secret_events, revealed = play(state, int(seat), usual_move)
        return state, [revealed] if revealed else []

    def view(self, state: AtOnce, seat: int) -> Position:
        return Position(state.game) if seat == NO_SEAT else state.turns[seat].position

    def turn_number(self, state: AtOnce) -> int:
        return sum(turn.position.stage for turn in state.turns)

    def result(self, state: AtOnce) -> Result | None:
        return GAME.rules.result(Position(state.game))


AT_ONCE_GAME = TurnGame[AtOnce, Intent, Position, Event](GAME.key, AtOnceRules(), GAME.think)
