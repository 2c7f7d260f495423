"""The campaign's screens: ready, play and result."""

import random
from dataclasses import dataclass, replace

from games.console import dialogs, paint, portrait, sprites, text
from games.console.colors import GOLD, INK, MIST, PALE, PLAYERS, YELLOW
from games.console.console import Console
from games.console.geometry import CENTER, Rect, centered
from games.console.input import Action, Instruction, Press
from games.console.menu import Button
from games.console.particles import Confetti
from games.handlords.campaign import LEVELS, RECORDS, YOU, Level, Outcome, Score, outcome
from games.handlords.opponents import Difficulty
from games.handlords.screens import guide, status
from games.handlords.screens.field import RAMPS, Field
from games.handlords.screens.fight import Fight, Interlude
from games.storage.store import Store


@dataclass(frozen=True)
class Run:
    """One attempt at the campaign, or at one level for practice."""

    console: Console
    store: Store
    rng: random.Random
    difficulty: Difficulty
    score: Score
    practice: Level | None = None

    @property
    def level(self) -> Level:
        return self.practice or LEVELS[len(self.score.level_ticks)]

    @property
    def is_last(self) -> bool:
        return self.practice is not None or self.level is LEVELS[-1]

    def pause(self, *, at_stake: bool) -> None:
        console = self.console
        leave = Button("Quit to menu", console.pop)
        if at_stake and not self.practice:
            leave = dialogs.give_up(console, "The campaign will start again from level 1.")
        dialogs.pause(console, [guide.button(console), leave])


