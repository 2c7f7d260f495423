"""The day's three challenges, the streak, and a line to send to friends."""

from datetime import date
from functools import partial

from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import MIST, SLATE, STEEL, WHITE, YELLOW
from games.console.drawing.geometry import REST, SCREEN, TITLE, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or, draw_button
from games.core.language import _
from games.play.entry import Challenge, Entry, Services
from games.progress import daily
from games.progress.daily import DIARY

CARDS = centered(28, SCREEN.w, 96)
STREAK = centered(128, 300, 17)
COPY = centered(150, 132, 18)


class DailyPage(MenuScreen):
    tune = "shelf"

    def __init__(self, services: Services, challenges: dict[Entry, Challenge]) -> None:
        self.services, self.challenges = services, challenges
        buttons = [
            Button(
                entry.key, entry.title, partial(self._open, entry), _(challenge.about), final=True
            )
            for entry, challenge in challenges.items()
        ]
        copy = Button(
            "copy",
            _("Copy my results"),
            self._copy,
            _("One line for your friends. It spoils nothing."),
        )
        areas = [*CARDS.cells(len(buttons), 96, gap=6), COPY]
        super().__init__(services.console, Menu(services.console, [*buttons, copy], areas))
        self.day = daily.today()
        self.refresh()

    def _is_under_way(self, entry: Entry, day: date) -> bool:
        first, can_be_continued = (
            self.diary.try_at(day, entry.key),
            self.challenges[entry].can_be_continued,
        )
        return bool(
            first and first.score is None and can_be_continued(self.services.store, first.id)
        )

    def refresh(self) -> None:
        """The day stays as it is, so that midnight never takes a result away before it is seen."""
        self.diary = self.services.store.load(DIARY)
        self._under_way = [
            entry for entry in self.challenges if self._is_under_way(entry, self.day)
        ]

    def resume(self) -> None:
        """Once a challenge has its result, the cursor goes on to the next that has none."""
        self.refresh()
        waiting = [entry.key for entry in self.challenges if not self._result(entry)]
        if self.menu.selected not in waiting:
            self.menu.selected = waiting[0] if waiting else "copy"

    def _open(self, entry: Entry) -> None:
        self.challenges[entry].open(self.services, self.day)

    def _result(self, entry: Entry) -> str | None:
        first = self.diary.try_at(self.day, entry.key)
        if first is None or entry in self._under_way:
            return None
        if first.score is None:
            return _("given up")
        return self.challenges[entry].describe(first.score) + ("*" if first.helped else "")

    @property
    def line(self) -> str:
        results = ((entry.title, self._result(entry)) for entry in self.challenges)
        parts = [f"{title}: {result}" for title, result in results if result]
        streak = _("Streak: {count}", count=self.diary.streak(self.day))
        return " | ".join([f"Mano a Mano {self.day}", *parts, streak])

    def _copy(self) -> None:
        if not any(map(self._result, self.challenges)):
            self.console.complain(_("Finish a challenge first"))
        else:
            dialogs.copy(self.console, self.line, _("Copied: {line}", line=self.line))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Daily: {date}", date=str(self.day)), TITLE)
        for entry, card in zip(self.challenges, self.menu.areas, strict=False):
            result = self._result(entry)
            paint.panel(card, YELLOW if entry.key == self.menu.selected else SLATE)
            cover, title, status = card.inset(4).rows(60, 14, REST)
            sprites.draw_centered(entry.cover, cover.center)
            text.center(entry.title, title, WHITE)
            waiting = _("Under way") if entry in self._under_way else _("Not played")
            text.center((result or waiting).capitalize(), status, YELLOW if result else STEEL)
        paint.panel(STREAK)
        text.left(
            _("Streak: {count}", count=self.diary.streak(self.day)), STREAK.inset(8, 0), YELLOW
        )
        text.right(_("Longest: {count}", count=self.diary.longest_streak), STREAK.inset(8, 0), MIST)
        draw_button(COPY, self.menu.control("copy").label, selected=self.menu.selected == "copy")

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a game to play"))
        return how.with_line_above(self.menu.about)
