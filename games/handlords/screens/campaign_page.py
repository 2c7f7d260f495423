"""The campaign's menu: its start, its difficulty, and its levels to practise."""

from collections.abc import Sequence
from functools import partial

from games.console.drawing import paint, portrait, scenery, sprites, text
from games.console.drawing.colors import GOLD, PALE, SILVER, STEEL
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu
from games.core.language import _
from games.handlords.campaign import LEVELS, Level
from games.handlords.progress import PROGRESS
from games.handlords.screens import levels
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.difficulty import chosen_difficulty, difficulty_option
from games.play.listing import Services

TOP = centered(26, 184, 43)
START, DIFFICULTY = TOP.inset(5).first_row(16).stacked(2, gap=1)
CAPTION = centered(70, 308, 14)
CARDS = centered(84, SCREEN.w, 86).cells(len(LEVELS), 60)


class CampaignPage(MenuScreen):
    reopens = True
    tune = "handlords-ready"

    def __init__(self, services: Services) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services = services
        self.refresh()

    def refresh(self) -> None:
        store = self.services.store
        self.reached = self.services.results.totals(PROGRESS).level_reached
        about = _("Five levels, four rivals, one life.")
        start = Button("start", _("Start the campaign"), partial(self._begin, LEVELS), about)
        controls: list[Control] = [start, difficulty_option(store), *map(self._button, LEVELS)]
        self.menu.replace_controls(controls, [START, DIFFICULTY, *CARDS])

    def _begin(self, chosen: Sequence[Level]) -> None:
        difficulty = chosen_difficulty(self.services.store)
        self.console.push(levels.begin(self.services, chosen, difficulty))

    def _button(self, level: Level) -> Button:
        key, label = f"level-{level.number}", _("Level {number}", number=level.number)
        if level.number > self.reached:
            refuse = partial(self.console.complain, _("Reach it in the campaign first"))
            return Button(key, label, refuse, _("Not reached yet."))
        about = _(level.opponents[0].habit) if len(level.opponents) == 1 else _("All against all.")
        return Button(key, label, partial(self._begin, [level]), about)

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Campaign"), TITLE)
        paint.panel(TOP)
        self.menu.draw(only=("start", "difficulty"))
        paint.panel(CAPTION)
        text.center(_("Or practise a level that you have reached"), CAPTION, PALE)
        for level, button, card in zip(LEVELS, self.menu.controls[2:], CARDS, strict=True):
            selected = button.id == self.menu.selected
            paint.panel(card, GOLD.light if selected else SILVER.dark)
            label, face, name_area = card.inset(3).rows(14, 54, REST)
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
