"""The pages that every kind of run has: its collection, its past runs, and entering a seed."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import (
    DUSK,
    GOLD,
    LIME,
    MIST,
    PALE,
    SALMON,
    SLATE,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, TITLE, Point, Rect, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.keyboard import Keyboard
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.runs import seeds
from games.runs.career import RunCareer
from games.runs.things import Thing

Backdrop = Callable[[], None]
DrawIcon = Callable[[Thing, Point], None]


class CollectionPage(MenuScreen):
    reopens = True
    COLUMNS = 14
    FIRST = Rect(6, 24, 22, 22)
    CAPTION = centered(135, 308, 36)

    def __init__(
        self,
        console: Console,
        backdrop: Backdrop,
        things: Sequence[Thing],
        draw_icon: DrawIcon,
        career: RunCareer,
    ) -> None:
        self.backdrop, self.draw_icon, self.career = backdrop, draw_icon, career
        self.things = {thing.key: thing for thing in things}
        rows = self.FIRST.stacked(-(-len(things) // self.COLUMNS), gap=0)
        areas = [area for row in rows for area in row.side_by_side(self.COLUMNS, gap=0)]
        buttons = [Button(key, "", dialogs.do_nothing) for key in self.things]
        super().__init__(console, Menu(console, buttons, areas[: len(things)]))

    def draw(self) -> None:
        self.backdrop()
        feats = self.career.feats
        count = sum(thing.is_open(feats) for thing in self.things.values())
        text.heading(
            _("Collection: {count}/{most}", count=count, most=len(self.things)), TITLE.moved(0, -2)
        )
        for control, area in self.menu:
            thing = self.things[control.id]
            paint.rounded(area.inset(1), DUSK)
            with paint.clipped(area.inset(1)):
                self.draw_icon(thing, area.center)
            if not thing.is_open(feats):
                paint.dim(area.inset(1))
                sprites.draw("padlock", area.right - 9, area.bottom - 9)
            elif self.career.wins_with[thing.key]:
                sprites.draw("star", area.right - 9, area.bottom - 8)
            if control.id == self.menu.selected:
                paint.outline(area, YELLOW)
        self._draw_caption(self.things[self.menu.selected])

    def _draw_caption(self, thing: Thing) -> None:
        paint.panel(self.CAPTION)
        title, sentence = self.CAPTION.inset(5, 2).rows(12, REST)
        if thing.is_secret and not thing.is_open(self.career.feats):
            text.left("?", title, YELLOW)
            return
        text.left(_(thing.name), title, YELLOW)
        if wins := self.career.wins_with[thing.key]:
            text.right(_("Runs won with it: {count}", count=wins), title, LIME)
        text.paragraph(_(thing.sentence), sentence.moved(0, 1), PALE)

    def instruction(self) -> Instruction:
        how = Instruction(_("Look through them with the arrows"), _("Tap one to read about it"))
        thing = self.things[self.menu.selected]
        if thing.feat and not thing.is_open(self.career.feats):
            return how.with_line_above(_("To open it: {feat}", feat=_(thing.feat.sentence)))
        return how


class PastRuns(MenuScreen):
    """The latest runs. Choosing one copies its seed."""

    reopens = True
    FIGURES = centered(25, 308, 15)
    ROWS = centered(42, 308, 18).stacked(6, gap=0)
    BACK = centered(153, 96, 17)

    def __init__(
        self,
        console: Console,
        backdrop: Backdrop,
        things: Mapping[str, Thing],
        draw_icon: DrawIcon,
        career: RunCareer,
        steps: int,
    ) -> None:
        """A run that is won has so many `steps`."""
        self.backdrop, self.things, self.draw_icon = backdrop, things, draw_icon
        self.career, self.steps, self.runs = career, steps, career.runs[::-1][: len(self.ROWS)]
        buttons = [
            Button(f"run-{at}", "", partial(self._copy, run.seed), _("Copy the seed"))
            for at, run in enumerate(self.runs)
        ]
        areas = [*self.ROWS[: len(buttons)], self.BACK]
        super().__init__(
            console, Menu(console, [*buttons, Button("back", _("Back"), console.pop)], areas)
        )

    def _copy(self, seed: int) -> None:
        code = seeds.code_of(seed)
        dialogs.copy(self.console, code, _("Copied: {line}", line=code))

    def draw(self) -> None:
        self.backdrop()
        career = self.career
        text.heading(_("Past runs"), TITLE)
        paint.panel(self.FIGURES, GOLD.dark)
        figures = _(
            "Runs: {count}   Won: {wins}   Best: {best}",
            count=len(career.runs),
            wins=career.wins,
            best=career.best,
        )
        text.center(figures, self.FIGURES, WHITE)
        for at, (run, row) in enumerate(zip(self.runs, self.ROWS, strict=False)):
            paint.panel(row, YELLOW if self.menu.selected == f"run-{at}" else SLATE)
            outcome, level, build, code = row.inset(5, 0).columns(50, 44, REST, 48)
            reached = _("Won") if run.is_won else f"{run.reached}/{self.steps}"
            text.left(reached, outcome, LIME if run.is_won else SALMON)
            text.left(_("Level {number}", number=run.level), level, MIST)
            for key, place in zip(run.build, build.first_column(16).side_by_side(8), strict=False):
                if key in self.things:
                    self.draw_icon(self.things[key], place.center)
            text.right(seeds.code_of(run.seed), code, PALE)
        self.menu.draw(only=["back"])


class SeedPrompt(Keyboard):
    takes_spaces = False
    phone_capitals = "characters"

    def __init__(self, console: Console, backdrop: Backdrop, done: Callable[[int], None]) -> None:
        super().__init__(console, "")
        self.backdrop, self.done = backdrop, done

    def characters(self) -> str:
        return seeds.LETTERS

    def add(self, characters: str) -> None:
        super().add(characters.upper())

    def read_pasted(self, words: str) -> str | None:
        return seeds.code_in(words)

    def refusal(self, value: str) -> str | None:
        if not set(value) <= set(seeds.LETTERS):
            return _("A code has only the letters shown")
        return (
            _("A code has {count} letters", count=seeds.LENGTH)
            if len(value) > seeds.LENGTH
            else None
        )

    def submit(self) -> None:
        if len(self.value) < seeds.LENGTH:
            self.console.complain(_("A code has {count} letters", count=seeds.LENGTH))
        else:
            self.console.pop()
            self.done(seeds.from_code(self.value))

    def draw(self) -> None:
        self.backdrop()
        text.heading(_("Enter a seed"), TITLE)
        self.draw_keyboard()
