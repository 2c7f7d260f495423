"""Each person in a skirmish chooses a key or a pad by pressing it."""

from collections.abc import Callable, Hashable, Sequence

from games.console import paint, scenery, sprites, text
from games.console.colors import GOLD, MIST, PALE, SILVER, YELLOW, Ramp
from games.console.console import Console
from games.console.geometry import CENTER, centered
from games.console.input import Action, Instruction, Press
from games.console.scene import Scene

CARD_WIDTH = 72


class Claim(Scene):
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

    def is_safe(self, press: Press) -> bool:
        # The next person may well press at once, and a button cannot be claimed twice.
        return bool(self.claimed) and not (press.leaves or press.held)

    def offer(self) -> Hashable:
        return None

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.at:
            return press.action is Action.POINT
        elif not press.button:
            self.console.complain("Choose another key, or press A on a pad")
        elif press.button in self.claimed:
            self.console.complain(f"P{self.claimed.index(press.button) + 1} has that one")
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
        scenery.wallpaper("wallpaper", SILVER, self.console.frame)
        text.heading("Choose your buttons", CENTER, 14)
        row = centered(44, len(self.ramps) * (CARD_WIDTH + 4) - 4, 104)
        cards = row._replace(w=CARD_WIDTH).side_by_side(len(self.ramps), gap=4)
        for person, (ramp, card) in enumerate(zip(self.ramps, cards, strict=True)):
            x, is_next = card.center[0], person == len(self.claimed)
            paint.panel(card, GOLD.light if is_next else ramp.dark)
            text.center(f"P{person + 1}", x, card.y + 9, ramp.light)
            hand = "big-paper" if person < len(self.claimed) else "big-rock"
            bob = self.sway // 4 % 2 if is_next else 0
            sprites.draw_centered(hand, (x, card.y + 48 - 2 * bob), ramp)
            if person < len(self.claimed):
                text.center(self.claimed[person], x, card.y + 84, PALE)
            elif is_next:
                text.center("Press now", x, card.y + 84, YELLOW)
            else:
                text.center(self.before[person], x, card.y + 84, MIST)

    def instruction(self) -> Instruction:
        asking = f"P{len(self.claimed) + 1}: press the key that you want, or A on your pad.\n"
        return Instruction("{back} keeps the old ones", "Fingers need no choosing").after(asking)
