"""An attempt at a stage, and its result."""

from functools import partial

from games.console.drawing import paint, portrait, text
from games.console.drawing.colors import GOLD, PALE, PLAYERS, SALMON, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, centered
from games.console.input.presses import Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.console.widgets.result import Verdict
from games.core.language import N_, _, ngettext
from games.handlords import sessions
from games.handlords.campaign import YOU
from games.handlords.conquest.stage import Measure, Stage, stages
from games.handlords.contract import RoundEnded
from games.handlords.goals import Goal
from games.handlords.progress import PROGRESS
from games.handlords.screens import guide
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.conquest import words
from games.handlords.screens.conquest.briefing import Briefing
from games.handlords.screens.conquest.ending import ending
from games.handlords.screens.field import Field
from games.handlords.screens.mission import ENDING_FRAMES, MissionFight, draw_gauge, draw_tag
from games.handlords.screens.result import ArenaResult
from games.handlords.screens.words import defeat as defeat_name
from games.play.listing import Services

RESULT_PLATE = centered(14, 280, 132)
_COACHING = {0: N_("Press!"), -1: N_("Press twice!")}


class ConquestFight(MissionFight):
    def __init__(self, services: Services, session: sessions.StageSession) -> None:
        stage, totals = session.state.stage, services.results.totals(PROGRESS)
        self.services, self.stage, self.attempt = services, stage, session.state
        self.stars_before, self.was_lost = (
            totals.conquered.stars_of(stage),
            stage.key in totals.stages_lost,
        )
        super().__init__(services.console, session, Field(self.attempt.round, region=stage.region))
        self.count_down()

    @property
    def usual_tune(self) -> str:
        return "boss" if self.stage.is_boss else self.stage.region

    def take(self, press: Press) -> None:
        if press.proceeds and self.attempt.presses_left == 0 and not self.ended:
            self.console.audio.effect("refuse")
        elif press.proceeds:
            self.press_for(YOU, press)

    def open_menu(self) -> None:
        seconds, presses, losses = map(self.attempt.used, Measure)
        so_far = _(
            "So far: {seconds} s. Presses: {presses}. Hands lost: {losses}.",
            seconds=seconds,
            presses=presses,
            losses=losses,
        )
        restart = Button("restart", _("Start again"), self._start_again, final=True)
        buttons = [restart, guide.button(self.console), self._map_button()]
        about = _(self.stage.idea if self.was_lost else self.stage.story)
        dialogs.pause(self.console, buttons, message=f"{about}\n{so_far}")

    def _start_again(self) -> None:
        self.console.replace(_begin(self.services, self.stage))

    def _map_button(self) -> Button:
        return Button("map", _("Back to the map"), self.console.pop, final=True)

    def announce(self, ended: RoundEnded) -> None:
        self.timeline.hold(ENDING_FRAMES)
        self.timeline.then(lambda: self.console.replace(StageResult(self)))

    def draw_over_arena(self) -> None:
        super().draw_over_arena()
        attempt = self.attempt
        for seat, mind in attempt.minds.items():
            if mind.wind_up and seat in self.round.alive:
                draw_gauge(mind.wind_up, self.below_badge(seat), YELLOW)
        if YOU in self.round.alive and (tag := self._own_tag()):
            draw_tag(tag, self.below_badge(YOU), SALMON if attempt.presses_left == 0 else WHITE)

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

    @property
    def _is_the_last(self) -> bool:
        is_followed = any(self.stage.key in each.after for each in stages().values())
        return self.stage.is_boss and not is_followed

    def result_buttons(self) -> list[Button]:
        usual = [Button("again", _("Try again"), self._start_again), self._map_button()]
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
    totals, begin = services.results.totals(PROGRESS), partial(_begin, services, stage)
    earned, was_lost = totals.conquered.stars_of(stage), stage.key in totals.stages_lost
    return Briefing(services.console, stage, earned, begin, was_lost=was_lost)


class StageResult(ArenaResult):
    def __init__(self, fight: ConquestFight) -> None:
        self.stage, self.attempt = fight.stage, fight.attempt
        self.stars_before, self.praise = fight.stars_before, fight.praise()
        verdict = Verdict.LOST if self.attempt.defeat else Verdict.WON
        super().__init__(fight.console, fight.field, verdict)
        self.lay_out(fight.result_buttons())

    def draw_result(self) -> None:
        stage, defeat = self.stage, self.attempt.defeat
        paint.panel(RESULT_PLATE, PLAYERS[1].mid if defeat else GOLD.mid)
        title, middle, stars = RESULT_PLATE.inset(10, 6).rows(24, 58, REST)
        heading = defeat_name(defeat) if defeat else _("Conquered!")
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
