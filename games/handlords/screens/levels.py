"""The campaign's screens: ready, the fight and the result."""

from collections.abc import Sequence
from functools import partial

from games.console.console import Console
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import GOLD, INK, MIST, PALE, PLAYERS, YELLOW
from games.console.drawing.geometry import CENTER, FPS, REST, Rect, centered
from games.console.input.presses import Action, Instruction, Press
from games.console.scene import Scene
from games.console.screen import Screen
from games.console.timeline import Moment
from games.console.widgets import dialogs
from games.console.widgets.menu import Button, stepped
from games.console.widgets.result import Verdict
from games.core.language import _
from games.handlords import sessions
from games.handlords.campaign import LEVELS, YOU, Level
from games.handlords.contract import RoundEnded
from games.handlords.opponents import Difficulty, Opponent
from games.handlords.progress import PROGRESS
from games.handlords.screens import guide, status, words
from games.handlords.screens.colors import RAMPS
from games.handlords.screens.difficulty import choose_difficulty
from games.handlords.screens.field import Field
from games.handlords.screens.fight import Fight
from games.handlords.screens.result import ArenaResult
from games.handlords.sessions import CampaignSession
from games.play.listing import Services, UnderWay

LOSSES_BEFORE_MENTIONING_EASY = 2
READY_PLATE = centered(22, 256, 148)
CLEARED_PLATE = centered(80, 150, 30)
RESULT_PLATE = centered(30, 256, 118)


def begin(services: Services, levels: Sequence[Level], difficulty: Difficulty) -> Scene:
    return Ready(
        services, sessions.begin_campaign(services.results, services.rng, levels, difficulty)
    )


def _open_menu(console: Console, *, at_stake: bool) -> None:
    leave = Button("quit-to-menu", _("Quit to menu"), console.pop)
    if at_stake:
        leave = dialogs.give_up(console, _("The campaign will start again from level 1."))
    dialogs.pause(console, [guide.button(console), leave])


