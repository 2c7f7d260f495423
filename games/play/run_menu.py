"""The way into any kind of run: its level, a seed, the collection and past runs."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any, ClassVar

from games.console.drawing.geometry import Point, Rect
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import _
from games.core.record import Record
from games.play.listing import Services
from games.play.run_pages import CollectionPage, PastRuns, SeedPrompt
from games.progress import choices
from games.progress.local_games import LocalGames
from games.runs import seeds
from games.runs.career import RunCareer
from games.runs.things import Thing

FIRST_ROW = Rect(14, 33, 140, 16)


class RunMenu(MenuScreen):
    reopens = True
    key: ClassVar[str]  # It begins the names of this run's choices on the device.
    about: ClassVar[str]  # This and the hardships are marked with `N_`.
    hardships: ClassVar[Sequence[str]]  # By level.
    things: ClassVar[Sequence[Thing]]
    steps: ClassVar[int]  # In a run that is won.

    def __init__(self, services: Services, runs: LocalGames[Any, str, Any, Any]) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.store, self.runs = services, services.store, runs
        self.refresh()

    @property
    @abstractmethod
    def career(self) -> RunCareer: ...

    @abstractmethod
    def new_record(self, seed: int) -> Record: ...

    @abstractmethod
    def screen_for(self, record: Record) -> Scene: ...

    @abstractmethod
    def guide_button(self) -> Button: ...

    @abstractmethod
    def draw_backdrop(self) -> None: ...

    @abstractmethod
    def draw_icon(self, thing: Thing, at: Point) -> None: ...

    def own_options(self) -> list[Option]:
        return []

    def chosen(self, name: str, allowed: Sequence[str]) -> str:
        return choices.one_of(self.store, f"{self.key} {name}", allowed, allowed[0])

    def step_choice(self, name: str, allowed: Sequence[str], steps: int) -> None:
        if len(allowed) == 1:
            self.console.complain(_("Win a level to open the next"))
        chosen = stepped(allowed, self.chosen(name, allowed), steps)
        choices.choose(self.store, f"{self.key} {name}", chosen)
        self.refresh()

    def refresh(self) -> None:
        levels = [str(level + 1) for level in range(self.career.level_open)]
        self.level = int(self.chosen("level", levels))
        same_luck = _("Play the same luck as someone else.")
        controls: list[Control] = [
            Button("new-run", _("New run"), self._new_run, _(self.about), final=True),
            *self.own_options(),
            Option(
                "level",
                _("Level"),
                lambda: str(self.level),
                partial(self.step_choice, "level", levels),
            ),
            Button("seed", _("Enter a seed"), self._ask_for_seed, same_luck),
            Button("collection", _("Collection"), self._show_collection),
            Button("past-runs", _("Past runs"), self._show_past_runs),
            self.guide_button(),
        ]
        if record := self.runs.unfinished():
            controls.insert(0, Button("continue", _("Continue"), partial(self.reopen, record.id)))
        self.menu.replace_controls(controls, FIRST_ROW.stacked(len(controls), gap=1))

    def resume(self) -> None:
        self.refresh()
        if self.menu.selected == "new-run":
            self.menu.select_first()

    @property
    def hardship(self) -> str:
        line = _(self.hardships[self.level - 1])
        return line + " " + _("The earlier ones stay.") if self.level > 2 else line

    def new_seed(self) -> int:
        return seeds.new(self.services.rng)

    def _new_run(self, seed: int | None = None) -> None:
        unfinished = self.runs.unfinished()

        def start() -> None:
            if unfinished:  # It counts as given up, so its feats are kept.
                self.runs.open(unfinished).send(0, "quit")
            record = self.new_record(self.new_seed() if seed is None else seed)
            self.console.push(self.screen_for(record))

        dialogs.start_over(self.console, start, unfinished=bool(unfinished))

    def reopen(self, run_id: str) -> None:
        if record := self.runs.find(run_id):
            self.console.push(self.screen_for(record))

    def _ask_for_seed(self) -> None:
        self.console.push(SeedPrompt(self.console, self.draw_backdrop, self._new_run))

    def _show_collection(self) -> None:
        self.console.push(
            CollectionPage(
                self.console, self.draw_backdrop, self.things, self.draw_icon, self.career
            )
        )

    def _show_past_runs(self) -> None:
        things = {thing.key: thing for thing in self.things}
        self.console.push(
            PastRuns(
                self.console, self.draw_backdrop, things, self.draw_icon, self.career, self.steps
            )
        )
