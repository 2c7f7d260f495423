"""Each person in a skirmish chooses a key or a pad by pressing it."""

from collections.abc import Callable, Sequence

from games.console.console import Console
from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import GOLD, MIST, PALE, YELLOW, Ramp
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.input.presses import Action, Instruction, Press, button_label
from games.console.screen import Screen
from games.core.language import _

CARDS, CARD_WIDTH = centered(44, SCREEN.w, 104), 72


class Claim(Screen):
    def __init__(
        self,
        console: Console,
        ramps: Sequence[Ramp],
        before: Sequence[str],
        done: Callable[[tuple[str, ...]], None],
    ) -> None:
        super().__init__(console)
        self.ramps, self.before, self.done = ramps, before, done
        self.claimed: list[str] = []

    def is_final(self, press: Press) -> bool:
        return press.held or not (self.claimed or press.leaves)

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.at:
            return press.action is Action.POINT
        elif not press.button:
            self.console.complain(_("Choose another key, or press A on a pad"))
        elif press.button in self.claimed:
            self.console.complain(
                _("P{number} has that one", number=self.claimed.index(press.button) + 1)
            )
        else:
            self._claim(press.button)
        return True

    def _claim(self, button: str) -> None:
        self.console.audio.effect("lock")
        self.claimed.append(button)
        if len(self.claimed) == len(self.ramps):
            self.console.pop()
            self.done(tuple(self.claimed))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Choose your buttons"), TITLE.moved(0, 7))
        for person, card in enumerate(CARDS.cells(len(self.ramps), CARD_WIDTH, gap=4)):
            ramp, is_next = self.ramps[person], person == len(self.claimed)
            paint.panel(card, GOLD.light if is_next else ramp.dark)
            name, hand, line = card.inset(3).rows(18, 56, REST)
            text.center(_("P{number}", number=person + 1), name, ramp.light)
            if person < len(self.claimed):
                sprites.draw_centered("big-paper", hand.center, ramp)
                text.center(button_label(self.claimed[person]), line, PALE)
            elif is_next:
                bob = 2 * (self.decor_frame // 4 % 2)
                sprites.draw_centered("big-rock", hand.moved(0, -bob).center, ramp)
                text.center(_("Press now"), line, YELLOW)
            else:
                sprites.draw_centered("big-rock", hand.center, ramp)
                text.center(button_label(self.before[person]), line, MIST)

    def instruction(self) -> Instruction:
        how = Instruction(_("{back} keeps the old ones"), _("Fingers need no choosing"))
        number = len(self.claimed) + 1
        return how.with_line_above(
            _("P{number}: press the key that you want, or A on your pad.", number=number)
        )
