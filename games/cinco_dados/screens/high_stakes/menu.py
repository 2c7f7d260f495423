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
from games.console.drawing.geometry import REST, TITLE, Point, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button, Option
from games.core.language import N_, _
from games.core.record import Record
from games.play.listing import Services
from games.play.run_menu import RunMenu
from games.progress.local_games import LocalGames
from games.runs.career import RunCareer
from games.runs.things import Thing

SETTING = Rect(166, 28, 146, 106)
GALLERY = Rect(166, 137, 146, 34)


class HighStakesMenu(RunMenu):
    tune = "shop"
    key, hardships, steps = "high-stakes", HARDSHIPS, len(TARGETS)
    things = (*CHARMS.values(), *SETS.values(), *BOSSES.values())
    about = N_("Twelve tables, and about a quarter of an hour.")

    def __init__(self, services: Services) -> None:
        super().__init__(services, LocalGames(services.results, HIGH_STAKES, PROGRESS))

    @property
    def career(self) -> RunCareer:
        return self.services.results.totals(PROGRESS).high_stakes

    def own_options(self) -> list[Option]:
        allowed = [key for key, each in SETS.items() if each.is_open(self.career.feats)]
        self.dice_set = SETS[self.chosen("dice", allowed)]
        step = partial(self.step_choice, "dice", allowed)
        return [Option("dice", _("Dice"), lambda: _(self.dice_set.name), step)]

    def guide_button(self) -> Button:
        return guide.button(self.console)

    def new_record(self, seed: int) -> Record:
        return new_record(seed, self.level, self.dice_set.key, self.career.feats)

    def screen_for(self, record: Record) -> Scene:
        return Playing(
            self.services, self.runs.open(record), self.career, self._screen_for
        ).screen()

    def _screen_for(self, playing: Playing) -> Scene:
        run = playing.run

        def again() -> None:
            record = new_record(self.new_seed(), run.level, run.dice_set, self.career.feats)
            self.console.replace(self.screen_for(record))

        if run.is_over:
            return RunResult(playing, self.career, again)
        return ShopScreen(playing) if run.phase is Phase.SHOP else TableScreen(playing)

    def draw_backdrop(self) -> None:
        look.backdrop()

    def draw_icon(self, thing: Thing, at: Point) -> None:
        look.draw_icon(thing, at)

    def draw(self) -> None:
        look.backdrop(self.console.frame)
        text.heading(_("High Stakes"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(SETTING)
        dice, hardship = SETTING.inset(5, 3).rows(60, REST)
        faces, about = dice.columns(62, REST)
        look.draw_dice(self.dice_set.dice, faces)
        text.paragraph(_(self.dice_set.sentence), about, PALE, centered=True)
        text.paragraph(self.hardship, hardship, YELLOW if self.level > 1 else MIST, centered=True)
        for at, place in enumerate(GALLERY.cells(4, 34)):
            boss = list(BOSSES.values())[(3 * at + self.decor_frame // 60) % len(BOSSES)]
            look.draw_icon(boss, place.moved(0, 2).center)