class Ready(Screen):
    tune = "handlords-ready"
    # A footer would hide the arena's bottom rows, where level 5 starts the player.
    has_footer = False
    corner = status.PAUSE_CORNER

    def __init__(self, services: Services, session: CampaignSession) -> None:
        super().__init__(services.console)
        self.services, self.session = services, session
        self.level, self.field = session.state.level, Field(session.state.round)

    def under_way(self) -> UnderWay:
        return UnderWay(self.session.record, self.session.ticks)

    def is_final(self, press: Press) -> bool:
        return not press.leaves  # Any key begins, even an arrow.

    def on(self, press: Press) -> bool:
        if press.leaves:
            _open_menu(self.console, at_stake=bool(self.session.state.level_ticks))
        elif press.action is not Action.POINT:
            self.console.audio.effect("start")
            self.console.replace(CampaignFight(self.services, self.session, self.field), wipe=False)
        return True

    def draw(self) -> None:
        self.field.draw()
        status.draw(self.field, "")
        paint.panel(READY_PLATE, GOLD.dark)
        title, pips, faces, advice, prompt = READY_PLATE.inset(2).rows(24, 6, 66, REST, 26)
        text.heading(_("Level {number}", number=self.level.number), title)
        for level, pip in zip(LEVELS, pips.first_row(4).cells(len(LEVELS), 10), strict=True):
            paint.rounded(pip, YELLOW if level.number <= self.level.number else GOLD.shadow)
        if len(self.level.opponents) == 1:
            self._draw_duel(faces, advice)
        else:
            self._draw_free_for_all(faces, advice)
        paint.fill(prompt, INK)
        text.paragraph(
            self.instruction().worded_for(self.console.device), prompt, YELLOW, centered=True
        )

    def _draw_duel(self, faces: Rect, advice: Rect) -> None:
        (opponent,) = self.level.opponents
        you, versus, rival = faces.cells(3, 76)
        hand, name = you.rows(54, REST)
        sprites.draw_centered(
            "big-rock", hand.moved(0, -(self.decor_frame // 5 % 2)).center, PLAYERS[0]
        )
        text.center(_("You"), name, PLAYERS[0].light)
        sprites.draw_centered("versus", versus.first_row(hand.h).center)
        _draw_rival(opponent, rival, smug=self.decor_frame % 60 > 44)
        text.paragraph(_(opponent.habit), advice, PALE, centered=True)

    def _draw_free_for_all(self, faces: Rect, advice: Rect) -> None:
        for at, place in enumerate(faces.cells(len(self.level.opponents), 68)):
            _draw_rival(self.level.opponents[at], place, smug=self.decor_frame // 15 % 4 == at)
        paint.ring(self.field.whereabouts(YOU), 6 + self.decor_frame // 4 % 2, YELLOW)
        how = _("All against all. You start at the bottom left.\nBeat whoever you touch the most.")
        text.paragraph(how, advice, PALE, centered=True)

    def instruction(self) -> Instruction:
        if self.console.guard.is_mashing:
            return Instruction(_("Level won! Hands off for a moment…"), _("Level won! One moment…"))
        return Instruction(
            _("Press any key to begin.\nThen {space} turns Rock → Paper → Scissors"),
            _("Tap to begin.\nThen a tap turns Rock → Paper → Scissors"),
        )


def _draw_rival(opponent: Opponent, place: Rect, *, smug: bool) -> None:
    face, name = place.rows(54, REST)
    portrait.draw(opponent.name, face, RAMPS[opponent], "smug" if smug else "calm")
    text.center(opponent.name, name, RAMPS[opponent].light)


class CampaignFight(Fight):
    session: CampaignSession

    def __init__(self, services: Services, session: CampaignSession, field: Field) -> None:
        super().__init__(services.console, session, field)
        self.services, self.campaign = services, session.state

    def take(self, press: Press) -> None:
        if press.proceeds:
            self.press_for(YOU, press)

    def open_menu(self) -> None:
        _open_menu(self.console, at_stake=not self.campaign.is_practice)

    def announce(self, ended: RoundEnded) -> None:
        if not self.session.result:
            self.console.audio.jingle("cleared")
        self.timeline.hold(FPS, _draw_cleared if ended.winner == YOU else None)
        self.timeline.then(self._move_on)

    def _move_on(self) -> None:
        if self.session.result:
            self.console.replace(CampaignResult(self.services, self.session, self.field))
        else:
            self.console.guard.note_end_of_fight()
            self.console.replace(Ready(self.services, self.session))

    def instruction(self) -> Instruction:
        if self.ended:
            return Instruction.always("")
        return Instruction(_("{space}: turn   {pause}: pause"), _("Tap: turn"))


def _draw_cleared(moment: Moment) -> None:
    paint.panel(CLEARED_PLATE, GOLD.dark)
    text.heading(_("Cleared!"), CLEARED_PLATE)


class CampaignResult(ArenaResult):
    def __init__(self, services: Services, session: CampaignSession, field: Field) -> None:
        self.campaign = campaign = session.state
        self.won = bool(session.result and session.result.winners)
        helps = not self.won and campaign.level.depends_on_difficulty
        is_stuck = (
            services.results.totals(PROGRESS).losses_in_a_row >= LOSSES_BEFORE_MENTIONING_EASY
        )
        self.mention_easy = helps and is_stuck and campaign.difficulty is not Difficulty.EASY

        self.services = services
        super().__init__(services.console, field, Verdict.WON if self.won else Verdict.LOST)
        again = partial(self._begin, campaign.levels, campaign.difficulty)
        play_again = Button("play-again", _("Play again"), again, self._summary())
        self.lay_out([*self._next_buttons(), play_again, self.menu_button()])

    def _begin(self, levels: Sequence[Level], difficulty: Difficulty) -> None:
        self.console.replace(begin(self.services, levels, difficulty))

    def _change_to(self, difficulty: Difficulty) -> None:
        choose_difficulty(self.services.store, difficulty)
        self._begin(LEVELS, difficulty)

    def _next_buttons(self) -> list[Button]:
        """After a win: the next level to practise, or a harder campaign."""
        level, difficulty = self.campaign.level, self.campaign.difficulty
        if self.won and self.campaign.is_practice:
            if level.number < self.services.results.totals(PROGRESS).level_reached:
                following = partial(self._begin, [LEVELS[level.number]], difficulty)
                return [Button("next", _("Next level"), following, self._summary())]
        elif self.won and difficulty is not Difficulty.HARD:
            harder = stepped(list(Difficulty), difficulty, 1)
            label = _("Play on {difficulty}", difficulty=words.difficulty_name(harder))
            about = _("You Won. The harder campaign starts from level 1.")
            return [Button("next", label, partial(self._change_to, harder), about)]
        return []

    def _summary(self) -> str:
        if self.campaign.is_practice:
            return _("You Won.") if self.won else _("You Lost.")
        if self.won:
            return _("You Won. Play again starts from level 1.")
        return _("You Lost. Play again starts from level 1.")

    def draw_result(self) -> None:
        paint.panel(RESULT_PLATE, GOLD.mid if self.won else PLAYERS[1].mid)
        banner = sprites.translated("you-won" if self.won else "you-lost")
        sprites.draw_centered(banner, (CENTER, RESULT_PLATE.y))
        _banner, row, line, advice = RESULT_PLATE.inset(4).rows(20, 54, 14, REST)
        faces = self._faces()
        laughing = 0 if self.won else self.decor_frame // 3 % 2
        for opponent, place in zip(
            faces, row.moved(0, -laughing).cells(len(faces), 56), strict=True
        ):
            portrait.draw(opponent.name, place, RAMPS[opponent], "beaten" if self.won else "smug")
        text.center(self._what_happened(), line, PALE)
        text.paragraph(self._advice(), advice, YELLOW if self.mention_easy else MIST, centered=True)

    def _faces(self) -> list[Opponent]:
        if not self.won:
            fought = self.field.round
            return [opponent for seat in fought.alive if (opponent := fought.seats[seat])]
        return list(
            dict.fromkeys(each for level in self.campaign.levels for each in level.opponents)
        )

    def _what_happened(self) -> str:
        number, difficulty = (
            self.campaign.level.number,
            words.difficulty_name(self.campaign.difficulty),
        )
        if not self.won:
            return _("Your last hand fell on level {number}.", number=number)
        if self.campaign.is_practice:
            return _(
                "Level {number} on {difficulty}, in practice.", number=number, difficulty=difficulty
            )
        return _("All five levels on {difficulty}. You are the Handlord!", difficulty=difficulty)

    def _advice(self) -> str:
        if self.mention_easy:
            return _("Too fast? Choose Easy in the Campaign menu.")
        if self.won and self.campaign.is_practice:
            return _("Now do it in the campaign.")
        if self.won and self.campaign.difficulty is Difficulty.HARD:
            return _("Nobody is left to beat.")
        if self.won:
            return _("They want a rematch, and they have been practising.")
        opponent, *others = self.campaign.level.opponents
        if others:
            return _("Let them wear each other down, and watch your longest border.")
        return _(opponent.habit)
