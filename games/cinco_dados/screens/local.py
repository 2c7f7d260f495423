"""A game on this device."""

from games.cinco_dados.contract import Event, Intent, Position
from games.cinco_dados.saves import FORMAT, HIGH_SCORES
from games.cinco_dados.screens import guide
from games.cinco_dados.screens.play import DiceScreen
from games.cinco_dados.screens.summary import Summary
from games.core.session import LocalSession
from games.play import leaving
from games.play.entry import Services

LocalDiceSession = LocalSession[Position, Intent, Position, Event]


class LocalDice(DiceScreen):
    def __init__(self, services: Services, session: LocalDiceSession) -> None:
        super().__init__(services.console, session, session.record.setup.players)
        self.store, self.local = services.store, session

    def open_menu(self) -> None:
        leaving.pause(self, self.local, [guide.button(self.console)])

    def show_result(self) -> None:
        record, high_scores = FORMAT.pack(self.local.record), self.store.load(HIGH_SCORES).ranked()
        self.console.replace(Summary(self.console, record, self.position.game, high_scores))

    def update_background(self) -> None:
        leaving.leave_if_overtaken(self, self.local)
