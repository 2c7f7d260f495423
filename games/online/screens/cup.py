"""The Cup between matches: the standings, the choice of a round, its reminder, and the podium."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import cast

from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import GOLD, MIST, PALE, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, TITLE, Rect, centered
from games.console.drawing.particles import Particles
from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.core.language import _
from games.online.client.client import Client
from games.online.cup import KEY, ROUNDS, CupGame, event_of
from games.online.protocol import CupPhase, CupState, Pick, Ready, WatchMatch
from games.online.screens import standings
from games.online.screens.games import GameScreens, backdrop
from games.online.screens.people import PeoplePage
from games.online.screens.play import OnlinePlay
from games.progress.entries import Entry

STANDINGS, _GAP, SIDE = centered(28, 312, 141).columns(164, 3, REST)
CAPTION, BODY = SIDE.inset(5, 4).rows(22, REST)
BUTTON = SIDE.inset(6, 5).rows(REST, 17)[1]
PODIUM_BUTTON = centered(153, 96, 17)


class CupScreens(GameScreens):
    """The Cup's entry among a room's games."""

    game = CupGame()

    def __init__(self, past_cups: Callable[[], Sequence[Entry]]) -> None:
        self.title, self._past_cups = _("The Cup"), past_cups
        self.about = _("Five short rounds of all three games, and a podium.")

    def tally(self) -> str:
        cups = self._past_cups()
        won = sum(
            bool(each.result and each.setup.people_here[0] in each.result.winners) for each in cups
        )
        return _("Your Cups: {played} played, {won} won.", played=len(cups), won=won)

    def match_screen(self, play: OnlinePlay) -> Scene:
        raise ValueError("each match of a Cup is of another game")


class CupScreen(MenuScreen):
    tune: str | None = "shelf"
    corner_icon = "pause"

    def __init__(
        self,
        console: Console,
        client: Client,
        cup: CupState,
        games: Mapping[str, GameScreens],
        watch: Callable[[], None],
    ) -> None:
        super().__init__(console, Menu(console))
        self.client, self.cup, self.games, self._watch = client, cup, games, watch
        self._confetti = Particles()
        self._begin_phase()

    def _begin_phase(self) -> None:
        self.age = 0
        if isinstance(self.console.scene, dialogs.Pause) and self in self.console.scenes:
            self.console.pop_to(self)
        self._lay_out()
        self.menu.select_first()
        self.console.guard.note_surprise()
        if self.cup.phase is CupPhase.OVER:
            self.tune, self.corner_icon = None, "back"
            self.console.audio.jingle("victory")
        elif self.cup.phase is CupPhase.CHOOSING:
            self.console.audio.effect("bonus")

    @property
    def _is_choosing(self) -> bool:
        return self.cup.you is not None and self.cup.you == self.cup.chooser

    def _lay_out(self) -> None:
        cup, buttons, areas = self.cup, list[Button](), list[Rect]()
        if cup.phase is CupPhase.OVER:
            buttons, areas = (
                [Button("room", _("Room"), self.console.pop, final=True)],
                [PODIUM_BUTTON],
            )
        elif self._is_choosing:
            buttons = [
                Button(f"choice-{at}", "", partial(self.client.request, Pick(at)), final=True)
                for at in range(len(cup.choices))
            ]
            areas = self._choice_places()
        elif cup.phase is CupPhase.BRIEFING and cup.you is not None:
            is_ready = cup.entrants[cup.you].ready
            buttons = [
                Button(
                    "ready", _("Ready"), partial(self.client.request, Ready()), usable=not is_ready
                )
            ]
            areas = [BUTTON]
        elif running := [table for table in cup.tables if not table.over]:
            buttons = [
                Button(f"table-{each.number}", "", partial(self._watch_table, each.number))
                for each in running
            ]
            areas = BODY.first_row(34).stacked(len(buttons), gap=2)
        self.menu.replace_controls(buttons, areas)

    def _choice_places(self) -> list[Rect]:
        return BODY.first_row(54).stacked(len(self.cup.choices), gap=2)

    def _watch_table(self, number: int) -> None:
        if self.client.watched and self.client.watched.match.number == number:
            self._watch()
        else:
            self.client.request(WatchMatch(number))

    def is_final(self, press: Press) -> bool:
        return bool(self.menu.controls) and super().is_final(press)

    def on(self, press: Press) -> bool:
        if press.leaves and self.cup.phase is not CupPhase.OVER:
            self._open_menu()
            return True
        return not self.menu.controls or super().on(press)

    def _open_menu(self) -> None:
        yes = Button("leave", _("Leave"), self.client.leave)
        ask = partial(
            dialogs.ask,
            self.console,
            _("Leave?"),
            _("The Cup goes on without you."),
            yes,
            _("Stay"),
        )
        buttons = [
            Button("people", _("People"), self._show_people),
            Button("leave", _("Leave the room"), ask),
        ]
        dialogs.pause(self.console, buttons, _("Menu"), _("The others do not wait."))

    def _show_people(self) -> None:
        if self.client.room:
            self.console.push(PeoplePage(self.console, self.client, self.client.room))

    def update_background(self) -> None:
        room = self.client.room
        if room is None or room.cup is None or self.client.trouble:
            self.console.close(self)
            if room and not room.cup and self.cup.phase is not CupPhase.OVER:
                self.console.notify(_("The Cup was stopped."))
            return
        before, self.cup = self.cup, room.cup
        if self.cup.phase is CupPhase.OVER and not self.cup.rounds_played:
            self.console.close(self)
            self.console.notify(_("Everyone else has left."))
            return
        if (before.phase, before.rounds_played) != (self.cup.phase, self.cup.rounds_played):
            self._begin_phase()

    def update(self) -> None:
        super().update()
        self._lay_out()
        self._confetti.update()
        watched, running = self.client.watched, [each for each in self.cup.tables if not each.over]
        if watched and watched.result and running and self.age % FPS == 0:
            self.client.request(WatchMatch(running[0].number))
        if self.cup.phase is CupPhase.OVER:
            self._confetti.confetti()

    def draw(self) -> None:
        cup = self.cup
        backdrop(self.console)
        if cup.phase is CupPhase.OVER:
            self._confetti.draw()
            standings.draw_podium(cup, self.age)
            self.menu.draw()
            return
        number = cup.rounds_played + 1
        title = (
            _("The final")
            if number == ROUNDS
            else _("Round {number} of {count}", number=number, count=ROUNDS)
        )
        text.heading(_("Standings") if cup.phase is CupPhase.CHOOSING else title, TITLE)
        is_fresh = cup.phase is CupPhase.CHOOSING
        standings.draw(cup, STANDINGS, self.age if is_fresh else None)
        paint.panel(SIDE, GOLD.dark)
        if cup.phase is CupPhase.BRIEFING:
            self._draw_briefing()
        elif cup.phase is CupPhase.CHOOSING:
            self._draw_choices()
        else:
            self._draw_tables()

    def _draw_event(self, key: str, area: Rect) -> None:
        game, event = event_of(key, self.client.games)
        screens = self.games[game]
        emblem, name, title = area.rows(REST, 10, 11)
        mode = screens.game.mode_for(screens.game.completed(event.options))
        screens.draw_emblem(mode or "", emblem.middle(72, 24), self.decor_frame)
        text.center(screens.title, name, MIST)
        text.center(_(event.title), title, YELLOW)

    def _draw_briefing(self) -> None:
        event, reminder, _button = SIDE.inset(5, 4).rows(54, REST, 19)
        self._draw_event(self.cup.event, event)
        text.paragraph(
            _(event_of(self.cup.event, self.client.games)[1].reminder),
            reminder,
            WHITE,
            centered=True,
        )
        self.menu.draw()

    def _draw_choices(self) -> None:
        cup = self.cup
        caption = _("You are last, so you choose the next round.")
        if not self._is_choosing:
            caption = _(
                "{name} is last, and chooses the next round.",
                name=cup.entrants[cup.chooser or 0].name,
            )
        text.paragraph(caption, CAPTION, WHITE, centered=True)
        for at, (key, place) in enumerate(zip(cup.choices, self._choice_places(), strict=True)):
            paint.panel(place, YELLOW if self.menu.selected == f"choice-{at}" else SLATE)
            self._draw_event(key, place.inset(3))

    def _draw_tables(self) -> None:
        running = [table for table in self.cup.tables if not table.over]
        if not running:
            text.center(_("Counting the points…"), SIDE, PALE)
            return
        text.center(_("Still playing"), CAPTION, WHITE)
        for table, place in zip(running, self.menu.areas, strict=False):
            paint.panel(place, YELLOW if self.menu.selected == f"table-{table.number}" else SLATE)
            text.paragraph(", ".join(table.players), place.inset(4, 2), PALE, centered=True)

    def instruction(self) -> Instruction:
        cup, room = self.cup, self.client.room
        if not self.client.connected:
            return Instruction.always(_("Connection lost. Reconnecting…"))
        if cup.phase is CupPhase.OVER:
            cups = cast(CupScreens, self.games[KEY])
            line = "" if cup.you is None else cups.tally()
            is_whole = cup.rounds_played == ROUNDS
            return self.menu.how_to_use().with_line_above(
                line if is_whole else _("Everyone else has left.")
            )
        seconds, code = self.client.counted_down(cup.seconds_left), room.code if room else ""
        is_final = cup.rounds_played + 1 == ROUNDS
        above = (
            _("The final counts double.")
            if is_final
            else _("Friends can watch in room {code}.", code=code)
        )
        if cup.you is None and not is_final:
            above = _("You are watching room {code}", code=code)
        if cup.phase is CupPhase.PLAYING:
            how = Instruction(_("Choose a table to watch"), _("Tap a table to watch it"))
            return how if any(not each.over for each in cup.tables) else Instruction.always("")
        if self._is_choosing:
            how = Instruction(
                _("Choose with ↑/↓ and {enter}. Seconds left: {count}", count=seconds),
                _("Tap a game. Seconds left: {count}", count=seconds),
            )
        elif cup.phase is CupPhase.CHOOSING:
            how = Instruction.always(_("Seconds left: {count}", count=seconds))
        else:
            how = Instruction.always(
                _("It begins when everyone is ready, or in {count} s", count=seconds)
            )
        return how.with_line_above(above)
