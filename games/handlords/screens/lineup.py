"""Setting up a skirmish: who plays, where, and for how long."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from games.console.drawing import paint, portrait, scenery, sprites, text
from games.console.drawing.colors import PALE, YELLOW, Ramp
from games.console.drawing.geometry import REST, TITLE, Rect
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.loading import open_when_loaded
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import _, ngettext, reason_for
from games.core.thinking import Thinking
from games.handlords import arena, own_arenas, sessions
from games.handlords.arena import MAX_SEATS, Arena
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.screens import preview, words
from games.handlords.screens.arenas import ArenasPage
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.claim import Claim
from games.handlords.screens.colors import ramps_for
from games.handlords.screens.difficulty import chosen_difficulty, difficulty_option
from games.handlords.screens.rounds import SkirmishFight
from games.handlords.skirmish import (
    ANY_ARENA,
    LENGTHS,
    LINEUP,
    NOBODY,
    PERSON,
    SEATS,
    Lineup,
    arena_names,
    named_arena,
)
from games.online.client import link
from games.online.phones.loading import phone_server_imports
from games.play.listing import Services
from games.progress import choices

if TYPE_CHECKING:  # It needs `websockets`, which may be missing.
    from games.handlords.screens.phones import PhoneButtons

FIRST_ROW = Rect(11, 32, 155, 13)
PANEL = Rect(174, 29, 140, 139)
MAP_SCALE = 3
ARENA_NAME_WIDTH = 70
SURGES = "handlords surges"  # Among the device's choices.
DROPPED = "dropped"  # Among the arenas to choose from, the player's own.


class LineupPage(MenuScreen):
    reopens = True
    tune = "handlords-ready"

    def __init__(self, services: Services) -> None:
        self.services, self.built_in = services, arena_names()
        self.dropped: Arena | None = None
        self.on_dropped = False
        self.phones: PhoneButtons | None = None
        self._phones_seated: set[int] = set()
        super().__init__(services.console, Menu(services.console))
        self.refresh()
        self.menu.selected = "start"

    def refresh(self) -> None:
        store = self.services.store
        self.lineup, self.own = store.load(LINEUP), store.load(OWN_ARENAS).arenas
        advice = _("Or drop a text map of your own on the window.")
        options: list[Control] = [
            *map(self._seat_option, range(MAX_SEATS)),
            Option("arena", _("Arena"), self._arena_name, self._change_arena, lambda: advice),
            Option(
                "best-of",
                _("Best of"),
                lambda: str(self.lineup.best_of),
                self._change_length,
                self._length,
            ),
            difficulty_option(store),
            Option(
                "surges",
                _("Surges"),
                lambda: _("On") if self.has_surges else _("Off"),
                lambda _steps: choices.choose(store, SURGES, "" if self.has_surges else "on"),
                lambda: _("People can hold their button to charge a blow. Rivals cannot."),
            ),
        ]
        start = Button(
            "start", _("Start"), self._start, _("A round lasts until one is left, or 90 seconds.")
        )
        *rows, shared, last = FIRST_ROW.stacked(len(options) + 2, gap=0)
        extras = self._extra_buttons()
        ends = [start]
        if self.dropped:
            about = _("Keep the dropped map among your arenas.")
            ends.append(Button("keep", _("Save"), partial(self._keep, self.dropped), about))
        areas = [*rows, *shared.columns(*[REST] * len(extras)), *last.columns(*[REST] * len(ends))]
        self.menu.replace_controls([*options, *extras, *ends], areas)

    def _extra_buttons(self) -> list[Button]:
        keys = _("Each person chooses a key or a pad.")
        buttons = [
            Button("arenas", _("Arenas"), self._show_arenas, _("Paint your own, and share them.")),
            Button("buttons", _("Buttons"), self._claim_buttons, keys),
        ]
        if link.CAN_HOST:
            phones = _("Each phone that scans a QR code becomes a button.")
            buttons.append(Button("phones", _("Phones"), self._offer_phones, phones))
        return buttons

    def _show_arenas(self) -> None:
        self.console.push(ArenasPage(self.services, self.difficulty))

    def _keep(self, dropped: Arena) -> None:
        try:
            key = own_arenas.keep(self.services.store, dropped.name, dropped.cells)
        except ValueError as fault:
            self.console.complain(_(str(fault)))
            return
        self.dropped, self.on_dropped, self.menu.selected = None, False, "start"
        self._change(lambda saved: replace(saved, arena=key))
        self.refresh()

    @property
    def difficulty(self) -> Difficulty:
        return chosen_difficulty(self.services.store)

    @property
    def has_surges(self) -> bool:
        return choices.get(self.services.store, SURGES) == "on"

    def open_file(self, path: Path) -> bool:
        try:
            self.dropped, self.on_dropped = arena.load(path), True
        except ValueError as fault:
            self.console.notify(_("That map cannot be played: {fault}.", fault=fault))
        else:
            self.console.audio.effect("hint")
            self.refresh()
        return True

    @property
    def arenas(self) -> list[Arena]:
        if self.dropped and self.on_dropped:
            return [self.dropped]
        chosen = self.lineup.arena
        if chosen in self.own and self.own[chosen].is_playable:
            return [self.own[chosen].arena]
        return list(map(named_arena, [chosen] if chosen in self.built_in else self.built_in))

    @property
    def playing(self) -> list[int]:
        return self.lineup.taken(min(each.seats for each in self.arenas))

    @property
    def ramps(self) -> list[Ramp]:
        return ramps_for([SEATS[self.lineup.seats[at]] for at in self.playing])

    @property
    def people(self) -> list[int]:
        return [at for at in self.playing if self.lineup.seats[at] == PERSON]

    @property
    def buttons(self) -> Buttons:
        return Buttons(len(self.people), self.lineup.buttons, self._people_with_phones)

    def _people_with_phones(self) -> list[int]:
        return self.phones.phones.connected if self.phones else []

    def _people_ramps(self) -> list[Ramp]:
        return [self.ramps[self.playing.index(at)] for at in self.people]

    def _change(self, change: Callable[[Lineup], Lineup]) -> None:
        self.lineup = self.services.store.update(LINEUP, change)

    def _seat_option(self, at: int) -> Option:
        def who() -> str:
            key = self.lineup.seats[at]
            return words.occupant_name(key) if at in self.playing or key == NOBODY else _("No room")

        def change(steps: int) -> None:
            chosen = stepped([*SEATS, NOBODY] if at > 1 else [*SEATS], self.lineup.seats[at], steps)
            self._change(lambda saved: saved.with_seat(at, chosen))

        def about() -> str:
            key = self.lineup.seats[at]
            if opponent := SEATS.get(key):
                return _(opponent.habit)
            return (
                _("One button each: a key, or a gamepad.") if key == PERSON else _("An empty seat.")
            )

        return Option(_seat_id(at), _("Seat {number}", number=at + 1), who, change, about)

    def _arena_name(self) -> str:
        if len(self.arenas) > 1:
            return _("Any")
        return text.shortened(words.arena_name(self.arenas[0]), ARENA_NAME_WIDTH)

    def _change_arena(self, steps: int) -> None:
        own = (key for key, saved in self.own.items() if saved.is_playable)
        keys = [ANY_ARENA, *self.built_in, *own]
        now = self.lineup.arena if self.lineup.arena in keys else ANY_ARENA
        if self.dropped:
            keys.append(DROPPED)
        chosen = stepped(keys, DROPPED if self.on_dropped else now, steps)
        self.on_dropped = chosen == DROPPED
        if not self.on_dropped:
            self._change(lambda saved: replace(saved, arena=chosen))

    def _change_length(self, steps: int) -> None:
        chosen = stepped(LENGTHS, self.lineup.best_of, steps)
        self._change(lambda saved: replace(saved, best_of=chosen))

    def _length(self) -> str:
        return ngettext(
            "One round decides it.", "The first to win {count} rounds.", self.lineup.wins_needed
        )

    def _claim_buttons(self) -> None:
        def keep(claimed: tuple[str, ...]) -> None:
            self._change(lambda saved: replace(saved, buttons=claimed))

        ramps = self._people_ramps()
        if len(ramps) < 2:
            self.console.complain(_("That is for two or more people. Seat another person first"))
        else:
            self.console.push(Claim(self.console, ramps, self.buttons.names, keep))

    def _offer_phones(self) -> None:
        if self.phones:
            self._show_phones()
        elif missing := link.what_is_missing():
            self.console.notify(missing)
        else:
            warning = _(
                "This opens a server to your local network. Anyone on it can connect and play."
            )
            yes = Button("open", _("Use phones"), self._show_phones)
            dialogs.ask(self.console, _("Use phones?"), warning, yes, _("Cancel"))

    def _show_phones(self) -> None:
        def load() -> Thinking[Scene | None]:
            yield from phone_server_imports()
            from games.handlords.screens.phones import PhoneButtons, PhonesPage

            yield
            try:
                self.phones = self.phones or PhoneButtons(self.console)
            except OSError as error:
                self.console.notify(
                    _("The server could not be started ({reason}).", reason=reason_for(error))
                )
                return None
            yield
            return PhonesPage(self.console, self.phones, self._people_ramps)

        open_when_loaded(self.console, load())

    def update_background(self) -> None:
        if self.phones is None:
            return
        self.phones.update(self._people_ramps())
        # A phone with no person to serve takes the next seat, but only as it arrives.
        arrived = set(self._people_with_phones()) - self._phones_seated
        if arrived and self.phones.is_seating:
            self._phones_seated |= arrived
            self.console.audio.effect("hint")
            others = [at for at in range(MAX_SEATS) if self.lineup.seats[at] != PERSON]
            for at in others[: max(max(arrived) + 1 - len(self.people), 0)]:
                self._change(partial(Lineup.with_seat, at=at, who=PERSON))

    def leave(self) -> None:
        if self.phones:
            self.phones.server.close()
        super().leave()

    def _start(self) -> None:
        self.console.push(self._new_fight())

    def _new_fight(self) -> Scene:
        results, rng = self.services.results, self.services.rng
        return self.fight(
            sessions.begin_skirmish(
                results, rng, self.lineup, self.arenas, self.difficulty, surges=self.has_surges
            )
        )

    def fight(self, session: sessions.SkirmishSession) -> SkirmishFight:
        buttons = Buttons(len(session.state.people), self.lineup.buttons, self._people_with_phones)
        return SkirmishFight(
            self.console, session, buttons, lambda: self.console.replace(self._new_fight())
        )

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Skirmish"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        picture, _gap, below = PANEL.inset(10, 7).rows(arena.HEIGHT * MAP_SCALE, 4, REST)
        arenas, playing = self.arenas, self.playing
        shown = arenas[self.decor_frame // 15 % len(arenas)]
        ramps = self.ramps
        preview.draw(shown.cells, ramps, picture)
        selected = next((at for at in playing if _seat_id(at) == self.menu.selected), None)
        if selected is not None:
            self._draw_seat(selected, below.moved(0, 2))
            return
        for seat, (at, row) in enumerate(
            zip(playing, below.first_row(12).stacked(MAX_SEATS, 0), strict=False)
        ):
            hand, line = row.columns(12, REST)
            sprites.draw_centered("hand-rock", hand.moved(-2, 0).center, ramps[seat])
            text.left(words.occupant_name(self.lineup.seats[at]), line, ramps[seat].light)
            text.right(self._button_label(at), line, YELLOW)

    def _button_label(self, at: int) -> str:
        return (
            self.buttons.label(self.people.index(at), self.console.device)
            if at in self.people
            else ""
        )

    def _draw_seat(self, at: int, area: Rect) -> None:
        ramp, key = self.ramps[self.playing.index(at)], self.lineup.seats[at]
        face, _gap, lines = area.columns(52, 8, REST)
        name, detail = lines.inset(0, 10).rows(REST, REST)
        text.left(words.occupant_name(key), name, ramp.light)
        if opponent := SEATS[key]:
            portrait.draw(opponent.name, face, ramp)
        else:
            sprites.draw_centered("big-rock", face.center, ramp)
            text.left(self._button_label(at), detail, PALE)


def _seat_id(at: int) -> str:
    return f"seat-{at + 1}"