class Ready(Interlude):
    tune = "handlords-ready"
    # A footer would hide the arena's bottom rows, where level 5 starts the player.
    has_footer = False
    corner = status.PAUSE_CORNER

    def __init__(self, run: Run) -> None:
        match = run.level.start(run.difficulty, run.rng.getrandbits(32))
        super().__init__(run.console, Field(match))
        self.run = run

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.run.pause(at_stake=self.run.level.number > 1)
        elif press.action is not Action.POINT:
            self.console.audio.effect("start")
            self.console.replace(Play(self.run, self.field), wipe=False)
        return True

    def draw(self) -> None:
        level = self.run.level
        self.field.draw()
        status.draw(self.field, "")
        plate = centered(22, 256, 148)
        paint.panel(plate, GOLD.dark)
        text.heading(f"Level {level.number}", CENTER, plate.y + 7)
        words = self.instruction().worded_for(self.console.device)
        paint.fill(centered(plate.bottom - 28, plate.w - 4, 26), INK)
        text.paragraph(words, centered(plate.bottom - 24, 248, 20), YELLOW, centered=True)
        if len(level.opponents) == 1:
            self._draw_duel(plate)
        else:
            self._draw_free_for_all(plate)
        for at, pip in enumerate(Rect(CENTER - 29, plate.y + 26, 10, 4).side_by_side(5)):
            paint.rounded(pip, YELLOW if at < level.number else GOLD.shadow)

    def _draw_duel(self, plate: Rect) -> None:
        (opponent,) = self.run.level.opponents
        top = plate.y + 35
        sprites.draw("big-rock", plate.x + 26, top - self.sway // 5 % 2, PLAYERS[0])
        text.center("You", plate.x + 50, top + 53, PLAYERS[0].light)
        sprites.draw_centered("versus", (CENTER, top + 26))
        portrait.draw(
            opponent.name,
            plate.right - 74,
            top,
            RAMPS[opponent],
            "smug" if self.sway % 60 > 44 else "calm",
        )
        text.center(opponent.name, plate.right - 50, top + 53, RAMPS[opponent].light)
        text.paragraph(opponent.habit, centered(top + 68, 248, 20), PALE, centered=True)

    def _draw_free_for_all(self, plate: Rect) -> None:
        top = plate.y + 35
        for at, opponent in enumerate(self.run.level.opponents):
            x = plate.x + 34 + 70 * at
            portrait.draw(
                opponent.name,
                x,
                top,
                RAMPS[opponent],
                "smug" if self.sway // 15 % 4 == at else "calm",
            )
            text.center(opponent.name, x + 24, top + 53, RAMPS[opponent].light)
        paint.ring(self.field.whereabouts(YOU), 6 + self.sway // 4 % 2, YELLOW)
        advice = "All against all. You start at the bottom left.\nBeat whoever you touch the most."
        text.paragraph(advice, centered(top + 64, 248, 20), PALE, centered=True)

    def instruction(self) -> Instruction:
        if not self.listening:
            return Instruction("Level won! Hands off for a moment…", "Level won! One moment…")
        return Instruction(
            "Press any key to begin.\nThen {space} turns Rock → Paper → Scissors",
            "Tap to begin.\nThen a tap turns Rock → Paper → Scissors",
        )


class Play(Fight):
    def __init__(self, run: Run, field: Field) -> None:
        super().__init__(run.console, field)
        self.run = run

    def take(self, press: Press) -> None:
        if press.proceeds:
            self.presses.append(YOU)

    def open_menu(self) -> None:
        self.run.pause(at_stake=True)

    def is_decided(self) -> bool:
        return outcome(self.match) is not None

    def conclude(self) -> None:
        run, result = self.run, outcome(self.match)
        score = run.score.plus(self.match.ticks_played)
        if result and not run.practice:
            run.store.update(
                RECORDS, lambda saved: saved.after_level(run.difficulty, score, result)
            )
        won = "victory" if run.is_last else "cleared"
        self.console.audio.jingle("defeat" if result is Outcome.LOST else won)

    def move_on(self) -> None:
        if outcome(self.match) is Outcome.WON and not self.run.is_last:
            score = self.run.score.plus(self.match.ticks_played)
            self.console.replace(
                Ready(
                    replace(self.run, score=score),
                )
            )
        else:
            self.console.replace(Result(self.run, self.field))

    def draw(self) -> None:
        super().draw()
        if outcome(self.match) is Outcome.WON:
            paint.panel(centered(80, 140, 30), GOLD.dark)
            text.heading("Cleared!", CENTER, 88)

    def instruction(self) -> Instruction:
        if self.aftermath:
            return Instruction.always("")
        return Instruction("{space}: turn   {pause}: pause", "Tap: turn")


class Result(Interlude):
    def __init__(self, run: Run, field: Field) -> None:
        super().__init__(
            run.console,
            field,
        )
        self.run = run
        self.won = outcome(field.match) is Outcome.WON
        easier = not self.won and run.level.depends_on_difficulty
        self.mention_easy = easier and run.store.load(RECORDS).should_mention_easy
        self.confetti = Confetti()

    def on(self, press: Press) -> bool:
        if press.leaves:
            self.console.back()
        elif press.action is not Action.POINT:
            self.console.audio.effect("confirm")
            self.console.replace(Ready(replace(self.run, score=Score())))
        return True

    def update(self) -> None:
        super().update()
        if self.won:
            self.confetti.update()

    def draw(self) -> None:
        self.field.draw()
        paint.dim()
        self.confetti.draw()
        plate = centered(32, 256, 118)
        paint.panel(plate, GOLD.mid if self.won else PLAYERS[1].mid)
        sprites.draw_centered("you-won" if self.won else "you-lost", (CENTER, plate.y))
        if self.won and self.run.practice:
            faces = list(self.run.level.opponents)
            words = f"Level {self.run.level.number} on {self.run.difficulty.title()}, in practice."
        elif self.won:
            faces = [level.opponents[0] for level in LEVELS[:-1]]
            words = f"All five levels on {self.run.difficulty.title()}. You are the Handlord!"
        else:
            match = self.field.match
            faces = [seat for at, seat in enumerate(match.seats) if seat and at in match.alive]
            words = f"Your last hand fell on level {self.run.level.number}."
        for at, opponent in enumerate(faces):
            x, y = CENTER - 29 * len(faces) + 58 * at + 5, plate.y + 27
            laughing = 0 if self.won else self.sway // 3 % 2
            portrait.draw(
                opponent.name, x, y - laughing, RAMPS[opponent], "beaten" if self.won else "smug"
            )
        text.center(words, CENTER, plate.y + 83, PALE)
        advice = centered(plate.y + 95, 240, 20)
        text.paragraph(self._advice(), advice, YELLOW if self.mention_easy else MIST, centered=True)

    def _advice(self) -> str:
        if self.mention_easy:
            return "Too fast? Choose Easy in the Handlords menu."
        if self.won and self.run.practice:
            return "Now do it in the campaign."
        if self.won:
            hardest = self.run.difficulty is Difficulty.HARD
            return "Nobody is left to beat." if hardest else "A harder campaign waits in the menu."
        opponent, *others = self.run.level.opponents
        if others:
            return "Let them wear each other down, and watch your longest border."
        return opponent.habit

    def instruction(self) -> Instruction:
        title = "You Won. " if self.won else "You Lost. "
        if not self.listening:
            return Instruction("Hands off for a moment…", "One moment…").after(title)
        again = "to play again" if self.run.practice else "to play again from level 1"
        return Instruction(
            f"Press {{confirm}} {again}, or {{back}} for the menu", f"Tap {again}"
        ).after(title)
