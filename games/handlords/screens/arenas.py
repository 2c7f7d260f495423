"""The player's own arenas: making, naming, sharing and deleting them."""

from pathlib import Path

from games.console.drawing import paint, scenery, text
from games.console.drawing.colors import LIME, PALE, SALMON, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect
from games.console.input.presses import Action, Press
from games.console.platform import clipboard
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.keyboard import AskName
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core import names
from games.core.language import _
from games.core.record import new_id
from games.handlords import arena, arena_code, draft, own_arenas, sessions
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import OWN_ARENAS, SavedArena
from games.handlords.screens import preview
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.colors import START_RAMPS
from games.handlords.screens.editor import Editor
from games.handlords.screens.rounds import SkirmishFight
from games.handlords.skirmish import Lineup
from games.play.listing import Services

FIRST_ROW = Rect(11, 34, 155, 15)
PANEL = Rect(174, 29, 140, 139)
NAME_WIDTH = 70


class ArenasPage(MenuScreen):
    reopens = True
    tune = "handlords-ready"

    def __init__(self, services: Services, difficulty: Difficulty) -> None:
        super().__init__(services.console, Menu(services.console))
        self.services, self.store, self.difficulty = services, services.store, difficulty
        self.key = ""
        self.refresh()

    def refresh(self) -> None:
        self.own = self.store.load(OWN_ARENAS)
        if self.key not in self.own.arenas:
            self.key = next(reversed(self.own.arenas), "")
        controls: list[Control] = [
            Button("new", _("New arena"), self._new, _("Paint walls and starts.")),
            Button("paste", _("Paste a code"), self._paste, _("One that a friend has sent you.")),
        ]
        if self.key:
            where = _("Choose it in a skirmish, or in an online room.")
            controls[:0] = [
                Option("arena", _("Arena"), self._shown_name, self._step, lambda: where),
                Button("edit", _("Edit"), self._edit),
                Button("try", _("Try it"), lambda: self._try(self.saved)),
                Button("copy", _("Copy its code"), self._copy, _("To send to a friend.")),
                Button("rename", _("Rename"), self._rename),
                Button("delete", _("Delete"), self._ask_to_delete),
            ]
        self.menu.replace_controls(controls, FIRST_ROW.stacked(len(controls), gap=1))

    @property
    def saved(self) -> SavedArena:
        return self.own.arenas[self.key]

    def _shown_name(self) -> str:
        return text.beginning(self.saved.name, NAME_WIDTH)

    def _step(self, steps: int) -> None:
        self.key = stepped(list(self.own.arenas), self.key, steps)

    def _keep(self, name: str, cells: bytes) -> bool:
        if self.own.key_of(cells):
            self.console.complain(_("You have that arena already"))
        try:
            self.key = own_arenas.keep(self.store, name, cells)
        except ValueError as fault:
            self.console.complain(_(str(fault)))
            return False
        self.refresh()
        return True

    def _new(self) -> None:
        """Open a blank arena in the editor, which saves it at the first stroke."""
        if self.own.is_full:
            self.console.complain(_(own_arenas.NO_ROOM))
            return
        self.key, blank = own_arenas.new_key(), SavedArena.of(self.own.unused_name(), draft.blank())
        self.console.push(Editor(self.services, self.key, blank, self._try))

    def _edit(self) -> None:
        self.console.push(Editor(self.services, self.key, self.saved, self._try))

    def _paste(self) -> None:
        words = clipboard.read()
        if words is None:
            return
        try:
            pasted = arena_code.read(words)
        except ValueError as fault:
            self.console.complain(_(str(fault)))
        else:
            if self._keep(self.own.unused_name(), pasted.cells):
                self.menu.selected = "try"

    def on(self, press: Press) -> bool:
        if press.action is Action.PASTE:
            self._paste()
            return True
        return super().on(press)

    def open_file(self, path: Path) -> bool:
        try:
            dropped = arena.load(path)
        except ValueError as fault:
            self.console.notify(_("That map cannot be played: {fault}.", fault=fault))
        else:
            self._keep(dropped.name, dropped.cells)
        return True

    def _is_playable(self, saved: SavedArena) -> bool:
        if fault := own_arenas.fault_in(saved.arena.cells):
            self.console.complain(_("It cannot be played yet: {fault}", fault=fault.fault))
        return fault is None

    def _try(self, saved: SavedArena) -> None:
        def fight() -> Scene:
            services, rng, lineup = self.services, self.services.rng, Lineup(best_of=1)
            session = sessions.begin_skirmish(
                services.results, rng, lineup, [saved.arena], self.difficulty
            )
            return _Trial(console, session, Buttons(1, ()), lambda: console.replace(fight()))

        console = self.console
        if self._is_playable(saved):
            console.push(fight())

    def _copy(self) -> None:
        if not self._is_playable(self.saved):
            return
        dialogs.copy(
            self.console,
            arena_code.write(self.saved.arena.cells),
            _("The code is copied. Your friend chooses Paste a code."),
        )

    def _rename(self) -> None:
        key, saved = self.key, self.saved

        def rename(name: str) -> None:
            edit_id = new_id()
            self.store.update(OWN_ARENAS, lambda own: own.renamed(key, name, edit_id))
            self.refresh()

        offered = saved.name[: names.MAX_LENGTH]
        self.console.push(AskName(self.console, _("The arena's name"), offered, offered, rename))

    def _ask_to_delete(self) -> None:
        key, warning = self.key, _("{name} will be gone for good.", name=self.saved.name)

        def delete() -> None:
            self.store.update(OWN_ARENAS, lambda own: own.without(key))
            self.refresh()
            self.menu.select_first()

        yes = Button("delete", _("Delete"), delete)
        dialogs.ask(self.console, _("Delete it?"), warning, yes, _("Keep it"))

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("Your arenas"), TITLE)
        self.menu.draw_on_plate()
        paint.panel(PANEL)
        picture, lines = PANEL.inset(8, 7).rows(72, REST)
        if not self.key:
            preview.draw(draft.blank(), START_RAMPS, picture)
            advice = _("Paint your own, paste a friend's code, or drop a text map here.")
            text.paragraph(advice, lines, PALE, centered=True)
            return
        preview.draw(self.saved.arena.cells, START_RAMPS, picture)
        name, verdict = lines.inset(0, 12).rows(REST, REST)
        text.center(self.saved.name, name, YELLOW)
        if self.saved.is_playable:
            text.center(_("For up to {count}", count=self.saved.arena.seats), verdict, LIME)
        else:
            text.center(_("Not playable"), verdict, SALMON)


class _Trial(SkirmishFight):
    def under_way(self) -> None:
        """A reload goes back to the arenas."""

    def open_menu(self) -> None:
        dialogs.pause(self.console, [Button("back", _("Back"), self.console.pop)])
