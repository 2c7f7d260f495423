"""The game itself: the cursor, the computer's turns, and what is shown as they move."""

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import Box, five_alike
from games.cinco_dados.saves import SavedGame
from games.cinco_dados.screens import card, guide, look, sidebar, tray
from games.cinco_dados.screens.summary import Summary
from games.console import dialogs, motion, paint, portrait, sprites, text
from games.console.colors import BLUE, GOLD, PLAYERS
from games.console.console import Console
from games.console.geometry import CENTER, Rect
from games.console.input import Action, Instruction, Press
from games.console.menu import Button, stepped
from games.console.particles import Particles
from games.console.scene import Scene

ROLL = 5  # The cursor's place below the five dice.
FANFARE_FRAMES = 36
WRITTEN_FRAMES = 9
COMPUTER_STEP_FRAMES = 6


class Table(Scene):
    tune: str | None = "cinco-dados"
    corner_icon = "pause"

    def __init__(self, console: Console, saved: SavedGame) -> None:
        super().__init__(console)
        self.saved = saved
        self.tray = tray.Tray(console.audio)
        self.sparks = Particles()
        self.place = ROLL
        self.box: Box | None = None  # The cursor is on the card when this is set.
        self.confirming_zero = False
        self.advice: coach.Advice | None = None
        self.mood: portrait.Mood = "calm"
        self._box_chosen_at = 0
        self._fanfare = 0
        self._lingering = 0  # Frames for which the player who has just scored is still shown.
        self._computer_wait = COMPUTER_STEP_FRAMES
        self._hurried = False
        self._offer_card()

    @property
    def choices(self) -> list[Box]:
        game = self.saved.game
        return game.card.choices(game.dice) if game.dice else []

    @property
    def busy(self) -> bool:
        return bool(self.tray.rolling or self._fanfare or self._lingering)

    def on(self, press: Press) -> bool:
        if press.leaves:
            self._pause_or_cancel()
        elif press.action is Action.POINT and (self.busy or self.saved.seat.computer):
            return False
        elif self.saved.game.over or self.saved.seat.computer:
            self._hurried = self._hurried or press.proceeds
            return press.proceeds
        elif self.busy:
            # The press that skips a roll must not also act on dice that nobody has seen.
            unseen = self.tray.rolling or self._fanfare
            self._skip()
            return True if unseen and press.proceeds else self.on(press)
        elif press.at:
            return self._point(press)
        elif press.action is Action.HINT:
            return self._hint()
        else:
            return self._confirm() if press.action is Action.CONFIRM else self._move(press.action)
        return True

    def _pause_or_cancel(self) -> None:
        if self.confirming_zero:
            self.confirming_zero = False
            self.console.audio.effect("back")
        else:
            leave = Button("Quit to menu", self.console.pop, "The game is saved, to be continued.")
            dialogs.pause(self.console, [guide.button(self.console), leave])

    def _point(self, press: Press) -> bool:
        game, tapped = self.saved.game, press.action is Action.TAP
        boxes = [box for box in self.choices if card.row_area(box).holds(press.at)]
        places = [at for at in range(len(game.dice)) if tray.touch_area(at).holds(press.at)]
        places += [ROLL] * sidebar.ROLL.holds(press.at)
        if boxes:
            self._go(self.place, boxes[0])
            # A finger arrives and taps in one frame, so its first tap only shows the score.
            return not tapped or self._box_chosen_at == self.age or self._confirm()
        if places and game.rolls_left:
            self._go(places[0], None)
            return not tapped or self._confirm()
        return tapped and sidebar.HINT.holds(press.at) and self._hint()

    def _move(self, action: Action) -> bool:
        if not self.saved.game.dice:
            return False
        if step := {Action.UP: -1, Action.DOWN: 1}.get(action):
            if self.box is None:
                self._go((self.place + step) % (ROLL + 1), None)
            else:
                self._go(self.place, stepped(self.choices, self.box, step))
                self.confirming_zero = False
            return True
        if action in (Action.LEFT, Action.RIGHT) and self.saved.game.rolls_left:
            self._go(self.place, self.choices[0] if self.box is None else None)
            return True
        return False

    def _go(self, place: int, box: Box | None) -> None:
        if (place, box) != (self.place, self.box):
            self.place, self.box, self.confirming_zero = place, box, False
            self._box_chosen_at = self.age
            self.console.audio.effect("move")

    def _confirm(self) -> bool:
        game = self.saved.game
        if self.box is not None:
            if self.confirming_zero or game.card.written(self.box, game.dice).boxes[self.box]:
                self._write(self.box)
            else:
                self.confirming_zero = True
                self.console.audio.effect("query")
        elif self.place != ROLL:
            self._toggle(self.place)
        elif len(self.saved.locked) == 5:
            self._go(ROLL, self.choices[0])
        else:
            self._roll()
        return True

    def _hint(self) -> bool:
        game = self.saved.game
        if not game.dice:
            return False
        self.saved.mark_hinted()
        self.advice = coach.advise(game.card, game.dice, game.rolls_left)[0]
        self.console.audio.effect("hint")
        return True

    def _toggle(self, place: int) -> None:
        self.saved.toggle(place)
        self.console.audio.effect("lock" if place in self.saved.locked else "unlock")

    def _roll(self) -> None:
        self.advice, self.mood = None, "calm"
        self.tray.throw(self.saved.roll())

    def _write(self, box: Box) -> None:
        before, players = self.saved.game, len(self.saved.record.seats)
        self.saved.play(box)
        after = self.saved.game.cards[before.seat]
        gain = after.total - before.card.total
        self.mood = "smug" if gain >= 24 else "calm" if gain else "beaten"
        self.console.audio.effect("big-score" if gain >= 35 else "score" if gain else "zero")
        cell = card.cell_area(box, before.seat, players)
        self.sparks.burst(cell.center, PLAYERS[before.seat], min(gain, 50), speed=5)
        self.place, self.box, self.confirming_zero, self.advice = ROLL, None, False, None
        self._lingering = WRITTEN_FRAMES
        self._hurried = self._hurried and bool(self.saved.seat.computer)

    def _offer_card(self) -> None:
        if not self.saved.game.rolls_left and not self.saved.seat.computer:
            self.box, self._box_chosen_at = self.choices[0], self.age

    def _dice_settled(self) -> None:
        self._offer_card()
        if five_alike(self.saved.game.dice):
            self._fanfare, self.mood, self.tune = FANFARE_FRAMES, "smug", None
            self.console.audio.jingle("victory")
            for slot in tray.SLOTS:
                self.sparks.burst(slot.center, GOLD, speed=10)

    def _skip(self) -> None:
        self._fanfare = self._lingering = 0
        if self.tray.rolling:
            self.tray.settle()
            self.console.audio.effect("clack")
            self._dice_settled()

    def update(self) -> None:
        super().update()
        self.sparks.update()
        if self._hurried:
            self._skip()
        if self.tray.rolling:
            self.tray.update()
            if not self.tray.rolling:
                self._dice_settled()
        elif self._fanfare:
            self._fanfare -= 1
            self.sparks.confetti()
        elif self._lingering:
            self._lingering -= 1
        elif self.saved.game.over:
            self.console.replace(Summary(self.console, self.saved))
        else:
            self.tune = Table.tune
            self._play_for_computer()
        if not self._lingering and not self.saved.game.dice:
            self.mood = "calm"

    def _play_for_computer(self) -> None:
        """Make the next move that a person would: one lock, one roll or one box at a time."""
        strength, game, locked = self.saved.seat.computer, self.saved.game, self.saved.locked
        if strength is None:
            return
        self._computer_wait -= 1
        if self._computer_wait > 0 and not self._hurried:
            return
        self._computer_wait = COMPUTER_STEP_FRAMES
        choice = computer.choose(game, strength)
        if choice is self.box:
            self._write(choice)
        elif isinstance(choice, Box):
            self._go(ROLL, choice)
            self._computer_wait *= 2
        elif game.dice and (wrong := locked ^ coach.places_of(choice, game.dice, locked)):
            self.place, self._computer_wait = min(wrong), COMPUTER_STEP_FRAMES // 2
            self._toggle(self.place)
        else:
            self.place = ROLL
            self._roll()

    def draw(self) -> None:
        game, seats = self.saved.game, self.saved.record.seats
        shown = (game.seat - bool(self._lingering or game.over)) % len(seats)
        hinted, advised = self.advice.choice if self.advice else (), frozenset[int]()
        look.felt()
        card.draw(game, [seat.name for seat in seats], shown, self.box)
        if isinstance(hinted, Box):
            paint.outline(card.row_area(hinted).inset(-1)._replace(x=0, w=card.AREA.w), BLUE)
        elif hinted:
            advised = coach.places_of(hinted, game.dice, self.saved.locked)
        cursor = self.place if self.box is None else None
        self.tray.draw(game.dice, self.saved.locked, cursor, advised, motion.showy(self._fanfare))
        sidebar.draw_player(seats[shown], PLAYERS[shown], game.rolls_left, self.mood)
        offer = Instruction("Hint ({hint})", "Hint").worded_for(self.console.device)
        sidebar.draw_hint(self.advice, offer if game.dice and not self.saved.seat.computer else "")
        sidebar.draw_roll_button(selected=cursor == ROLL, usable=game.rolls_left > 0)
        if self._fanfare:
            self._draw_fanfare()
        self.sparks.draw()

    def _draw_fanfare(self) -> None:
        paint.dim(card.AREA)
        drop = motion.showy(max(self._fanfare - FANFARE_FRAMES + 4, 0) * 20)
        sprites.draw_centered("logo-cinco-dados", (card.AREA.center[0], 72 - drop))
        if self.saved.game.card.boxes[Box.FIVE_KIND]:
            paint.panel(plate := Rect(CENTER - 117, 118, 100, 19), GOLD.mid)
            text.within("100 extra points!", plate, GOLD.light)

    def instruction(self) -> Instruction:
        game, seat = self.saved.game, self.saved.seat
        if game.over:
            return Instruction.always("Adding up…")
        if seat.computer:
            hurry = Instruction("Press {confirm} to hurry", "Tap to hurry")
            return hurry.after(f"{seat.name} is playing. ")
        if self.tray.rolling or self._fanfare:
            skip = Instruction("Press {confirm} to skip", "Tap to skip")
            return skip.after("Cinco Dados! " if self._fanfare else "Rolling… ")
        if not game.dice:
            return Instruction.always("Select the ROLL button to roll the dice")
        if self.confirming_zero:
            again = Instruction(
                "{confirm} confirms; moving away cancels", "Tap it again to confirm"
            )
            return again.after("Are you sure you want to enter a score of 0?\n")
        if self.box is None:
            return Instruction(
                "↑/↓ move among the dice; {space} locks or unlocks a die.\n"
                "ROLL rolls the unlocked dice. ←/→ cross to the card",
                "Tap a die to lock or unlock it.\nROLL rolls the unlocked dice. Tap a box to score",
            )
        back = "; ←/→ dice" if game.rolls_left else ""
        joker = " (joker)" if game.card.is_joker(game.dice) else ""
        return Instruction(
            "Choose with ↑/↓ and confirm with {confirm}" + back,
            "Tap a box to see its score, and again to confirm",
        ).after(f"Please select an open spot on your score card{joker}\n")
