"""The day's three challenges, the streak, and a line to send to friends."""

from functools import partial

from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import MIST, SLATE, STEEL, WHITE, YELLOW
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or, draw_button
from games.core.language import _
from games.play.listing import Listing, Screens, Services
from games.progress import daily

CARDS = centered(28, SCREEN.w, 96)
STREAK = centered(128, 300, 17)
COPY = centered(150, 132, 18)


class DailyPage(MenuScreen):
    reopens = True
    tune = "shelf"

    def __init__(self, services: Services, games: dict[Listing, Screens]) -> None:
        self.services, self.games = services, games
        self.challenges = challenges = {
            key: each.challenge for key, each in games.items() if each.challenge
        }
        buttons = [
            Button(
                listing.key,
                listing.title,
                partial(self._open, listing),
                _(challenge.about),
                final=True,
            )
            for listing, challenge in challenges.items()
        ]
        copy = Button(
            "copy",
            _("Copy my results"),
            self._copy,
            _("One line for your friends. It spoils nothing."),
        )
        areas = [*CARDS.cells(len(buttons), 96, gap=6), COPY]
        super().__init__(services.console, Menu(services.console, [*buttons, copy], areas))
        self._has_played = False
        self.refresh()

    def refresh(self) -> None:
        """At midnight it turns to the new day, unless that would take away a result just earned."""
        if not self._has_played:
            self.day = daily.today()
        every = {
            key: self.services.results.totals(each.progress).daily
            for key, each in self.games.items()
        }
        self.streaks = daily.streaks(every.values(), self.day)
        self.tries = {
            key: each.tries[self.day] for key, each in every.items() if self.day in each.tries
        }
        self._under_way = [
            key
            for key, first in self.tries.items()
            if first.score is None
            and self.challenges[key].can_be_continued(self.services, first.id)
        ]

    def resume(self) -> None:
        """Once a challenge has its result, the cursor goes on to the next that has none."""
        self.refresh()
        waiting = [listing.key for listing in self.challenges if not self._result(listing)]
        if self.menu.selected not in waiting:
            self.menu.selected = waiting[0] if waiting else "copy"

    def _open(self, listing: Listing) -> None:
        self._has_played, self.day = True, daily.today()
        self.challenges[listing].open(self.services, self.day)

    def _result(self, listing: Listing) -> str | None:
        first = self.tries.get(listing)
        if first is None or listing in self._under_way:
            return None
        if first.score is None:
            return _("given up")
        return self.challenges[listing].describe(first.score) + ("*" if first.helped else "")

    @property
    def line(self) -> str:
        results = ((listing.title, self._result(listing)) for listing in self.challenges)
        parts = [f"{title}: {result}" for title, result in results if result]
        streak = _("Streak: {count}", count=self.streaks.current)
        return " | ".join([f"Mano a Mano {self.day}", *parts, streak])

    def _copy(self) -> None:
        if not any(map(self._result, self.challenges)):
            self.console.complain(_("Finish a challenge first"))
        else:
            dialogs.copy(self.console, self.line, _("Copied: {line}", line=self.line))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Daily: {date}", date=str(self.day)), TITLE)
        for listing, card in zip(self.challenges, self.menu.areas, strict=False):
            result = self._result(listing)
            paint.panel(card, YELLOW if listing.key == self.menu.selected else SLATE)
            cover, title, status = card.inset(4).rows(60, 14, REST)
            sprites.draw_centered(listing.cover, cover.center)
            text.center(listing.title, title, WHITE)
            waiting = _("Under way") if listing in self._under_way else _("Not played")
            text.center((result or waiting).capitalize(), status, YELLOW if result else STEEL)
        paint.panel(STREAK)
        text.left(_("Streak: {count}", count=self.streaks.current), STREAK.inset(8, 0), YELLOW)
        text.right(_("Longest: {count}", count=self.streaks.longest), STREAK.inset(8, 0), MIST)
        draw_button(COPY, self.menu.control("copy").label, selected=self.menu.selected == "copy")

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a game to play"))
        return how.with_line_above(self.menu.about)
