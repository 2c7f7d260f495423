"""Drills, played on the table: lock dice and roll, or fill a box, and the coach says how it did."""

import random
from collections import deque
from collections.abc import Sequence
from functools import partial

from games.cinco_dados import coach, drills
from games.cinco_dados.contract import GAME, AskHint, Event, FillBox, Intent, Position, RollDice
from games.cinco_dados.drills import Question
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens.hints import Hint, in_a_few_words
from games.cinco_dados.screens.play import DiceScreen
from games.console.input.presses import Instruction
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button
from games.core.language import _
from games.core.players import Player
from games.core.session import Update
from games.core.thinking import Thinking, in_frames
from games.play.listing import Services

MOST_NAMES_OFFERED = 5


def begin(services: Services, name: str | None) -> None:
    """Open a person's drills, or for None the starter set, which begins again once it is done."""
    results = services.results

    def load() -> Thinking[Scene | None]:
        if name is None and not results.totals(PROGRESS).starter.questions:
            questions = yield from in_frames(drills.starter_set())
            drills.note_starter_set(results, questions)
        waiting = results.totals(PROGRESS).drills_of(name).questions
        return Drill(services, name, waiting) if waiting else None

    open_when_loaded(services.console, load())


def ask_whose(services: Services) -> None:
    """Begin the drills of whoever has some, or else the starter set."""
    careers = services.results.totals(PROGRESS).careers
    waiting = [name for name in reversed(careers) if careers[name].waiting]
    if not waiting:
        begin(services, None)
        return
    buttons = [
        *(
            Button(f"name-{name}", name, partial(begin, services, name))
            for name in waiting[:MOST_NAMES_OFFERED]
        ),
        Button("starter-set", _("The starter set"), partial(begin, services, None)),
        Button("cancel", _("Cancel"), dialogs.do_nothing),
    ]
    services.console.push(
        dialogs.Dialog(services.console, _("Whose drills?"), "", buttons, "cancel")
    )


class _Locks:
    """A `Session` in which dice can be locked, and nothing else happens."""

    seats = (0,)

    def __init__(self, position: Position) -> None:
        self._position = position
        self._updates = deque([Update[Position, Event](position)])

    def poll(self) -> None:
        """Nobody else plays."""

    def receive(self, seat: int) -> Update[Position, Event] | None:
        return self._updates.popleft() if self._updates else None

    def send(self, seat: int, intent: Intent) -> None:
        move = GAME.rules.move_for(self._position, seat, intent, random.Random())
        self._position, events = GAME.rules.apply(self._position, move)
        self._updates.append(Update(self._position, events))


class Drill(DiceScreen):
    offers_hints = False
    corner_icon = "back"

    def __init__(self, services: Services, name: str | None, questions: Sequence[Question]) -> None:
        self.services, self.name, self.question, self.left = (
            services,
            name,
            questions[0],
            len(questions),
        )
        player = Player(name or _("You"))
        super().__init__(services.console, _Locks(Position(self.question.game)), [player])

    def open_menu(self) -> None:
        self.console.back()

    def send(self, intent: Intent) -> None:
        dice = self.position.game.dice
        if isinstance(intent, FillBox):
            self._judge(intent.box)
        elif isinstance(intent, RollDice):
            self._judge(tuple(sorted(dice[at] for at in self.position.locked)))
        elif isinstance(intent, AskHint):
            self.console.complain(_("Answer first. Then the coach will explain"))
        else:
            super().send(intent)

    def _judge(self, answer: coach.Choice) -> None:
        best, cost = self.question.judge(answer)
        is_right = cost <= drills.GOOD_ENOUGH
        results = self.services.results
        drills.note_answer(results, self.name, self.question, is_right=is_right)
        questions = results.totals(PROGRESS).drills_of(self.name).questions
        hint = Hint(self.question.game)
        aim, chance, _expected = hint.plate
        lines = [_("Best: {move}", move=in_a_few_words(best)), f"{aim}, {chance}"]
        if at_stake := hint.extra_bonus():
            lines.append(at_stake)
        if not is_right:
            lines.append(_("Yours gives up {cost} points. It will come back.", cost=round(cost, 1)))
        buttons = [Button("stop", _("Stop for now"), self.console.pop, final=True)]
        if questions:
            buttons.insert(
                0, Button("next", _("Next question"), partial(self._go_on, questions), final=True)
            )
        else:
            lines.append(_("That was the last one."))
            buttons = [Button("stop", _("Done"), self.console.pop, final=True)]
        self.console.audio.effect("big-score" if is_right else "zero")
        title = _("Right!") if is_right else _("Not the best")
        self.console.push(dialogs.Dialog(self.console, title, "\n".join(lines), buttons, "stop"))

    def _go_on(self, questions: Sequence[Question]) -> None:
        self.console.replace(Drill(self.services, self.name, questions))

    def instruction(self) -> Instruction:
        if self.cursor.confirming_zero:
            return super().instruction()
        how = Instruction(
            _("Lock dice and roll, or cross to the card with ↑/↓"),
            _("Lock dice and roll, or tap a box twice"),
        )
        if not self.position.game.rolls_left:
            how = Instruction(_("Choose with ↑/↓ and confirm with {confirm}"), _("Tap a box twice"))
        return how.with_line_above(
            _("What is the best move here? Questions left: {count}", count=self.left)
        )
