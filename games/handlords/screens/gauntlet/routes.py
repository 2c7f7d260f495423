"""The choice between two fights, each with its arena, its rival, its goal and its reward."""

from bisect import bisect
from collections.abc import Sequence
from functools import partial

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import MIST, PALE, PLAYERS, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Instruction
from games.console.widgets.menu import Button, arrows_or
from games.core.language import _
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.gauntlet.run import Route
from games.handlords.goals import Goal
from games.handlords.screens import preview, words
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.havens import Havens
from games.handlords.screens.gauntlet.playing import Choosing, Playing

CARDS = Rect(3, 19, 156, 133).side_by_side(2)
MIGHT_FOR_A_SKULL = (0, 130, 200, 300, 450)


class RouteChoice(Choosing):
    def __init__(self, playing: Playing) -> None:
        self.routes = playing.run.routes()
        self.rivals = [playing.run.rival_on(route) for route in self.routes]
        self.havens = [Havens(route.site) for route in self.routes]
        cards = [
            Button(f"route-{at}", "", partial(self._go, at), self._about(route), final=True)
            for at, route in enumerate(self.routes)
        ]
        super().__init__(playing, cards, CARDS)

    def _about(self, route: Route) -> str:
        if route.rival in BOSSES:
            return _(BOSSES[route.rival].sentence)
        if route.is_fierce:
            return _("A mightier rival, but a win gives back a life.")
        if route.goal is Goal.GUARD:
            return _("This rival advances very fast. Answer it at once.")
        if route.site.havens:
            return _("On marked ground, its symbol cannot be taken.")
        return _("The gates open in the middle of the fight.") if route.site.gate else ""

    def rivals_boons(self) -> Sequence[str]:
        held = (key for rival in self.rivals for phase in rival.boons for key in phase)
        return list(dict.fromkeys(held))

    def _go(self, at: int) -> None:
        self.playing.send(f"go {at}")
        self.playing.go_on()

    def draw(self) -> None:
        super().draw()
        for at, card in enumerate(CARDS):
            is_selected = self.menu.selected == f"route-{at}"
            paint.panel(card, YELLOW if is_selected else SLATE)
            picture, below = card.inset(3).rows(72, REST)
            self._draw_arena(at, picture)
            face, lines = below.columns(54, REST)
            rival = self.routes[at].rival
            portrait.draw(
                rival, face.moved(-1, 1), look.ramp_of(rival), "smug" if is_selected else "calm"
            )
            self._draw_terms(at, lines)

    def _draw_arena(self, at: int, area: Rect) -> None:
        route, region = self.routes[at], self.run.region.key
        ramps = PLAYERS[0], look.ramp_of(route.rival)
        picture, side = area.columns(120, REST)
        place = preview.draw(route.site.arena.cells, ramps, picture, region)
        self.havens[at].draw(place)
        preview.draw_gate_and_flag(route.site, place)
        skulls, boons = side.inset(2, 0).rows(24, REST)
        count = bisect(MIGHT_FOR_A_SKULL, self.rivals[at].might)
        for row, in_row in zip(
            skulls.inset(0, 3).rows(9, 9), (min(count, 3), count - 3), strict=True
        ):
            for skull in row.cells(max(in_row, 0), 7, gap=1):
                sprites.draw_centered("skull", skull.center)
        held = [key for phase in self.rivals[at].boons for key in phase]
        slots = boons.first_row(look.SLOT).middle(look.SLOT).stacked(len(held), gap=0)
        for key, slot in zip(held, slots, strict=True):
            look.draw_slot(key, slot)

    def _draw_terms(self, at: int, area: Rect) -> None:
        route = self.routes[at]
        name, goal, reward = area.rows(12, REST, 14)
        text.left(route.rival.title(), name, look.ramp_of(route.rival).light)
        if route.rival in BOSSES:
            text.right(_("Boss"), name.inset(2, 0), MIST)
        text.paragraph(words.goal(route.site), goal.moved(0, 1), WHITE)
        if self.run.wins + 1 == self.run.length:
            text.left(_("The last fight"), reward, PALE)
            return
        icon, label, heart = reward.columns(16, REST, 11)
        family, color = look.FAMILIES[route.reward]
        sprites.draw_centered(f"family-{route.reward}", icon.moved(-1, 0).center)
        text.left(_("{family} boon", family=_(family)), label, color)
        if route.is_fierce:
            sprites.draw_centered("heart", heart.center)

    def instruction(self) -> Instruction:
        about = self.menu.about or _("Choose your next fight.")
        return arrows_or(_("Tap a fight to begin it")).with_line_above(about)
