"""The choice of a mode and an opponent."""

from collections.abc import Callable
from dataclasses import replace

from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import LIME, MIST, PALE, SALMON, YELLOW
from games.console.drawing.geometry import REST, TITLE, Rect
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option, stepped
from games.core.language import N_, _
from games.play.listing import Services
from games.progress import choices
from games.rps_battle.choice import LAST_CHOICE, OPPONENTS, Choice
from games.rps_battle.pieces import MODES, Mode, RuleSet, Variant
from games.rps_battle.progress import PROGRESS
from games.rps_battle.screens import board, words
from games.rps_battle.screens.player_names import RAMPS, PlayerNames
from games.rps_battle.view import Seen

FIRST_ROW = Rect(22, 36, 172, 17)
ARMY = Rect(17, 115, 182, 53)
OPPONENT = Rect(204, 31, 100, 137)


class NewGame(MenuScreen):
    def __init__(self, services: Services, start: Callable[[Choice], None]) -> None:
        self.store, self.totals = services.store, services.results.totals(PROGRESS)
        offered = [Choice(mode, opponent).key for mode in MODES for opponent in OPPONENTS]
        self.choice = Choice.from_key(
            choices.one_of(self.store, LAST_CHOICE, offered, Choice().key)
        )
        controls: list[Control] = [
            self._option("rules", _("Rules"), lambda: self.mode.rule_set, self._step_rules),
            self._option("variant", _("Variant"), lambda: self.mode.variant, self._step_variant),
            self._option(
                "opponent", _("Opponent"), lambda: self.choice.opponent, self._step_opponent
            ),
            Button("start", _("Start"), lambda: start(self.choice), final=True),
        ]
        super().__init__(services.console, Menu.column(services.console, controls, FIRST_ROW))
        self.menu.selected = "start"

    @property
    def mode(self) -> Mode:
        return MODES[self.choice.mode]

    def _option(
        self, key: str, label: str, now: Callable[[], str], step: Callable[[int], Choice]
    ) -> Option:
        def change(steps: int) -> None:
            self.choice = step(steps)
            choices.choose(self.store, LAST_CHOICE, self.choice.key)

        return Option(key, label, lambda: words.name_of(now()), change, lambda: words.about(now()))

    def _step_rules(self, steps: int) -> Choice:
        mode = replace(self.mode, rule_set=stepped(list(RuleSet), self.mode.rule_set, steps))
        return replace(self.choice, mode=mode.key)

    def _step_variant(self, steps: int) -> Choice:
        mode = replace(self.mode, variant=stepped(list(Variant), self.mode.variant, steps))
        return replace(self.choice, mode=mode.key)

    def _step_opponent(self, steps: int) -> Choice:
        return replace(self.choice, opponent=stepped(OPPONENTS, self.choice.opponent, steps))

    def draw(self) -> None:
        board.backdrop(self.console.frame)
        text.heading(_("New game"), TITLE)
        self.menu.draw_on_plate()
        self._draw_opponent()
        paint.panel(ARMY)
        kinds = list(dict.fromkeys(self.mode.army))
        for kind, place in zip(
            kinds, ARMY.inset(0, 7).cells(len(kinds), board.SQUARE, gap=1), strict=True
        ):
            piece, number = place.rows(28, REST)
            board.draw_piece(Seen(0, kind), piece)
            text.center(f"×{self.mode.army.count(kind)}", number, MIST)

    def _draw_opponent(self) -> None:
        strength, tally = self.choice.strength, self.totals.tally(self.choice)
        names = PlayerNames.local(self.choice.computer)
        paint.panel(OPPONENT, RAMPS[1].mid)
        name, face, caption, *lines = OPPONENT.inset(7, 4).rows(15, 54, 14, 11, 11, 11, 11)
        text.center(names.name(1), name, RAMPS[1].light)
        if strength:
            portrait.draw(
                strength.robot, face, RAMPS[1], "smug" if tally["lost"] > tally["won"] else "calm"
            )
        else:
            sprites.draw_centered("big-paper", face.center, RAMPS[1])
        text.center(_("In this mode"), caption, MIST)
        rows = [
            (names.say(0, N_("You won"), N_("{name} won")), tally["won"], LIME),
            (_("{name} won", name=names.name(1)), tally["lost"], SALMON),
            (_("Drawn"), tally["drawn"], PALE),
        ]
        if tally["helped"]:
            rows.append((_("★ With help"), tally["helped"], YELLOW))
        for (label, number, color), line in zip(rows, lines, strict=False):
            text.left(label, line, PALE)
            text.right(str(number), line, color)
