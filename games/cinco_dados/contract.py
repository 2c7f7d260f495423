"""Cinco Dados as a session plays it: intents, moves and events.

A move is a roll or a box in `game.notation`, `lock PLACE` for a die that is locked or unlocked,
or `hint SEAT`.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cinco_dados import coach, computer
from games.cinco_dados.game import ROUNDS, Game, Move, Roll, Variant, notation, parse_move
from games.cinco_dados.rules import FACES, Box, Dice, IllegalMoveError, five_alike
from games.core.contract import TurnGame
from games.core.language import N_
from games.core.players import Player, Strength
from games.core.record import Record, Result, Setup
from games.core.thinking import Thinking, at_once

PRACTICE = " again"  # After a duplicate's luck: the same dice, for someone who has seen them.


@dataclass(frozen=True)
class Position:
    """Nothing is hidden, so this is each seat's view too."""

    game: Game
    locked: frozenset[int] = frozenset()
    hinted: frozenset[int] = frozenset()  # The seats that have had a hint.
    stage: int = 0
    luck: str = ""  # In a duplicate game, the seed of every die.


@dataclass(frozen=True)
class ToggleLock:
    TAG = "toggle-lock"
    place: int


@dataclass(frozen=True)
class RollDice:
    TAG = "roll-dice"


@dataclass(frozen=True)
class FillBox:
    TAG = "fill-box"
    box: Box


@dataclass(frozen=True)
class AskHint:
    TAG = "ask-hint"


@dataclass(frozen=True)
class EnterRoll:
    """Real dice, in any order."""

    TAG = "enter-roll"
    dice: Dice


Intent = EnterRoll | ToggleLock | RollDice | FillBox | AskHint


@dataclass(frozen=True)
class Locked:
    TAG = "locked"
    place: int
    locked: bool


@dataclass(frozen=True)
class Rolled:
    TAG = "rolled"
    dice: Dice
    places: tuple[int, ...]  # Of the dice that were thrown.


@dataclass(frozen=True)
class FiveAlike:
    TAG = "five-alike"
    extra_bonus: bool  # Whether scoring these dice will earn it.


@dataclass(frozen=True)
class Scored:
    TAG = "scored"
    seat: int
    box: Box
    points: int
    gain: int  # With any bonus.


@dataclass(frozen=True)
class Hinted:
    TAG = "hinted"
    seat: int


@dataclass(frozen=True)
class Revealed:
    """Everyone has scored, in a round that they played at once. The tuples are by seat."""

    TAG = "revealed"
    round: int
    dice: tuple[Dice, ...]
    scored: tuple[Scored, ...]


Event = Locked | Rolled | FiveAlike | Scored | Hinted | Revealed


def setup_for(players: Sequence[Player], variant: Variant = Variant.USUAL, luck: str = "") -> Setup:
    options = {"variant": "" if variant is Variant.USUAL else variant.value, "luck": luck}
    return Setup(tuple(players), {key: value for key, value in options.items() if value})


def variant_of(setup: Setup) -> Variant:
    return Variant(setup.options.get("variant", Variant.USUAL))


def rolls_and_boxes(record: Record) -> list[Move]:
    """Return its moves without the locks and the hints."""
    return [parse_move(move) for move in record.moves if " " not in move]


