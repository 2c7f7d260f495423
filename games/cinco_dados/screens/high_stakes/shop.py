"""The shop, and choosing where a paint or a stamp goes."""

from collections.abc import Callable
from functools import partial

from games.cinco_dados.high_stakes import shop
from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.run import MOST_CHARMS, TABLES_A_CARD, Run
from games.cinco_dados.high_stakes.shop import GOODS, Ware
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import look as dice_look
from games.cinco_dados.screens.high_stakes import look
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import (
    COCOA,
    CREAM,
    INK,
    MIST,
    SALMON,
    SLATE,
    STEEL,
    YELLOW,
)
from games.console.drawing.geometry import REST, STAGE, Rect
from games.console.input.presses import Instruction, Press
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.contract import RefusalError
from games.core.language import _
from games.play.listing import UnderWay

OFFERS = Rect(0, 25, 227, 33).stacked(3, gap=1)
OPEN_BOXES = Rect(118, 1, 108, 23)
KEEPER, SPEECH = Rect(0, 130, 32, 40), Rect(34, 130, 136, 40)
RESTOCK, LEAVE = Rect(172, 130, 94, 19).stacked(2)
CHARMS_BUTTON = Rect(268, 130, 51, 19)


class ShopScreen(MenuScreen):
    tune = "shop"
    corner_icon = "pause"

    def __init__(self, playing: Playing) -> None:
        super().__init__(playing.console, Menu(playing.console))
        self.playing, self._thanks_until = playing, 0
        self.refresh()
        self.menu.selected = "offer-0"

    @property
    def run(self) -> Run:
        return self.playing.run

    def under_way(self) -> UnderWay:
        return UnderWay(self.playing.session.record)

    def update_background(self) -> None:
        self.playing.leave_if_overtaken(self)

    def refresh(self) -> None:
        buttons = [
            *(Button(f"offer-{at}", "", partial(self._buy, at), final=True) for at in range(3)),
            Button(
                "restock",
                _("New offers"),
                self._restock,
                _("Pay for three other offers."),
                final=True,
            ),
            Button("leave", _("Next table"), self._leave, final=True),
            Button(
                "charms",
                _("Charms"),
                self.playing.show_build,
                _("Read, order or sell your charms."),
            ),
        ]
        self.menu.replace_controls(buttons, [*OFFERS, RESTOCK, LEAVE, CHARMS_BUTTON])

    def _buy(self, at: int) -> None:
        try:
            shop.check_can_buy(self.run, at)
        except RefusalError as refusal:
            self.console.complain(_(str(refusal)))
            return
        good = GOODS[self.run.offers[at]]
        if isinstance(good, Ware):
            self.console.push(Placing(self.console, self.run, good, partial(self._pay, at)))
        else:
            self._pay(at)

    def _pay(self, at: int, where: str = "") -> bool:
        if is_bought := self.playing.send(f"buy {at} {where}".strip()) is not None:
            self.console.audio.effect("coins")
            self._thanks_until = self.age + 24
        return is_bought

    def _restock(self) -> None:
        if self.playing.send("restock") is not None:
            self.console.audio.effect("rattle")

    def _leave(self) -> None:
        self.playing.send("leave")
        self.playing.go_on()

    def leave(self) -> None:
        self.playing.open_menu(self)

    def tap_areas(self) -> list[Rect]:
        return [*self.menu.areas, look.CHARM_ROW]

    def on(self, press: Press) -> bool:
        return self.playing.shows_build_for(press) or super().on(press)

    def _speech(self) -> str:
        run = self.run
        if self.age < self._thanks_until:
            return _("A fine choice!")
        if not run.charms:
            return _("Welcome! A charm works on every turn. You will need one.")
        if run.boss is not NOBODY:
            return _("{name} is next. Are you ready?", name=_(run.boss.name))
        if run.table % TABLES_A_CARD == 0:
            return _("A fresh card, with every box open. And higher stakes!")
        if run.table == 4:
            return _("Up top are the boxes that you still have open.")
        if len(run.charms) == MOST_CHARMS:
            return _("Hands full? I buy charms back, at half price.")
        return _("Points times mult, friend. Get some of each.")

    def draw(self) -> None:
        run = self.run
        look.backdrop()
        look.draw_charms(run)
        look.draw_side(run, 0)
        self._draw_open_boxes()
        for at, row in enumerate(OFFERS):
            paint.panel(row, YELLOW if self.menu.selected == f"offer-{at}" else SLATE)
            if not run.offers[at]:
                text.center(_("Sold"), row, STEEL)
                continue
            good = GOODS[run.offers[at]]
            words, price = row.columns(REST, 24)
            look.draw_described(good, look.name_of(good), words)
            look.draw_coins(
                good.price, price.moved(-2, 0), YELLOW if good.price <= run.coins else SALMON
            )
        hop = self.decor_frame // 2 % 2 * 2 if self.age < self._thanks_until else 0
        sprites.draw("keeper", KEEPER.x + 1, KEEPER.y + 6 - hop)
        paint.panel(SPEECH, CREAM, CREAM)
        text.paragraph(self._speech(), SPEECH.inset(4), COCOA, centered=True)
        self.menu.draw(only=["restock", "leave", "charms"])
        price = RESTOCK.columns(REST, 22)[1]
        look.draw_coins(
            shop.restock_price(run), price, INK if self.menu.selected == "restock" else YELLOW
        )

    def _draw_open_boxes(self) -> None:
        paint.rounded(OPEN_BOXES, CREAM)
        upper, lower = OPEN_BOXES.rows(REST, REST)
        for box, place in zip(Box, (*upper.cells(6, 13), *lower.cells(7, 13)), strict=True):
            if self.run.boxes[box] is None:
                dice_look.emblem(box, place)
            else:
                paint.fill(place.middle(5, 1), COCOA)

    def instruction(self) -> Instruction:
        if self.menu.selected.startswith("offer"):
            how = Instruction(
                _("{confirm} buys it. {hint} shows your charms"), _("Tap an offer to buy it")
            )
            return how.with_line_above(self.playing.interest_line())
        return arrows_or(_("Tap a button")).with_line_above(
            self.menu.about or self.playing.interest_line()
        )


