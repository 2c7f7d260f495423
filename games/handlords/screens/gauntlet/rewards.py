"""After a win: what the rival's habit was, and the choice of a boon."""

from functools import partial

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import DUSK, GOLD, NIGHT, PALE, SILVER, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, Rect
from games.console.input.presses import Instruction
from games.console.widgets.menu import Button, arrows_or
from games.core.language import _
from games.handlords.gauntlet.boons import BOONS
from games.handlords.gauntlet.effects import Boon
from games.handlords.gauntlet.habits import HABITS
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.playing import Choosing, Playing

LESSON = Rect(3, 19, 314, 38)
LESSON_FRAMES = 6 * FPS  # A boss has two habits, which are shown by turns.
CARDS = Rect(3, 58, 104, 94).side_by_side(3, gap=1)


class BoonChoice(Choosing):
    def __init__(self, playing: Playing) -> None:
        self.offers = [BOONS[key] for key in playing.run.offers()]
        cards = [
            Button(f"boon-{at}", "", partial(self._take, at), _(boon.note), final=True)
            for at, boon in enumerate(self.offers)
        ]
        super().__init__(playing, cards, CARDS)
        self.console.guard.note_end_of_fight()

    def _take(self, at: int) -> None:
        self.playing.send(f"take {at}")
        self.console.audio.effect("boon")
        self.playing.go_on()

    def draw(self) -> None:
        super().draw()
        self._draw_lesson()
        for at, (boon, card) in enumerate(zip(self.offers, CARDS, strict=True)):
            is_selected = self.menu.selected == f"boon-{at}" and not self.console.guard.is_mashing
            self._draw_card(boon, card, is_selected=is_selected)

    def _draw_lesson(self) -> None:
        route = self.run.fought[-1].route
        habit = HABITS[route.habits[self.age // LESSON_FRAMES % len(route.habits)]]
        paint.panel(LESSON, GOLD.dark)
        face, icon, words = LESSON.inset(2).columns(48, 22, REST)
        with paint.clipped(face):
            portrait.draw(route.rival, face.moved(0, -2), look.ramp_of(route.rival), "beaten")
        look.draw_icon(habit, icon.center)
        title, sentence = words.inset(2, 1).rows(12, REST)
        line = _("{name}'s habit: {habit}", name=route.rival.title(), habit=_(habit.name))
        text.left(line, title, YELLOW)
        text.paragraph(_(habit.sentence), sentence.moved(0, 1), PALE)

    def _draw_card(self, boon: Boon, card: Rect, *, is_selected: bool) -> None:
        paint.panel(card, YELLOW if is_selected else SLATE, DUSK if is_selected else NIGHT)
        icon, name, sentence = card.inset(4, 2).rows(29, 11, REST)
        bob = self.decor_frame // 4 % 2 if is_selected else 0
        sprites.draw_enlarged(
            f"boon-{boon.key}", icon.moved(0, 1 - bob).center, SILVER, mirrored=False
        )
        text.center(_(boon.name), name, look.FAMILIES[boon.family][1])
        text.paragraph(_(boon.sentence), sentence, WHITE if is_selected else PALE, centered=True)

    def instruction(self) -> Instruction:
        if self.console.guard.is_mashing:
            return Instruction(_("Hands off for a moment…"), _("One moment…"))
        about = self.menu.about or _("You won. Take a boon, for the rest of the run.")
        return arrows_or(_("Tap a boon to take it")).with_line_above(about)
