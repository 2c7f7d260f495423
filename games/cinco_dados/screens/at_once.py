"""An online game that all play at once: your own turn, who is still playing, and the reveal."""

from functools import partial
from typing import cast

from games.cinco_dados.at_once import has_scored
from games.cinco_dados.at_once_news import RoundsFollower
from games.cinco_dados.contract import Event, Revealed, Scored
from games.cinco_dados.game import Game
from games.cinco_dados.screens import look, rail, reveal, tray
from games.cinco_dados.screens.online import OnlineDice
from games.cinco_dados.screens.table import Tempo, tune_for
from games.console.input.presses import Action, Instruction, Press
from games.core.language import _
from games.online.protocol import Presence

# A stand-in plays a whole turn in no time. Only its box and the reveal are shown.
STAND_IN_UPDATES = 2


class AtOnceDice(OnlineDice):
    _revealed: Revealed | None = None  # While it is on the screen.
    _before_own_box: Game | None = None  # From when this seat scores until the reveal.

    @property
    def _others_playing(self) -> list[int]:
        """The other seats that have yet to score, in the round that is shown."""
        if self.remote.latest.game.round != self.position.game.round:
            return []
        playing = cast(RoundsFollower, self.remote.follower).playing
        return [seat for seat in playing if seat != self.remote.seat]

    @property
    def waits_for_others(self) -> bool:
        return super().waits_for_others or has_scored(self.position) or bool(self._revealed)

    def is_final(self, press: Press) -> bool:
        """A double press on a box must not skip the reveal, which cannot be seen again."""
        return press.proceeds if self._revealed else super().is_final(press)

    def asks_for_sheet(self, press: Press) -> bool:
        is_covered = self._revealed and press.action is Action.TAP
        return not is_covered and super().asks_for_sheet(press)

    def on_while_waiting(self, press: Press) -> bool:
        if self._revealed:
            self.console.audio.effect("page")
        self.timeline.skip()
        self.occasion.cancel()
        return True

    def update_background(self) -> None:
        if self._is_stood_in and not self._revealed:
            self._catch_up(STAND_IN_UPDATES)
        super().update_background()

    def _animate(self, event: Event, tempo: Tempo, before: Game) -> None:
        if not isinstance(event, Revealed):
            super()._animate(event, tempo, before)
            return
        self.timeline.then(partial(self._begin_reveal, event))
        self.timeline.sound("page")
        self.timeline.hold(
            reveal.frames_for(len(self.players)),
            lambda moment: reveal.draw(
                event, self.position.game, self.players, self.remote.seat, moment
            ),
        )
        self.timeline.then(self._end_reveal)

    def _show_score(self, scored: Scored, before: Game) -> None:
        super()._show_score(scored, before)
        self._before_own_box = before

    def _begin_reveal(self, revealed: Revealed) -> None:
        self._revealed, self._before_own_box, self.score_line = revealed, None, ""
        self.console.guard.note_surprise()
        self.occasion.cancel()

    def _end_reveal(self) -> None:
        self._revealed, self.tune = None, tune_for(self.position.game)
        self._rest_cursor()

    def let_others_play(self) -> None:
        if not self.occasion.busy:  # Or the reveal would cover the banner for a straight.
            super().let_others_play()

    def draw(self) -> None:
        if self._revealed:
            self.timeline.draw()
            self.play.draw_connection()
        else:
            super().draw()

    def draw_rail(self, game: Game) -> None:
        # The totals leave out this round, or whoever had scored would seem to lead.
        super().draw_rail(self._before_own_box or game)
        playing, players = self._others_playing, len(self.players)
        if not (has_scored(self.position) or self.remote.is_watching):
            playing.append(self.remote.seat)
        for seat in range(players):
            rail.draw_progress(seat, players, self.decor_frame, is_playing=seat in playing)

    def draw_tray(self) -> None:
        super().draw_tray()
        if self._before_own_box and has_scored(self.position):
            for face, slot in zip(self._before_own_box.dice, tray.SLOTS, strict=True):
                look.big_die(face, slot)

    def instruction(self) -> Instruction:
        may_skip = not (self._is_stood_in or self.remote.is_watching)
        if self._revealed and may_skip and self.play.client.connected:
            return Instruction(_("Press {confirm} to skip"), _("Tap to skip"))
        line = super().instruction()
        is_first_roll = self.position.game.round == 1 and not self.position.game.dice
        if is_first_roll and self.is_ready and not self.play.instruction():
            return line.with_line_above(_("Everyone plays at once, with the same luck."))
        return line

    def waiting_instruction(self) -> Instruction:
        seats = self._others_playing
        names = [self.players[seat].name for seat in seats]
        match names:
            case []:
                line = _("Everyone has scored")
            case [name] if self.remote.match.players[seats[0]].presence is Presence.AWAY:
                line = _("{name} has lost connection.", name=name)
            case [name]:
                line = _("Waiting for {name}…", name=name)
            case [first, second]:
                line = _("Waiting for {first} and {second}…", first=first, second=second)
            case _:
                line = _("Waiting for {count} players…", count=len(names))
        return Instruction.always(line)
