"""A skirmish on a server. It cannot be paused, and the server decides when each round begins."""

from collections.abc import Sequence
from typing import cast

from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import GOLD, PALE, PLAYERS, YELLOW, Ramp
from games.console.drawing.geometry import REST, TILE, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.scene import Scene
from games.console.widgets import dialogs
from games.core.language import _
from games.core.players import Player
from games.handlords import arena_code, skirmish
from games.handlords.contract import Event, RoundEnded, Skirmish
from games.handlords.match import Turned
from games.handlords.online import ONLINE, arenas_for
from games.handlords.own_arenas import OWN_ARENAS
from games.handlords.player import Symbol
from games.handlords.screens import guide, words
from games.handlords.screens.buttons import Buttons
from games.handlords.screens.colors import ramps_for
from games.handlords.screens.field import Field
from games.handlords.screens.rounds import SkirmishFight, Standings
from games.online.client.ticks import RemoteTicks
from games.online.protocol import Presence, Ready
from games.online.screens.games import GameScreens
from games.online.screens.play import OnlinePlay
from games.online.screens.result import OnlineResult
from games.play.listing import Services

RemoteSkirmish = RemoteTicks[Skirmish, Event]

ARENA_NAME_WIDTH = 90
READY_PLATE = centered(76, 176, 36)


