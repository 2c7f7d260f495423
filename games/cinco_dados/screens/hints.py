"""A hint in words: what to do, what it aims for, and what the next best move would cost."""

from collections.abc import Iterable

from games.cinco_dados import aim, coach
from games.cinco_dados.contract import Position
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import look
from games.core.language import _, ngettext


def _faces(dice: Iterable[int]) -> str:
    return " ".join(map(str, sorted(dice)))


def in_a_few_words(choice: coach.Choice) -> str:
    if isinstance(choice, Box):
        return look.label(choice)
    return _("Keep {dice}", dice=_faces(choice)) if choice else _("Roll all five")


class Hint:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.best, *self._others = coach.advise(game.card, game.dice, game.rolls_left)
        self.choice = self.best.choice
        expected = _("Expected final {total}", total=round(self.best.expected_final, 1))
        self.plate = (*self._aim(), expected)

    def _points_in(self, box: Box) -> int:
        return self.game.card.written(box, self.game.dice).boxes[box] or 0

    def _aim(self) -> tuple[str, str]:
        if isinstance(self.choice, Box):
            points = self._points_in(self.choice)
            return look.label(self.choice), ngettext(
                "{count} point now", "{count} points now", points
            )
        aimed = aim.aim_of(self.game.card, self.choice, self.game.rolls_left)
        if aimed is None:
            return in_a_few_words(self.choice), ""
        chance = _("{chance}% to end there", chance=round(100 * aimed.chance, 1))
        return _("Aim: {box}", box=look.label(aimed.box)), chance

    def places(self, position: Position) -> frozenset[int]:
        """Return the places of the dice that this hint keeps."""
        if isinstance(self.choice, Box):
            return frozenset()
        return coach.places_of(self.choice, self.game.dice, position.locked)

    def what_to_do(self, position: Position) -> str:
        """Return the hint as a sentence, or "" if all that is left is to roll."""
        if isinstance(self.choice, Box):
            box = look.label(self.choice)
            if self._points_in(self.choice):
                return _("Score it in {box}.", box=box)
            return _("Take a zero in {box}.", box=box)
        dice, places = self.game.dice, self.places(position)
        lock, unlock = (
            _faces(dice[at] for at in each)
            for each in (places - position.locked, position.locked - places)
        )
        if lock and unlock:
            return _("Unlock {unlock}, and lock {lock}.", unlock=unlock, lock=lock)
        if lock or unlock:
            return _("Lock {dice}.", dice=lock) if lock else _("Unlock {dice}.", dice=unlock)
        return ""

    def extra_bonus(self) -> str:
        """Return a reminder of the 100 extra points if this move wins or chases them, else ""."""
        kept = self.game.dice if isinstance(self.choice, Box) else self.choice
        if not (self.game.card.boxes[Box.FIVE_KIND] and len(set(kept)) == 1):
            return ""
        return _("Another five alike earns 100 extra points.")

    def runner_up(self) -> str:
        if not self._others:
            return _("There is no other move.")
        second = self._others[0]
        cost = round(self.best.expected_final - second.expected_final, 1)
        move = in_a_few_words(second.choice)
        if cost <= 0:
            return _("About as good: {move}.", move=move)
        return _("Next best: {move}, for {cost} points less.", move=move, cost=cost)
