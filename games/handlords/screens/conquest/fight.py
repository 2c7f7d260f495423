"""An attempt at a stage, and its result."""

import math
from abc import abstractmethod
from functools import partial

from games.console.drawing import paint, portrait, sprites, text, tiles
from games.console.drawing.colors import GOLD, INK, PALE, PLAYERS, SALMON, SLATE, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, SCREEN, TILE, Point, Rect, centered
from games.console.input.presses import Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.console.widgets.result import Verdict
from games.core.language import N_, _, ngettext
from games.handlords import sessions
from games.handlords.campaign import YOU
from games.handlords.conquest.stage import Goal, Measure, Stage, stages
from games.handlords.contract import RoundEnded
from games.handlords.progress import PROGRESS
from games.handlords.screens import guide, preview, status
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.conquest import words
from games.handlords.screens.conquest.briefing import Briefing
from games.handlords.screens.conquest.ending import ending
from games.handlords.screens.field import Field
from games.handlords.screens.fight import Fight
from games.handlords.screens.result import ArenaResult
from games.play.listing import Services

ENDING_FRAMES = 12
LAST_SECONDS = 5
RESULT_PLATE = centered(14, 280, 132)
_COACHING = {0: N_("Press!"), -1: N_("Press twice!")}


class StageFight(Fight):
    """A subclass says where its result leads."""

    stars_before: tuple[int, ...] = ()

    def __init__(self, services: Services, session: sessions.StageSession) -> None:
        stage = session.state.stage
        self.services, self.stage, self.attempt = services, stage, session.state
        field = Field(self.attempt.round, region=stage.region)
        super().__init__(services.console, session, field, (*stage.flag, *stage.gate))
        if stage.is_boss:
            self.tune = "boss"
        self.count_down()

    @property
    def seconds_left(self) -> int:
        return math.ceil(self.attempt.ticks_left / FPS)

    @property
    @abstractmethod
    def way_out(self) -> str:
        """The label of the button that leaves."""

    @abstractmethod
    def another(self) -> "StageFight": ...

    @abstractmethod
    def result_buttons(self) -> list[Button]: ...

    @abstractmethod
    def praise(self) -> str: ...

    def take(self, press: Press) -> None:
        if press.proceeds and self.attempt.presses_left == 0 and not self.ended:
            self.console.audio.effect("refuse")
        elif press.proceeds:
            self.presses.append(YOU)

    def open_menu(self) -> None:
        seconds, presses, losses = map(self.attempt.used, Measure)
        so_far = _(
            "So far: {seconds} s. Presses: {presses}. Hands lost: {losses}.",
            seconds=seconds,
            presses=presses,
            losses=losses,
        )
        buttons = [
            self.asking_first(Button("restart", _("Start again"), self._start_again, final=True)),
            guide.button(self.console),
            self.asking_first(self.way_out_button()),
        ]
        dialogs.pause(self.console, buttons, message=f"{_(self.stage.idea)}\n{so_far}")

    def asking_first(self, button: Button) -> Button:
        """A button that ends this attempt. A subclass may make it ask first."""
        return button

    def _start_again(self) -> None:
        self.console.replace(self.another())

    def retry_button(self) -> Button:
        return Button("again", _("Try again"), self._start_again)

    def way_out_button(self) -> Button:
        return Button("map", self.way_out, self.console.pop, final=True)

    def tick(self) -> None:
        attempt = self.attempt
        was_closed = attempt.ticks_to_gate > 0
        super().tick()
        if was_closed and not attempt.ticks_to_gate:
            self.console.audio.effect("unlock")
        elif 0 < attempt.ticks_left <= LAST_SECONDS * FPS and attempt.ticks_left % FPS == 0:
            self.console.audio.background_effect("lock")

    def announce(self, ended: RoundEnded) -> None:
        self.timeline.hold(ENDING_FRAMES)
        self.timeline.then(lambda: self.console.replace(StageResult(self)))

    def draw_over_arena(self) -> None:
        attempt, stage = self.attempt, self.stage
        if attempt.ticks_to_gate:
            gate = preview.around(stage.gate, SCREEN)
            tiles.draw(tiles.repeated("gate", gate.h // TILE, gate.w // TILE), gate.x, gate.y)
            _draw_tag(str(math.ceil(attempt.ticks_to_gate / FPS)), gate.center, YELLOW)
        if stage.flag:
            self._draw_flag(preview.around(stage.flag, SCREEN))
        for seat, mind in attempt.minds.items():
            if mind.wind_up and seat in self.round.alive:
                _draw_gauge(mind.wind_up, self._below_badge(seat), YELLOW)
        if YOU in self.round.alive and (tag := self._own_tag()):
            _draw_tag(tag, self._below_badge(YOU), SALMON if attempt.presses_left == 0 else WHITE)

    def _draw_flag(self, area: Rect) -> None:
        paint.outline(area.inset(-1), INK)
        paint.outline(area, WHITE)
        paint.outline(area.inset(1), INK)
        x, y = area.center
        paint.disc((x, y), 8, INK)
        sprites.draw_centered("flag", (x + 1, y))
        if self.stage.goal is Goal.HOLD:
            share = self.attempt.ticks_held / (self.stage.hold_seconds * FPS)
            _draw_gauge(share, (x, area.y - 5), PLAYERS[0].light)

    def _below_badge(self, seat: int) -> Point:
        x, y = self.badges.places[seat]
        return x, min(y + self.badges.radius(seat) + 3, status.CLOCK.y - 7)

    def _own_tag(self) -> str:
        if (left := self.attempt.presses_left) is not None:
            return f"×{left}"
        if self.stage.is_coached and not self.timeline.busy:
            return _(_COACHING.get(self.field.symbol(YOU).against(self.field.symbol(1)), ""))
        return ""

    def instruction(self) -> Instruction:
        if self.attempt.presses_left == 0:
            return Instruction.always(_("No presses left"))
        return Instruction(_("{keys}: turn", keys="{space}"), _("Tap: turn"))


class ConquestFight(StageFight):
    def __init__(self, services: Services, session: sessions.StageSession) -> None:
        super().__init__(services, session)
        self.stars_before = services.results.totals(PROGRESS).conquered.stars_of(self.stage)

    @property
    def way_out(self) -> str:
        return _("Back to the map")

    def another(self) -> StageFight:
        return _begin(self.services, self.stage)

    @property
    def _is_the_last(self) -> bool:
        is_followed = any(self.stage.key in each.after for each in stages().values())
        return self.stage.is_boss and not is_followed

    def result_buttons(self) -> list[Button]:
        usual = [self.retry_button(), self.way_out_button()]
        if self.attempt.defeat:
            return usual
        if self._is_the_last:
            show = Button("ending", _("The ending"), self._show_ending)
            return [show, *usual]
        following = self.services.results.totals(PROGRESS).conquered.stage_to_play_after(self.stage)
        if following is None:
            return usual[::-1]
        go_on = partial(self.console.replace, briefing_for(self.services, following))
        return [Button("next", _("Next stage"), go_on, _(following.name)), *usual]

    def _show_ending(self) -> None:
        self.console.replace(ending(self.services))

    def praise(self) -> str:
        if self._is_the_last:
            return _("The last region is yours. You are the Handlord!")
        if self.stage.is_boss and not self.stars_before:
            return _("The next region is open.")
        if new_stars := len({*self.attempt.stars} - {*self.stars_before}):
            return ngettext("A new star.", "{count} new stars.", new_stars)
        return _("No new star this time.")


def _begin(services: Services, stage: Stage) -> ConquestFight:
    return ConquestFight(services, sessions.begin_stage(services.results, services.rng, stage))


def briefing_for(services: Services, stage: Stage) -> Briefing:
    earned = services.results.totals(PROGRESS).conquered.stars_of(stage)
    return Briefing(services.console, stage, earned, partial(_begin, services, stage))


def _draw_tag(label: str, at: Point, color: int) -> None:
    width = text.width(label) + 8
    x = min(max(at[0], width // 2), SCREEN.w - width // 2 - 1)
    plate = Rect(x, at[1], 0, 0).middle(width, 13)
    paint.panel(plate, INK, INK)
    text.center(label, plate, color)


def _draw_gauge(share: float, at: Point, color: int) -> None:
    frame = Rect(*at, 0, 0).middle(34, 8)
    paint.rounded(frame, INK)
    bar = frame.inset(2)
    paint.fill(bar, SLATE)
    paint.fill(bar.first_column(round(bar.w * share)), color)


class StageResult(ArenaResult):
    def __init__(self, fight: StageFight) -> None:
        self.stage, self.attempt = fight.stage, fight.attempt
        self.stars_before, self.praise = fight.stars_before, fight.praise()
        verdict = Verdict.LOST if self.attempt.defeat else Verdict.WON
        super().__init__(fight.console, fight.field, verdict)
        self.lay_out(fight.result_buttons())

    def draw_result(self) -> None:
        stage, defeat = self.stage, self.attempt.defeat
        paint.panel(RESULT_PLATE, PLAYERS[1].mid if defeat else GOLD.mid)
        title, middle, stars = RESULT_PLATE.inset(10, 6).rows(24, 58, REST)
        heading = _(words.DEFEATS[defeat]) if defeat else _("Conquered!")
        text.heading(heading, title, PLAYERS[1] if defeat else GOLD)
        alive = [seat for seat in self.attempt.round.alive if seat != YOU]
        rival = stage.rivals[alive[0] - 1 if defeat and alive else 0]
        face, lines = middle.columns(58, REST)
        portrait.draw(rival.name, face.moved(-3, 0), RAMPS[rival], "smug" if defeat else "beaten")
        said = f"{_(stage.idea)}\n{rival.name}: {_(rival.habit)}" if defeat else self.praise
        text.paragraph(said, lines, PALE, centered=True)
        words.draw_stars(stage, self.attempt.stars, stars, self._notes())

    def _notes(self) -> list[str]:
        """Return this attempt's figure for each star, marking stars that an earlier one earned."""
        attempt, stage = self.attempt, self.stage
        if attempt.defeat:
            held = _("held {seconds} s", seconds=attempt.ticks_held // FPS)
            return [held if stage.goal is Goal.HOLD else "", *[""] * len(stage.stars)]
        notes = ["", *(str(attempt.used(star.measure)) for star in stage.stars)]
        for star in {*self.stars_before} - {*attempt.stars}:
            notes[star] = _("{figure} (★ from before)", figure=notes[star])
        return notes