class HandlordsOnline(GameScreens):
    game, title = ONLINE, "Handlords"

    def __init__(self, services: Services) -> None:
        own = services.store.load(OWN_ARENAS).arenas.values()
        self._own = {
            arena_code.write(each.arena.cells): each.name for each in own if each.is_playable
        }

    def match_screen(self, play: OnlinePlay) -> Scene:
        play.console.audio.effect("start")
        return OnlineFight(play)

    def watch_screen(self, play: OnlinePlay) -> Scene:
        return WatchedFight(play)

    def option_label(self, key: str) -> str:
        return {"arena": _("Arena"), "best-of": _("Best of"), "surges": _("Surges")}[key]

    def value_label(self, key: str, value: str) -> str:
        if key == "surges":
            return _("On") if value == "on" else _("Off")
        if key != "arena":
            return value
        if value == skirmish.ANY_ARENA:
            return _("Any")
        name = self._own.get(value) or words.arena_name(arenas_for(value)[0])
        return text.beginning(name, ARENA_NAME_WIDTH)

    def values(self, key: str) -> Sequence[str]:
        return [*super().values(key), *(self._own if key == "arena" else ())]

    def ramps(self, players: Sequence[Player]) -> Sequence[Ramp]:
        return ramps_for([skirmish.SEATS.get(each.computer or "") for each in players])

    def mode_about(self, mode: str) -> str:
        return _("Two armies, and the best of three rounds.")

    def draw_emblem(self, mode: str, area: Rect, frame: int) -> None:
        for row, line in enumerate(area.rows(TILE, TILE, TILE)):
            for column, place in enumerate(line.cells(9, TILE, gap=0)):
                seat = 0 if column < 4 + (row + frame // 4) % 2 else 1
                hand = words.symbol_sprite("hand", Symbol(1 - seat))
                paint.fill(place, PLAYERS[seat].shadow)
                sprites.draw(hand, place.x, place.y, PLAYERS[seat])


class OnlineFight(SkirmishFight):
    def __init__(self, play: OnlinePlay) -> None:
        self.play, self.remote = play, cast(RemoteSkirmish, play.remote)
        field = self._new_field()
        super().__init__(play.console, self.remote, Buttons(1, ()), dialogs.do_nothing, field)

    def _new_field(self) -> Field:
        remote = self.remote
        return Field(remote.state.round, remote.seat, [player.name for player in remote.players])

    @property
    def live(self) -> bool:
        return True

    @property
    def _is_awaited(self) -> bool:
        return self.remote.match.your_turn

    def count_down(self) -> None:
        """Do nothing: online, the server runs the countdown."""

    def pause(self) -> None:
        """The others play on, so a menu opens only when it is asked for."""
        self.drop_holds()

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.drop_holds()
            leave = self.play.leave_button(_("It counts as a loss."))
            self.play.open_menu(guide.button(self.console), [leave], _("The others do not wait."))
            return True
        return super().on(press)

    def take(self, press: Press) -> None:
        super().take(press)
        if self.inputs and self._is_awaited and self.remote.request(Ready()):
            self.console.audio.effect("lock")

    def update_background(self) -> None:
        if self.play.close_if_gone(self) and self.console.scene is not self:
            self.update()

    def tick(self) -> None:
        remote, seat = self.remote, self.remote.seat
        is_fighting = remote.is_running and seat in self.round.alive and self.play.client.connected
        inputs = self.take_inputs()
        if not is_fighting:
            inputs.clear()
            self.drop_holds()
        held = self._own_cells()
        events = remote.step(inputs)
        # Our own hands turn now, and not again when the server's tick says so.
        self.field.turns_ahead = remote.presses_on_the_way
        shown = [event for event in events if event != Turned(seat)] + [
            Turned(seat)
        ] * inputs.count(seat)
        if remote.is_catching_up or self._has_missed_a_round(events):
            self._start_afresh_if_caught_up()
            return
        self.show(shown, gained=self._own_cells() - held)
        if not self.ended and remote.result and remote.played == remote.heard:
            self.move_on()

    def _own_cells(self) -> int:
        return 0 if self.remote.is_watching else self.round.cells.count(self.remote.seat)

    def _has_missed_a_round(self, events: Sequence[Event]) -> bool:
        ended = any(isinstance(event, RoundEnded) for event in events)
        return self.remote.state.round is not self.round and not ended

    def _start_afresh_if_caught_up(self) -> None:
        if not self.remote.is_catching_up:
            self.move_on()

    def move_on(self) -> None:
        result = self.remote.result if self.remote.played == self.remote.heard else None
        if result and len(result.winners) != 1:
            self.play.close_with_no_winner(self)
            return
        if result:
            self.console.pop_to(self)
            field = self._new_field()
            page = Standings(
                self.console, self.remote.state, result.winners[0], field, dialogs.do_nothing
            )
            self.console.replace(OnlineResult(self.play, page))
        else:
            self.console.swap(self, type(self)(self.play))

    def draw(self) -> None:
        super().draw()
        remote = self.remote
        if remote.is_catching_up:
            self._draw_plate(_("Catching up…"), "")
        elif remote.is_stalled and self.play.client.connected:
            self._draw_plate(_("Waiting for the server…"), "")
        elif not (self.round.ticks_played or self.ended):
            self._draw_waiting()
        self.play.draw_connection()

    def _draw_waiting(self) -> None:
        seconds = self.remote.seconds_to_tick
        if seconds is not None:
            self.draw_countdown(min(max(seconds, 1), 3))
            return
        self.draw_labels()
        if self._is_awaited:
            how = Instruction(_("Press {space} when you are ready"), _("Tap when you are ready"))
            self._draw_plate(_("Get ready"), how.worded_for(self.console.device))
            return
        ready, players = self.remote.news.ready, self.remote.match.players
        late = (
            player.name
            for seat, player in enumerate(self.remote.players)
            if not (seat in ready or player.computer or players[seat].presence is Presence.GONE)
        )
        name = next(late, "")
        how = Instruction(_("{back}: call the game off"), _("Tap pause to call it off"))
        advice = how.worded_for(self.console.device) if self.play.may_call_off else ""
        self._draw_plate(_("Waiting for {name}…", name=name), advice)

    def instruction(self) -> Instruction:
        for each in self.play.rivals():
            if each.presence is Presence.AWAY:
                return Instruction.always(_("{name} is away", name=each.name))
        return super().instruction()

    def _draw_plate(self, above: str, below: str) -> None:
        paint.panel(READY_PLATE, GOLD.dark)
        if below:
            first, second = READY_PLATE.inset(4, 5).rows(REST, REST)
            text.center(above, first, YELLOW)
            text.center(below, second, PALE)
        else:
            text.center(above, READY_PLATE, YELLOW)


class WatchedFight(OnlineFight):
    def on(self, press: Press) -> bool:
        return self.play.on_while_watching(self, press)

    def instruction(self) -> Instruction:
        if self.play.other_tables():
            return Instruction(_("←/→: another table"), _("Tap: another table"))
        return Instruction.always(_("Watching"))