class Placing(MenuScreen):
    """Nothing is paid until a box or a face is chosen."""

    overlay = True
    PLATE = STAGE.middle(236, 150)
    TITLE, GRID = PLATE.inset(4).rows(32, REST)

    def __init__(self, console: Console, run: Run, ware: Ware, pay: Callable[[str], bool]) -> None:
        self.run, self.ware, self.pay = run, ware, pay
        if ware is shop.STAMP:
            upper, lower = (half.rows(*[REST] * 7) for half in self.GRID.columns(REST, REST))
            places = dict(zip((box.key for box in Box), (*upper[:6], *lower), strict=True))
        else:
            places = {
                f"{die} {side}": place
                for die, row in enumerate(self.GRID.rows(*[REST] * len(run.dice)))
                for side, place in enumerate(row.inset(0, 1).cells(6, 24))
            }
        buttons = [Button(key, "", partial(self._choose, key), final=True) for key in places]
        super().__init__(console, Menu(console, buttons, list(places.values())))

    def _choose(self, where: str) -> None:
        if self.pay(where):
            self.console.pop()

    def draw(self) -> None:
        paint.panel(self.PLATE, YELLOW)
        look.draw_described(self.ware, look.name_of(self.ware), self.TITLE)
        self.menu.draw()
        if self.ware is not shop.STAMP:
            faces = (face for die in self.run.dice for face in die)
            for face, place in zip(faces, self.menu.areas, strict=True):
                look.draw_face(face, place.center)
            return
        for box, place in zip(Box, self.menu.areas, strict=True):
            color = (
                INK
                if box.key == self.menu.selected
                else MIST
                if self.run.boxes[box] is None
                else STEEL
            )
            text.left(dice_look.label(box), place.inset(6, 0), color)
            notes = [_("filled")] * (self.run.boxes[box] is not None)
            notes += [f"★{self.run.stamps[box]}"] * bool(self.run.stamps[box])
            text.right(" ".join(notes), place.inset(6, 0), color)

    def instruction(self) -> Instruction:
        if self.ware is shop.STAMP:
            return arrows_or(_("Tap a box")).with_line_above(_("Which box gets the stamp?"))
        return arrows_or(_("Tap a face")).with_line_above(
            _("Each row is one die. Which face gets the paint?")
        )
