"""The end of a game: the uncovered board and the reason, a rematch, and the replay."""

from collections.abc import Callable, Hashable

from games.console import paint, portrait, text
from games.console.colors import GOLD, PALE, SILVER
from games.console.console import Console
from games.console.dialogs import MenuScene
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Instruction, Press
from games.console.menu import Button, Menu
from games.console.scene import Scene
from games.rps_battle import replay
from games.rps_battle.events import Result
from games.rps_battle.rules import Game
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.cast import RAMPS, Cast
from games.rps_battle.screens.theatre import Theatre
from games.rps_battle.view import View

BANNER_FRAMES = 36


class ResultPage(MenuScene):
    def __init__(
        self, console: Console, view: View, result: Result, cast: Cast, rematch: Callable[[], None]
    ) -> None:
        self.view, self.result, self.cast = view, result, cast
        self.theatre = Theatre(console.audio, cast, view)
        self.lost = cast.is_defeat(result)
        buttons = [
            Button("Rematch", rematch),
            Button("Replay", self._replay),
            Button("Menu", self.leave),
        ]
        first = Rect(panels.LEGEND.x + 4, panels.LEGEND.y + 5, 61, 17)
        super().__init__(console, Menu.column(console, buttons, first))
        console.audio.jingle("defeat" if self.lost or result.winner is None else "victory")

    def _replay(self) -> None:
        try:
            positions = replay.positions(self.view)
        except ValueError:  # A server's log is not taken on trust.
            self.console.complain("This game cannot be replayed")
        else:
            self.console.push(Replay(self.console, positions, self.view.seat, self.cast))

    @property
    def animating(self) -> bool:
        return self.age < BANNER_FRAMES

    def offer(self) -> Hashable:
        return super().offer(), self.animating

    def on(self, press: Press) -> bool:
        if press.proceeds and self.animating:
            self.age = BANNER_FRAMES
            return True
        return super().on(press)

    def update(self) -> None:
        super().update()
        self.theatre.update()
        if self.age < BANNER_FRAMES and not self.lost and self.result.winner is not None:
            self.theatre.sparks.confetti()

    def draw(self) -> None:
        winner, verdict = self.result.winner, self.cast.verdict(self.result)
        mood: portrait.Mood = "calm" if winner is None else "smug" if self.lost else "beaten"
        board.backdrop(self.console.frame)
        panels.draw(self.view, self.cast, verdict, mood, None)
        self.theatre.draw_board()
        if not self.animating:
            paint.panel(panels.LEGEND, GOLD.mid)
            self.menu.draw()
        else:
            paint.panel(centered(70, max(176, text.heading_width(verdict) + 12), 46), GOLD.mid)
            text.heading(verdict, CENTER, 78, SILVER if winner is None else RAMPS[winner])
            text.center(self.cast.reason(self.result), CENTER, 101, PALE)
        self.theatre.draw_action()

    def instruction(self) -> Instruction:
        how = (
            Instruction("Press {confirm} to see the board", "Tap to see the board")
            if self.animating
            else self.menu.instruction()
        )
        return how.after(f"{self.cast.reason(self.result)}\n")


class Replay(Scene):
    safe_to_leave = True

    def __init__(self, console: Console, positions: list[Game], seat: int, cast: Cast) -> None:
        super().__init__(console)
        self.positions, self.seat, self.at = positions, seat, 0
        self.theatre = Theatre(console.audio, cast, replay.view_at(positions[0], seat))

    def is_safe(self, press: Press) -> bool:
        return True

    def on(self, press: Press) -> bool:
        tapped_left = press.action is Action.TAP and press.at and press.at[0] < CENTER
        if press.leaves:
            self.console.back()
        elif press.action is Action.LEFT or tapped_left:
            self._go_to(self.at - 1)
        elif press.action is Action.RIGHT or press.proceeds:
            self._go_to(self.at + 1)
        elif press.action in (Action.UP, Action.DOWN):
            self._go_to(0 if press.action is Action.UP else len(self.positions) - 1)
        else:
            return False
        return True

    def _go_to(self, at: int) -> None:
        self.theatre.skip()
        if not 0 <= at < len(self.positions):
            self.console.complain(f"That was the {'first' if at < 0 else 'last'} move")
            return
        view = replay.view_at(self.positions[at], self.seat)
        if at == self.at + 1:
            self.theatre.act_out(view)
        else:
            self.console.audio.effect("page")
            self.theatre.show(view)
        self.at = at

    def update(self) -> None:
        super().update()
        self.theatre.update()

    def draw(self) -> None:
        theatre = self.theatre
        board.backdrop(self.console.frame)
        headline = f"◀  Replay: {self.at} of {len(self.positions) - 1}  ▶"
        panels.draw(theatre.view, theatre.cast, headline, theatre.mood, None)
        theatre.draw_board()
        theatre.draw_action()

    def instruction(self) -> Instruction:
        return Instruction(
            "←/→ step through the game; ↑/↓ jump to its start or end.\n{back} goes back",
            "Tap the right half for the next move, and the left half for the one before",
        )
