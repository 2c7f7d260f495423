"""The ladder: each rival waits for the one before to be beaten."""

from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import PALE, PLAYERS, SLATE, STEEL, YELLOW
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.input.presses import Instruction
from games.console.scene import Scene
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import N_, _
from games.play.ending import Ending, Farewell
from games.play.listing import Services
from games.rps_battle import ladder
from games.rps_battle.choice import Choice
from games.rps_battle.progress import PROGRESS
from games.rps_battle.screens import board, words

IN_A_ROW = 4
# It is climbed from the bottom left.
CARDS = [card for y in (100, 28) for card in centered(y, SCREEN.w, 69).cells(IN_A_ROW, 72, gap=4)]
LAST_WORDS = {
    "Bolt": N_("I lost? Oh, good. I thought I was lost."),
    "Jinx": N_("That was not a bluff. Well, it was."),
    "Shelly": N_("I was so comfortable in that corner."),
    "Pokey": N_("I found out what every piece was. Too late."),
    "Dash": N_("Perhaps I should have looked back once."),
    "Gizmo": N_("I do not talk to strangers. One took my King."),
    "Iris": N_("I read you like a book, and missed the twist."),
    "Oracle": N_("I foresaw this. I had hoped to be wrong."),
}


def ladder_ending(console: Console) -> Scene:
    return Ending(
        console,
        partial(board.backdrop, 0),
        _("Top of the ladder!"),
        [Farewell(name, PLAYERS[1], _(LAST_WORDS[name])) for name in ladder.NAMES.values()],
        _("Eight rivals, eight Kings, and no help. The crown is yours."),
        [Button("menu", _("Menu"), console.pop, _("Five more modes wait under New game."))],
    )


class LadderScreen(MenuScreen):
    reopens = True

    def __init__(self, services: Services, challenge: Callable[[Choice], None]) -> None:
        self.results, self.challenge = services.results, challenge
        buttons = [
            Button(key, name, partial(self._choose, key), final=True)
            for key, name in ladder.NAMES.items()
        ]
        super().__init__(services.console, Menu(services.console, buttons, CARDS))
        self.resume()

    def resume(self) -> None:
        totals = self.results.totals(PROGRESS)
        self.beaten = [key for key in ladder.RUNGS if totals.has_beaten(key)]
        reached = ladder.RUNGS.index(self.beaten[-1]) + 1 if self.beaten else 0
        self.open = ladder.RUNGS[: reached + 1]
        self.menu.selected = self.open[-1]

    def _choose(self, key: str) -> None:
        if key in self.open:
            self.challenge(Choice(ladder.MODE, key))
        else:
            self.console.complain(_("Beat {name} first", name=ladder.NAMES[self.open[-1]]))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_("Ladder"), TITLE)
        for number, (rival, card) in enumerate(self.menu, 1):
            is_selected, is_beaten = rival.id == self.menu.selected, rival.id in self.beaten
            face, name = card.inset(3).rows(52, REST)
            paint.panel(card, YELLOW if is_selected else SLATE)
            mood: portrait.Mood = "smug" if is_selected else "calm"
            portrait.draw(rival.label, face, PLAYERS[1], "beaten" if is_beaten else mood)
            if rival.id not in self.open:
                paint.dim(face)
            text.center(rival.label, name, YELLOW if is_selected else PALE)
            text.left(str(number), face.inset(1).first_row(9), STEEL)
            if is_beaten:
                sprites.draw("crown", name.x + 1, name.y + 1)

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a rival to play"))
        return how.with_line_above(words.about(self.menu.selected))
