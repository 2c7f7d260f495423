"""The charms that are held, with what each does. Here they are put in order, and sold."""

from collections.abc import Callable
from functools import partial

from games.cinco_dados.high_stakes import shop
from games.cinco_dados.high_stakes.run import MOST_CHARMS, Phase, Run
from games.cinco_dados.screens.high_stakes import look
from games.console.console import Console
from games.console.drawing import paint, text
from games.console.drawing.colors import DUSK, MIST, PALE, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import REST, STAGE
from games.console.input.presses import Action, Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, draw_button
from games.core.language import _

PLATE = STAGE.inset(1)
HEADING, LIST = PLATE.inset(3).rows(11, REST)
CHARMS, DICE = LIST.columns(REST, 66)
ROWS = CHARMS.rows(*[REST] * MOST_CHARMS)
SELL_WIDTH = 40


class BuildPage(MenuScreen):
    overlay = True

    def __init__(
        self, console: Console, now: Callable[[], Run], send: Callable[[str], object], at: int = 0
    ) -> None:
        super().__init__(console, Menu(console))
        self.now, self.send = now, send
        self.lifted: int | None = None
        self.refresh()
        if at < len(now().charms):
            self.menu.selected = f"charm-{at}"

    def refresh(self) -> None:
        run, buttons, areas = self.now(), [], []
        for at, row in enumerate(ROWS[: len(run.charms)]):
            charm, sell = row.columns(REST, SELL_WIDTH * (run.phase is Phase.SHOP))
            buttons.append(Button(f"charm-{at}", "", partial(self._touch, at)))
            areas.append(charm)
            if sell.w:
                buttons.append(Button(f"sell-{at}", "", partial(self._ask_to_sell, at)))
                areas.append(sell)
        buttons.append(Button("back", _("Back"), self.leave))
        self.menu.replace_controls(buttons, [*areas, DICE.inset(2, 0).rows(REST, 19)[1]])

    def _touch(self, at: int) -> None:
        if self.lifted not in (None, at):
            self.send(f"move {self.lifted} {at}")
        self.lifted = at if self.lifted is None else None

    def _ask_to_sell(self, at: int) -> None:
        def sell() -> None:
            self.send(f"sell {at}")
            self.console.pop()

        held, self.lifted = self.now().charms[at], None
        price = _(
            "{name} fetches {count}.", name=look.title_of(held), count=shop.selling_price(held)
        )
        dialogs.ask(
            self.console, _("Sell it?"), price, Button("sell", _("Sell"), sell), _("Keep it")
        )

    def on(self, press: Press) -> bool:
        return super().on(Press(Action.BACK) if press.action is Action.HINT else press)

    def draw(self) -> None:
        run = self.now()
        paint.panel(PLATE)
        text.left(_("Charms act in this order. Put those with × last."), HEADING.moved(2, 0), MIST)
        text.center(_("Your dice"), DICE.first_row(14), MIST)
        look.draw_dice(run.dice, DICE.moved(0, 14).first_row(54))
        self.menu.draw(only=["back"])
        for at, row in enumerate(ROWS):
            if at < len(run.charms):
                self._draw_row(run, at)
            else:
                paint.rounded(row.inset(1), DUSK)

    def _draw_row(self, run: Run, at: int) -> None:
        held, area = run.charms[at], self.menu.area(f"charm-{at}")
        edge = (
            WHITE if at == self.lifted else YELLOW if self.menu.selected == f"charm-{at}" else SLATE
        )
        paint.panel(area, edge, SLATE if at == self.lifted else DUSK)
        look.draw_described(held.charm, look.title_of(held), area)
        if run.phase is Phase.SHOP:
            sell, is_selected = self.menu.area(f"sell-{at}"), self.menu.selected == f"sell-{at}"
            draw_button(sell, "", selected=is_selected)
            word, price = sell.inset(2, 4).rows(REST, REST)
            text.center(_("Sell"), word, DUSK if is_selected else PALE)
            look.draw_coins(shop.selling_price(held), price, DUSK if is_selected else YELLOW)

    def instruction(self) -> Instruction:
        if not self.now().charms:
            return Instruction.always(_("You have no charm yet. The shop sells them"))
        if self.lifted is not None:
            return Instruction(
                _("Choose its new place, and press {confirm}"), _("Tap its new place")
            )
        return Instruction(_("{confirm} lifts a charm, to move it"), _("Tap a charm to move it"))
