"""A fight of the Gauntlet, with the rival's tells and both sides' boons."""

from collections.abc import Sequence
from functools import partial

from games.console.drawing import paint, sprites, text, tiles
from games.console.drawing.colors import GOLD, INK, LOSING, PLAYERS, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, SCREEN, Rect, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.timeline import Moment
from games.core.language import N_, _
from games.core.thinking import advance
from games.handlords.campaign import YOU
from games.handlords.contract import RoundEnded
from games.handlords.gauntlet import feats
from games.handlords.gauntlet.arenas import RIVAL
from games.handlords.gauntlet.bout import Rallied
from games.handlords.gauntlet.run import FIGHTS_A_REGION
from games.handlords.gauntlet.session import BoutSession
from games.handlords.goals import GROUND_PERCENT, Goal
from games.handlords.screens import status, words
from games.handlords.screens.field import Field
from games.handlords.screens.gauntlet import look
from games.handlords.screens.gauntlet.havens import Havens
from games.handlords.screens.gauntlet.loss import LifeLost
from games.handlords.screens.gauntlet.playing import Playing
from games.handlords.screens.impacts import LARGE_SHAKE
from games.handlords.screens.mission import ENDING_FRAMES, MissionFight, draw_tag
from games.handlords.screens.surges import draw_cells
from games.handlords.surge import FULL
from games.play.listing import UnderWay

SHELF = Rect(8, 167, status.CLOCK.x - 10, look.SLOT)  # On the wall below the arena.
OPENING_PLATE = centered(12, 232, 42)
BANNER = SHELF.first_column(SHELF.w - 2 * look.SLOT - 8).moved(0, -2)
TAG_DISTANCE = 47  # From the middle of your hand, which is just outside its ring.
LIT_FRAMES, NAMED_FRAMES, RALLY_FRAMES, OPENING_FRAMES_A_COUNT = 5, 14, 30, 13
SURGES_TO_LEARN = 2  # The prompts stop for the rest of a fight after so many good ones.
CATCHING_UP_SECONDS = 0.025
_WHILE_CHARGING = {
    1: N_("Let go!"),
    0: N_("Let go, and press!"),
    -1: N_("Let go, and press twice!"),
}


