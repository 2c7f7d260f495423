"""What the screens of any run share while it is on, and what its last page says."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Generic

from games.console.drawing import text
from games.console.drawing.colors import LIME
from games.console.drawing.geometry import REST, Rect
from games.console.scene import Scene
from games.console.screen import Screen
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.contract import Event, RefusalError, State
from games.core.language import _
from games.core.session import LocalSession
from games.play import leaving
from games.play.listing import Services
from games.play.run_pages import DrawIcon
from games.runs import seeds
from games.runs.career import RunCareer
from games.runs.things import Thing

MOST_OPENED_SHOWN = 14


class RunInPlay(ABC, Generic[State, Event]):
    def __init__(
        self, services: Services, session: LocalSession[State, str, State, Event], career: RunCareer
    ) -> None:
        self.services, self.console, self.session = services, services.console, session
        self.is_first_run = not career.runs
        self.feats_before, self.level_before = frozenset(career.feats), career.level_open
        self.code = seeds.code_of(session.record.seed)
        session.receive(0)

    @property
    def run(self) -> State:
        return self.session.state

    @abstractmethod
    def screen(self) -> Scene:
        """Return the screen for where the run now stands."""

    def send(self, intent: str) -> Sequence[Event] | None:
        """Return what came of it, or None if it was refused."""
        try:
            self.session.send(0, intent)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
            return None
        update = self.session.receive(0)
        return update.events if update else ()

    def go_on(self) -> None:
        self.console.replace(self.screen())

    def leave_if_overtaken(self, screen: Screen) -> None:
        leaving.leave_if_overtaken(screen, self.session)

    def pause(self, screen: Screen, buttons: Sequence[Button]) -> None:
        def give_up() -> None:
            self.send("quit")
            self.go_on()

        yes = Button("give-up", _("Give up"), give_up)
        ask = partial(
            dialogs.ask,
            self.console,
            _("Give up?"),
            _("The whole run ends, and counts as a loss."),
            yes,
            _("Play on"),
        )
        leaving.pause(screen, self.session, [*buttons, yes._replace(act=ask)])

    def last_buttons(self, again: Callable[[], None], about: str) -> list[Button]:
        copy = partial(dialogs.copy, self.console, self.code, _("Copied: {line}", line=self.code))
        return [
            Button("again", _("Another run"), again, about),
            Button("copy", _("Copy the seed"), copy),
            Button("menu", _("Menu"), self.console.pop),
        ]

    def draw_opened(
        self, career: RunCareer, things: Iterable[Thing], draw_icon: DrawIcon, area: Rect
    ) -> None:
        """Say which level and things this run has opened."""
        opened = [
            thing
            for thing in things
            if thing.is_open(career.feats) and not thing.is_open(self.feats_before)
        ]
        line, row = area.rows(11, REST)
        news = []
        if career.level_open > self.level_before:
            news.append(_("Level {number} is open.", number=career.level_open))
        if opened:
            named = _("New: {names}", names=", ".join(_(thing.name) for thing in opened))
            fits = text.width("  ".join([*news, named])) <= line.w
            news.append(named if fits else _("New in your collection: {count}", count=len(opened)))
        text.center("  ".join(news), line, LIME)
        shown = opened[:MOST_OPENED_SHOWN]
        for thing, place in zip(shown, row.cells(max(len(shown), 1), 19), strict=False):
            draw_icon(thing, place.center)