class DiceRules:
    def start(self, setup: Setup) -> Position:
        if not {player.computer for player in setup.players} <= {None, *Strength}:
            raise ValueError("no such computer player")
        luck = setup.options.get("luck", "").removesuffix(PRACTICE)
        rounds = int(setup.options.get("rounds", ROUNDS))
        return Position(Game.new(len(setup.players), variant_of(setup), rounds), luck=luck)

    def awaited(self, state: Position) -> Sequence[int]:
        return () if state.game.over else (state.game.seat,)

    def move_for(self, state: Position, seat: int, intent: Intent, chance: random.Random) -> str:
        if seat not in self.awaited(state):
            raise IllegalMoveError(N_("It is not your turn to do that"), "out-of-turn")
        is_real = state.game.variant is Variant.REAL
        if isinstance(intent, RollDice | ToggleLock if is_real else EnterRoll):
            raise IllegalMoveError(N_("That cannot be done now"), "wrong-dice")
        if isinstance(intent, EnterRoll):
            return notation(_entered(state.game, intent.dice))
        if isinstance(intent, RollDice) and state.game.variant is Variant.DUPLICATE:
            return notation(state.game.duplicate_throw(state.luck, state.locked))
        if isinstance(intent, RollDice):
            return notation(state.game.throw(chance, state.locked))
        if not state.game.dice:
            raise IllegalMoveError(N_("Roll the dice first"), "not-rolled")
        if isinstance(intent, FillBox):
            return notation(intent.box)
        return f"lock {intent.place}" if isinstance(intent, ToggleLock) else f"hint {seat}"

    def apply(self, state: Position, move: str) -> tuple[Position, Sequence[Event]]:
        match move.split():
            case ["lock", place]:
                return _toggle(state, int(place))
            case ["hint", seat]:
                return replace(state, hinted=state.hinted | {int(seat)}), [Hinted(int(seat))]
        parsed = parse_move(move)
        return _roll(state, parsed) if isinstance(parsed, Roll) else _fill(state, parsed)

    def view(self, state: Position, seat: int) -> Position:
        return state

    def turn_number(self, state: Position) -> int:
        return state.stage

    def result(self, state: Position) -> Result | None:
        game = state.game
        if not game.over:
            return None
        winners = tuple(seat for seat in range(len(game.cards)) if game.place(seat) == 1)
        return Result(winners, tuple(card.total for card in game.cards))


def _entered(game: Game, dice: Dice) -> Roll:
    """Return the roll for real dice, assuming that the best keep that fits them was made."""
    if len(dice) != 5 or not set(dice) <= set(FACES):
        raise IllegalMoveError("a roll is five dice", "no-roll")
    if not (game.dice and game.rolls_left):
        return Roll(dice)
    ranked = (each.choice for each in coach.advise(game.card, game.dice, game.rolls_left))
    keep = next(
        each for each in ranked if isinstance(each, tuple) and Counter(each) <= Counter(dice)
    )
    locked, thrown = coach.places_of(keep, game.dice), (Counter(dice) - Counter(keep)).elements()
    return Roll(tuple(game.dice[at] if at in locked else next(thrown) for at in range(5)), locked)


def _toggle(state: Position, place: int) -> tuple[Position, list[Event]]:
    if place not in range(len(state.game.dice)):
        raise IllegalMoveError(N_("There is no die there"), "no-die")
    locked = state.locked ^ {place}
    return replace(state, locked=locked), [Locked(place, place in locked)]


def _roll(state: Position, roll: Roll) -> tuple[Position, list[Event]]:
    game = state.game.after(roll)
    events: list[Event] = [Rolled(roll.dice, tuple(at for at in range(5) if at not in roll.locked))]
    if five_alike(roll.dice):
        events.append(FiveAlike(extra_bonus=bool(game.card.boxes[Box.FIVE_KIND])))
    return replace(state, game=game, locked=roll.locked, stage=state.stage + 1), events


def _fill(state: Position, box: Box) -> tuple[Position, list[Event]]:
    seat, game = state.game.seat, state.game.after(box)
    card = game.cards[seat]
    scored = Scored(seat, box, card.boxes[box] or 0, card.total - state.game.card.total)
    return replace(state, game=game, locked=frozenset(), stage=state.stage + 1), [scored]


def next_intent(position: Position, strength: Strength) -> Intent:
    """The next thing that a person would do: one lock, one roll or one box."""
    game, locked = position.game, position.locked
    choice = computer.choose(game, strength)
    if isinstance(choice, Box):
        return FillBox(choice)
    wrong = locked ^ coach.places_of(choice, game.dice, locked)
    return ToggleLock(min(wrong)) if wrong else RollDice()


def _think(position: Position, strength: str, rng: random.Random) -> Thinking[Intent]:
    return at_once(next_intent(position, Strength(strength)))


GAME = TurnGame[Position, Intent, Position, Event]("cinco-dados", DiceRules(), _think)