class GauntletFight(MissionFight):
    def __init__(self, playing: Playing) -> None:
        run = playing.run
        self.playing, self.run, self.fight = playing, run, BoutSession(run, playing.send)
        self.bout = self.fight.state
        ramps = PLAYERS[0], look.ramp_of(self.bout.rival.key)
        field = Field(self.bout.round, region=run.region.key, ramps=ramps)
        super().__init__(playing.console, self.fight, field)
        self.havens = Havens(self.bout.site)
        self.is_coached = (
            feats.FIRST_BOSS.key not in playing.feats_before and run.wins < FIGHTS_A_REGION
        )
        self._acted_at: dict[tuple[int, str], int] = {}  # By seat and boon, the frame.
        self._named = ("", 0)  # The last boon of yours to do something sudden, and the frame.
        self._rallied_at = -RALLY_FRAMES
        self._was_telling = False
        self._catching_up = self.fight.catching_up() if run.ticks else None
        self.count_down()

    @property
    def usual_tune(self) -> str:
        if len(self.bout.rival.habits) == 1:
            return self.field.region
        return "showdown" if self.bout.phase else "boss"

    def under_way(self) -> UnderWay | None:
        return None if self.playing.run.is_over else UnderWay(self.playing.session.record)

    def count_down(self) -> None:
        for number in (3, 2, 1):
            self.timeline.hold(OPENING_FRAMES_A_COUNT, partial(self._draw_opening, number))
            self.timeline.sound("lock" if number > 1 else "start")

    def take(self, press: Press) -> None:
        if press.proceeds:
            self.press_for(YOU, press)
        elif press.action is Action.HINT and self.live:
            self.pause()
            self.playing.show_boons(self._rivals_boons)

    @property
    def _rivals_boons(self) -> list[str]:
        return [key for phase in self.bout.rival.boons for key in phase]

    def pause(self) -> None:
        if self._catching_up is None:  # Otherwise it pauses when it has caught up.
            super().pause()

    def open_menu(self) -> None:
        self.fight.save()
        self.playing.open_menu(self, self._rivals_boons)

    def update_background(self) -> None:
        self.playing.leave_if_overtaken(self)

    def update(self) -> None:
        if self._catching_up is None:
            super().update()
        elif advance(self._catching_up, CATCHING_UP_SECONDS):
            self._catching_up = None
            self.start_afresh()
            if self.fight.result:
                self.playing.go_on()
            else:
                self.pause()

    def show(self, events: Sequence[object], gained: int) -> None:
        audio, bout = self.console.audio, self.bout
        self.is_shocked = bout.round.was_shocked
        if bout.other.coming is not None and not self._was_telling:
            audio.effect("tell")
        self._was_telling = bout.other.coming is not None
        super().show(events, gained)
        for seat, boon in bout.round.acted:
            self._acted_at[seat, boon.key] = self.age
            if boon.is_sudden:
                audio.background_effect("boon")
                self._named = (_(boon.name), self.age) if seat == YOU else self._named
        if Rallied() in events:
            self._rallied_at = self.age
            self.impacts.shake(LARGE_SHAKE)
            audio.effect("rally")
        elif self.is_shocked and self.age > self._rallied_at + FPS:
            audio.effect("shock")

    def announce(self, ended: RoundEnded) -> None:
        if self.bout.defeat:
            self.console.audio.effect("life-lost")
        elif not self.playing.run.is_over:
            self.console.audio.jingle("cleared")
        self.timeline.hold(FPS + ENDING_FRAMES, self._draw_verdict)
        self.timeline.then(self._move_on)

    def _move_on(self) -> None:
        self.console.guard.note_end_of_fight()
        if self.bout.defeat and not self.playing.run.is_over:
            self.console.replace(LifeLost(self.playing, self.bout, self.field))
        else:
            self.playing.go_on()

    def draw_on_ground(self) -> None:
        self.havens.draw(SCREEN)
        super().draw_on_ground()

    def draw_over_arena(self) -> None:
        bout, armies = self.bout, self.field.armies
        for side in bout.round.sides:
            if side.is_walled:
                draw_cells(armies.front & (armies.cells == side.seat), tiles.tile("barricade"))
        super().draw_over_arena()
        self._draw_shelf()

    def draw(self) -> None:
        super().draw()
        if self.task.goal is Goal.GROUND:
            status.draw_mark(GROUND_PERCENT)
        if self.ended or self.timeline.busy:
            return
        name, since = self._named
        if tag := self._advice() or (name if self.age < since + NAMED_FRAMES else ""):
            x, y = self.badges.places[YOU]
            below = y + TAG_DISTANCE
            draw_tag(
                tag,
                (x, below if below < SHELF.y else y - TAG_DISTANCE),
                YELLOW if tag == name else WHITE,
            )
        self._draw_tell()
        if self.age < self._rallied_at + RALLY_FRAMES:
            self._draw_rally()

    def _draw_rally(self) -> None:
        """It lies on the bottom wall, so that it hides nothing of the fight."""
        paint.panel(BANNER, LOSING.mid, LOSING.dark)
        line, tell = BANNER.inset(2, 0).columns(REST, 18)
        text.center(
            _("{name} rallies, with a new habit!", name=self.field.names[RIVAL]), line, WHITE
        )
        look.draw_icon(self.bout.habit, tell.center)

    def _draw_shelf(self) -> None:
        yours, theirs = (
            [(seat, boon.key) for boon in boons] for seat, boons in enumerate(self.bout.round.boons)
        )
        slots = SHELF.first_column(look.SLOT).side_by_side(SHELF.w // look.SLOT, gap=0)
        for held, slot in (
            *zip(yours, slots, strict=False),
            *zip(theirs, slots[::-1], strict=False),
        ):
            is_lit = self.age < self._acted_at.get(held, -LIT_FRAMES) + LIT_FRAMES
            look.draw_slot(held[1], slot, is_lit=is_lit)
        lives = slots[9]._replace(w=2 * look.SLOT + 2)
        paint.rounded(lives.inset(0, 3), INK)
        look.draw_lives(self.playing.run, lives)

    def _draw_tell(self) -> None:
        """It is a bubble above the rival's badge, or below if there is no room."""
        other = self.bout.other
        if other.coming is None and not other.dazed:
            return
        is_read = self.bout.you.reads_tells and not other.dazed
        x, y = self.badges.places[RIVAL]
        up = 1 if y > 48 else -1
        bubble = Rect(x, y - 28 * up, 0, 0).middle(34 if is_read else 22, 22)
        for margin, color in ((1, INK), (0, WHITE)):
            base = y - 19 * up
            paint.rounded(bubble.inset(-margin), color)
            paint.triangle(
                (x - 4 - margin, base), (x + 4 + margin, base), (x, y - (13 - margin) * up), color
            )
        icon, symbol = bubble.columns(22, REST)
        sprites.draw_centered(
            f"tell-{'dazed' if other.dazed else self.bout.habit.key}", icon.center
        )
        if is_read and other.coming is not None:
            paint.rounded(symbol.moved(-2, 0).middle(12, 12), INK)
            hand = words.symbol_sprite("hand", other.coming)
            sprites.draw_centered(hand, symbol.moved(-2, 0).center, self.field.ramps[RIVAL])

    def _advice(self) -> str:
        """Return what a newcomer should do now."""
        you = self.bout.you
        if not self.is_coached or you.surges_won >= SURGES_TO_LEARN or you.step < 0:
            return ""
        if you.surge.is_held:
            return (
                _(_WHILE_CHARGING[you.standing])
                if you.standing <= 0 or you.surge.charge >= FULL
                else ""
            )
        if you.standing > 0:
            return ""
        if you.surge.wave:
            return _("Press twice!") if you.standing else _("Press!")
        if self.console.has_surge_button:
            return _("Press, then Surge!") if you.standing else _("Surge!")
        return _("Tap, then press and hold!") if you.standing else _("Press and hold!")

    def _draw_opening(self, number: int, moment: Moment) -> None:
        if not self.console.scene.overlay:
            paint.panel(OPENING_PLATE, GOLD.dark)
            goal, figure = OPENING_PLATE.inset(3).rows(14, REST)
            text.center(words.goal(self.task), goal, WHITE)
            text.heading(str(number), figure)

    def _draw_verdict(self, moment: Moment) -> None:
        defeat = self.bout.defeat
        verdict = words.defeat(defeat) if defeat else _("Victory!")
        plate = centered(72, text.heading_width(verdict) + 24, 32)
        paint.panel(plate, LOSING.mid if defeat else GOLD.mid)
        text.heading(verdict, plate, LOSING if defeat else GOLD)

    def instruction(self) -> Instruction:
        usual = Instruction(_("{keys}: turn", keys="{space}"), _("Tap: turn"))
        return self.holding.instruction(usual) if self.holding else usual
