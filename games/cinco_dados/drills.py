"""Drills: a decision from a game, put as a question until it is answered well."""

import random
import re
from dataclasses import dataclass

from games.cinco_dados import coach, computer
from games.cinco_dados.contract import GAME
from games.cinco_dados.game import Game, Move, Variant
from games.cinco_dados.review import Mistake, reviewing
from games.cinco_dados.rules import Box, Card
from games.core.players import Player, Strength
from games.core.record import Setup
from games.core.thinking import Thinking
from games.progress.results import Results

WORTH_ASKING = 1.0  # Points given up.
GOOD_ENOUGH = 0.25
STARTER_GAMES, STARTER_QUESTIONS = 4, 10


@dataclass(frozen=True)
class Question:
    """A card, the dice and the rolls left. The card is its boxes, with `-` for an open one."""

    card: str
    dice: str
    rolls_left: int

    def __post_init__(self) -> None:
        if not re.fullmatch(r"((-|[0-4]?[0-9]|50) ){12}(-|[0-4]?[0-9]|50)", self.card):
            raise ValueError("no such card")
        if not (re.fullmatch("[1-6]{5}", self.dice) and self.rolls_left in (0, 1, 2)):
            raise ValueError("no such roll")
        if "-" not in self.card:
            raise ValueError("no box is open")

    @classmethod
    def about(cls, mistake: Mistake) -> "Question":
        card = " ".join("-" if each is None else str(each) for each in mistake.card.boxes)
        return cls(card, "".join(map(str, mistake.dice)), mistake.rolls_left)

    @classmethod
    def from_text(cls, text: str) -> "Question":
        card, dice, rolls_left = text.split("|")
        return cls(card, dice, int(rolls_left))

    @property
    def text(self) -> str:
        return f"{self.card}|{self.dice}|{self.rolls_left}"

    @property
    def game(self) -> Game:
        boxes = tuple(None if each == "-" else int(each) for each in self.card.split())
        turns_played = sum(each is not None for each in boxes)
        return Game((Card(boxes),), turns_played, tuple(map(int, self.dice)), self.rolls_left)

    def judge(self, answer: coach.Choice) -> tuple[coach.Choice, float]:
        """The best move, and what the answer gives up against it."""
        game = self.game
        ranked = coach.advise(game.card, game.dice, game.rolls_left)
        value = next(each.expected_final for each in ranked if each.choice == answer)
        return ranked[0].choice, max(ranked[0].expected_final - value, 0)


def starter_set() -> Thinking[tuple[Question, ...]]:
    """The decisions that the solver finds costliest in a few games that the Easy computer plays."""
    mistakes: list[Mistake] = []
    for seed in range(STARTER_GAMES):
        rng, game, moves = random.Random(f"starter {seed}"), Game.new(1), list[Move]()
        while not game.over:
            choice = computer.choose(game, Strength.EASY)
            if isinstance(choice, Box):
                moves.append(choice)
            else:
                moves.append(game.throw(rng, coach.places_of(choice, game.dice)))
            game = game.after(moves[-1])
        yield
        mistakes += (yield from reviewing(1, moves, 0, Variant.USUAL)).costliest
    worst = sorted(mistakes, key=lambda mistake: -mistake.cost)[:STARTER_QUESTIONS]
    return tuple(Question.about(each) for each in sorted(worst, key=lambda each: each.round))


def note_starter_set(results: Results, questions: tuple[Question, ...]) -> None:
    results.note(GAME.key, "starter", {"questions": ";".join(each.text for each in questions)})


def note_answer(results: Results, name: str | None, question: Question, *, is_right: bool) -> None:
    """Save an answer to a drill. `name` is None for the starter set."""
    facts = {"question": question.text} | ({"right": "yes"} if is_right else {})
    results.note(GAME.key, "answer", facts, Setup((Player(name),) if name else ()))
