"""Choosing a campaign level to practise."""

from collections.abc import Callable
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, portrait, scenery, sprites, text
from games.console.drawing.colors import GOLD, PALE, SILVER, STEEL
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.handlords.campaign import LEVELS, Level
from games.handlords.screens.colors import RAMPS

CARDS = centered(46, SCREEN.w, 96).cells(len(LEVELS), 60)


class Practice(MenuScreen):
    tune = "handlords-ready"
    safe_to_leave = True

    def __init__(self, console: Console, reached: int, begin: Callable[[Level], None]) -> None:
        super().__init__(console, Menu(console))
        self.reached, self.begin = reached, begin
        self.menu.replace_controls([self._button(level) for level in LEVELS], CARDS)
        self.menu.selected = f"level-{reached}"

    def _button(self, level: Level) -> Button:
        key, label = f"level-{level.number}", _("Level {number}", number=level.number)
        if level.number > self.reached:
            refuse = partial(self.console.complain, _("Reach it in the campaign first"))
            return Button(key, label, refuse, _("Not reached yet."))
        about = _(level.opponents[0].habit) if len(level.opponents) == 1 else _("All against all.")
        return Button(key, label, partial(self.begin, level), about)

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Practice"), TITLE.moved(0, 7))
        for level, (button, card) in zip(LEVELS, self.menu, strict=True):
            selected = button.id == self.menu.selected
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            label, face, name_area = card.inset(3).rows(17, 54, REST)
            text.center(button.label, label, GOLD.light if selected else PALE)
            if len(level.opponents) == 1:
                (opponent,) = level.opponents
                portrait.draw(opponent.name, face, RAMPS[opponent], "smug" if selected else "calm")
                name, color = opponent.name, RAMPS[opponent].light
            else:
                portrait.draw_group([(each.name, RAMPS[each]) for each in level.opponents], face)
                name, color = _("All three"), PALE
            if level.number > self.reached:
                paint.dim(face.middle(50, 50))
                sprites.draw_centered("padlock", face.center)
                color = STEEL
            text.center(name, name_area, color)
