from functools import partial

from games.console.drawing import scenery, text
from games.console.drawing.geometry import SCREEN, TITLE, centered
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu
from games.console.widgets.result import ResultScreen, Verdict
from games.core.contract import RefusalError
from games.core.players import Player
from games.core.record import Setup
from games.core.replay import Replay
from games.online.screens.games import GameScreens
from games.play import leaving
from games.play.game_menu import GameMenu
from games.play.listing import Screens
from games.play.past_games import GameList, PastGames
from games.play.replay_screen import ReplayScreen
from games.progress.local_games import LocalGames
from tests.fourth_game.online import ONLINE
from tests.fourth_game.progress import PROGRESS
from tests.fourth_game.rules import GAME

BUTTONS = centered(120, SCREEN.w, 20)


def draw_pile(pile):
    scenery.night(0)
    text.heading(f"{pile.matches} left", centered(60, SCREEN.w, 24))


class MainMenu(GameMenu):
    def __init__(self, services):
        super().__init__(services, LocalGames(services.results, GAME, PROGRESS))

    def set_up(self, start):
        start(Setup((Player(), Player("Bolt", computer="easy"))))

    def play_screen(self, session):
        return PileScreen(self.console, session)

    def more_buttons(self):
        return [Button("past-games", "Past games", self.list_games)]

    def list_games(self):
        listed = GameList(
            PROGRESS,
            scenery.night,
            games=lambda: self.services.results.totals(PROGRESS).games,
            describe=lambda game: "Won" if 0 in game.result.winners else "Lost",
            review=lambda game, record: self.console.push(
                PileReplay(self.console, Replay(GAME, record))
            ),
        )
        self.console.push(PastGames(self.services, listed))

    def draw(self):
        scenery.night(0)
        text.heading("Matches", TITLE)
        self.menu.draw_on_plate()


class PileScreen(MenuScreen):
    def __init__(self, console, session):
        buttons = [Button(f"take-{n}", f"Take {n}", partial(self.take, n)) for n in (1, 2, 3)]
        super().__init__(console, Menu(console, buttons, BUTTONS.cells(3, 60)))
        self.session, self.seat = session, session.seats[0]
        self.pile = session.receive(self.seat).view

    def take(self, count):
        if self.timeline.busy:
            self.timeline.skip()
            return
        try:
            self.session.send(self.seat, count)
        except RefusalError as refusal:
            self.console.complain(str(refusal))

    def leave(self):
        leaving.pause(self, self.session, [])

    def update_background(self):
        leaving.leave_if_overtaken(self, self.session)

    def update(self):
        super().update()
        if self.timeline.busy:
            return
        self.session.poll()
        if update := self.session.receive(self.seat):
            self.pile = update.view
            self.timeline.hold(5)
        elif result := self.session.result:
            self.console.replace(PileResult(self.console, won=self.seat in result.winners))

    def draw(self):
        draw_pile(self.pile)
        self.menu.draw()


class PileResult(ResultScreen):
    def __init__(self, console, won):
        super().__init__(console, Verdict.WON if won else Verdict.LOST)
        self.lay_out([Button("menu", "Menu", self.leave)])

    def draw_background(self):
        scenery.night(0)

    def draw_result(self):
        text.heading("You won!" if self.verdict is Verdict.WON else "You lost", TITLE)


class PileReplay(ReplayScreen):
    def show(self, events):
        """`draw` reads the new state, so there is nothing to do."""

    def draw(self):
        draw_pile(self.state)
        text.center(self.headline, TITLE)


class OnlinePile(PileScreen):
    def __init__(self, play):
        super().__init__(play.console, play.remote)
        self.play = play

    def leave(self):
        self.play.close(self)

    def update_background(self):
        self.play.close_if_gone(self)


class MatchesOnline(GameScreens):
    game, title = ONLINE, "Matches"

    def match_screen(self, play):
        return OnlinePile(play)


SCREENS = Screens(MainMenu, PROGRESS, online=lambda services: MatchesOnline())
