"""The way into High Stakes: the dice, the level, a seed, the collection and past runs."""

from functools import partial

from games.cinco_dados.high_stakes.bosses import BOSSES
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.contract import HIGH_STAKES, new_record
from games.cinco_dados.high_stakes.dice import SETS
from games.cinco_dados.high_stakes.run import HARDSHIPS, TARGETS, Phase
from games.cinco_dados.progress import PROGRESS
from games.cinco_dados.screens.high_stakes import guide, look
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.cinco_dados.screens.high_stakes.result import RunResult
from games.cinco_dados.screens.high_stakes.shop import ShopScreen
from games.cinco_dados.screens.high_stakes.table import TableScreen
from games.console.drawing import paint, text
from games.console.drawing.colors import MIST, PALE, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect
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

FIRST_ROW = Rect(14, 33, 140, 16)
SETTING = Rect(166, 28, 146, 106)
GALLERY = Rect(166, 137, 146, 34)
DICE, LEVEL = "high-stakes dice", "high-stakes level"  # Among the device's choices.


class HighStakesMenu(MenuScreen):
    reopens = True
    tune = "shop"

    def __init__(self, services: Services) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.store = services, services.store
        self.runs = LocalGames(services.results, HIGH_STAKES, PROGRESS)
        self.refresh()

    @property
    def career(self) -> RunCareer:
        return self.services.results.totals(PROGRESS).high_stakes

    def _open_choices(self, name: str) -> list[str]:
        if name == DICE:
            return [key for key, each in SETS.items() if each.is_open(self.career.feats)]
        return [str(level + 1) for level in range(self.career.level_open)]

    def _chosen(self, name: str) -> str:
        allowed = self._open_choices(name)
        return choices.one_of(self.store, name, allowed, allowed[0])

    def _step(self, name: str, steps: int) -> None:
        allowed = self._open_choices(name)
        if len(allowed) == 1:
            self.console.complain(_("Win a level to open the next"))
        choices.choose(self.store, name, stepped(allowed, self._chosen(name), steps))
        self.refresh()

    def refresh(self) -> None:
        self.dice_set, self.level = SETS[self._chosen(DICE)], int(self._chosen(LEVEL))
        about = _("Twelve tables, and about a quarter of an hour.")
        controls: list[Control] = [
            Button("new-run", _("New run"), self._new_run, about, final=True),
            Option("dice", _("Dice"), lambda: _(self.dice_set.name), partial(self._step, DICE)),
            Option("level", _("Level"), lambda: str(self.level), partial(self._step, LEVEL)),
            Button(
                "seed",
                _("Enter a seed"),
                self._ask_for_seed,
                _("Play the same luck as someone else."),
            ),
            Button("collection", _("Collection"), self._show_collection),
            Button("past-runs", _("Past runs"), self._show_past_runs),
            guide.button(self.console),
        ]
        if record := self.runs.unfinished():
            controls.insert(0, Button("continue", _("Continue"), partial(self.reopen, record.id)))
        self.menu.replace_controls(controls, FIRST_ROW.stacked(len(controls), gap=1))

    def resume(self) -> None:
        self.refresh()
        if self.menu.selected == "new-run":
            self.menu.select_first()

    def _new_run(self, seed: int | None = None) -> None:
        unfinished = self.runs.unfinished()

        def start() -> None:
            if unfinished:  # It counts as given up, so its feats are kept.
                self.runs.open(unfinished).send(0, "quit")
            self.console.push(self._begin(seed, self.level, self.dice_set.key))

        dialogs.start_over(self.console, start, unfinished=bool(unfinished))

    def _begin(self, seed: int | None, level: int, dice_set: str) -> Scene:
        seed = seeds.new(self.services.rng) if seed is None else seed
        return self._open(new_record(seed, level, dice_set, self.career.feats))

    def reopen(self, run_id: str) -> None:
        if record := self.runs.find(run_id):
            self.console.push(self._open(record))

    def _open(self, record: Record) -> Scene:
        return self._screen_for(
            Playing(self.services, self.runs.open(record), self.career, self._screen_for)
        )

    def _screen_for(self, playing: Playing) -> Scene:
        run = playing.run

        def again() -> None:
            self.console.replace(self._begin(None, run.level, run.dice_set))

        if run.is_over:
            return RunResult(playing, self.career, again)
        return ShopScreen(playing) if run.phase is Phase.SHOP else TableScreen(playing)

    def _ask_for_seed(self) -> None:
        self.console.push(SeedPrompt(self.console, look.backdrop, self._new_run))

    def _show_collection(self) -> None:
        things = [*CHARMS.values(), *SETS.values(), *BOSSES.values()]
        self.console.push(
            CollectionPage(self.console, look.backdrop, things, look.draw_icon, self.career)
        )

    def _show_past_runs(self) -> None:
        page = PastRuns(
            self.console, look.backdrop, CHARMS, look.draw_icon, self.career, len(TARGETS)
        )
        self.console.push(page)

    def draw(self) -> None:
        look.backdrop(self.console.frame)
        text.heading(_("High Stakes"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(SETTING)
        dice, hardship = SETTING.inset(5, 3).rows(60, REST)
        faces, about = dice.columns(62, REST)
        look.draw_dice(self.dice_set.dice, faces)
        text.paragraph(_(self.dice_set.sentence), about, PALE, centered=True)
        line = _(HARDSHIPS[self.level - 1])
        if self.level > 2:
            line += " " + _("The earlier ones stay.")
        text.paragraph(line, hardship, YELLOW if self.level > 1 else MIST, centered=True)
        for at, place in enumerate(GALLERY.cells(4, 34)):
            boss = list(BOSSES.values())[(3 * at + self.decor_frame // 60) % len(BOSSES)]
            look.draw_icon(boss, place.moved(0, 2).center)
