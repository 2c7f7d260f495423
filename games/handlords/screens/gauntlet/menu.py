"""The ways into the Gauntlet: its menu, and the day's three fights."""

from dataclasses import replace
from datetime import date

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import MIST, YELLOW
from games.console.drawing.geometry import REST, TITLE, Point, Rect
from games.console.scene import Scene
from games.console.widgets.menu import Button
from games.core.language import N_, _, ngettext
from games.core.record import Record
from games.handlords.gauntlet import contract
from games.handlords.gauntlet.contract import DAILY, GAUNTLET
from games.handlords.gauntlet.rivals import BOSSES
from games.handlords.gauntlet.run import FIGHTS, HARDSHIPS, Run, Step
from games.handlords.progress import PROGRESS, runs
from games.handlords.screens.gauntlet import guide, look
from games.handlords.screens.gauntlet.fight import GauntletFight
from games.handlords.screens.gauntlet.playing import Playing
from games.handlords.screens.gauntlet.result import RunResult
from games.handlords.screens.gauntlet.rewards import BoonChoice
from games.handlords.screens.gauntlet.routes import RouteChoice
from games.play.listing import Challenge, Services
from games.play.run_menu import RunMenu
from games.progress.local_games import LocalGames
from games.runs import seeds
from games.runs.career import RunCareer
from games.runs.things import Thing

PICTURE, SETTING = Rect(166, 28, 146, 140).rows(96, REST)


def _games(services: Services, record: Record | None = None) -> LocalGames[Run, str, Run, None]:
    is_daily = record and "day" in record.setup.options
    return LocalGames(services.results, DAILY if is_daily else GAUNTLET, PROGRESS)


def _open(services: Services, record: Record) -> Scene:
    return Playing(services, _games(services, record).open(record), _screen_for).screen()


def _screen_for(playing: Playing) -> Scene:
    services, run = playing.services, playing.run

    def again() -> None:
        if day := playing.session.record.setup.options.get("day"):
            record = _new_daily(services, date.fromisoformat(day))
        else:
            record = contract.new_record(seeds.new(services.rng), run.level, playing.career.feats)
        playing.console.replace(_open(services, record))

    if run.is_over:
        return RunResult(playing, again)
    if run.step is Step.FIGHT:
        return GauntletFight(playing)
    return RouteChoice(playing) if run.step is Step.ROUTE else BoonChoice(playing)


def reopen(services: Services, interrupted: Record) -> None:
    if record := _games(services, interrupted).find(interrupted.id):
        services.console.push(_open(services, record))


class GauntletMenu(RunMenu):
    tune = "camp"
    key, hardships, things, steps = "gauntlet", HARDSHIPS, look.THINGS, FIGHTS
    about = N_("Nine fights, and about ten minutes.")

    def __init__(self, services: Services) -> None:
        super().__init__(services, _games(services))

    @property
    def career(self) -> RunCareer:
        return self.services.results.totals(PROGRESS).gauntlet

    def new_record(self, seed: int) -> Record:
        return contract.new_record(seed, self.level, self.career.feats)

    def screen_for(self, record: Record) -> Scene:
        return _open(self.services, record)

    def guide_button(self) -> Button:
        return guide.button(self.console)

    def draw_backdrop(self) -> None:
        look.backdrop(frame=self.console.frame)

    def draw_icon(self, thing: Thing, at: Point) -> None:
        look.draw_icon(thing, at)

    def draw(self) -> None:
        self.draw_backdrop()
        text.heading(_("The Gauntlet"), TITLE)
        self.menu.draw_on_plate()
        bosses = list(BOSSES)
        for at, place in enumerate(PICTURE.first_row(56).cells(2, 52, gap=40)):
            boss = bosses[(2 * (self.decor_frame // 60) + at) % len(bosses)]
            portrait.draw(boss, place, look.ramp_of(boss), "smug" if at else "calm")
        sprites.draw_centered("logo-gauntlet", PICTURE.moved(0, 16).center)
        paint.panel(SETTING)
        color = YELLOW if self.level > 1 else MIST
        text.paragraph(self.hardship, SETTING.inset(5, 3), color, centered=True)


def _new_daily(services: Services, day: date) -> Record:
    record = contract.daily_record(day)
    games = _games(services, record)
    for older in games.store.load(games.document).games:
        games.discard(older)
    if services.results.begin_daily(PROGRESS, day, record.id):
        return replace(record, setup=record.setup.having(runs.COUNTS, "yes"))
    return record


def _daily_under_way(services: Services, try_id: str) -> Record | None:
    return LocalGames(services.results, DAILY, PROGRESS).find(try_id)


def _open_daily(services: Services, day: date) -> None:
    results = services.results
    LocalGames(results, DAILY, PROGRESS).unfinished()  # It counts one that had just ended.
    first = results.totals(PROGRESS).daily.tries.get(day)
    record = _daily_under_way(services, first.id) if first else None
    services.console.push(_open(services, record or _new_daily(services, day)))


CHALLENGE = Challenge(
    N_("Three fights of the Gauntlet. The first try counts."),
    _open_daily,
    lambda score: ngettext("{count} point", "{count} points", score),
    can_be_continued=lambda services, try_id: _daily_under_way(services, try_id) is not None,
)
