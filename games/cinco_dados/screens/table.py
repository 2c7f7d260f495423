"""The game itself: the cursor, the computer's turns, and what is shown as they move."""

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import LOWER, UPPER, Box, five_alike
from games.cinco_dados.saves import SavedGame
from games.cinco_dados.screens import card, guide, look, sidebar, tray
from games.cinco_dados.screens.summary import Summary
from games.console import dialogs, motion, paint, portrait, sprites, text
from games.console.colors import BLUE, GOLD, PLAYERS
from games.console.console import Console
from games.console.geometry import CENTER, Rect
from games.console.input import Action, Instruction, Press
from games.console.menu import stepped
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
        self._tapped_box: Box | None = None  # A second tap on it fills it.
        self._written = ""  # What the line says while the last score lingers.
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

    @property
    def animating(self) -> bool:
        return self.busy or self.saved.game.over or bool(self.saved.seat.computer)

    def is_safe(self, press: Press) -> bool:
        if super().is_safe(press):
            return True
        if press.at:
            box = self._box_at(press)
            return self._die_at(press) is not None or box not in (None, self._tapped_box)
        return press.proceeds and self.box is None and self.place != ROLL

    def on(self, press: Press) -> bool:
        if press.leaves and not self.saved.game.over:
            self._pause_or_cancel()
        elif press.action is Action.POINT and self.animating:
            return False
        elif self.saved.game.over or self.saved.seat.computer:
            self._hurried = self._hurried or press.proceeds or press.leaves
            return press.proceeds or press.leaves
        elif self.busy:
            self._skip()
            return press.proceeds or self.on(press)  # A skip does nothing more.
        elif press.at:
            return self._point(press)
        elif press.action is Action.HINT:
            return self._hint()
        else:
            return self._confirm() if press.action is Action.CONFIRM else self._move(press.action)
        return True

    def refresh(self) -> None:
        self.saved.look_for_other_windows()

    def _pause_or_cancel(self) -> None:
        console, saved = self.console, self.saved
        if self.confirming_zero:
            self.confirming_zero = False
            console.audio.effect("back")
        else:
            leave = dialogs.quit_to_menu(
                console, console.pop, saved=saved.slot.is_saved(saved.record)
            )
            dialogs.pause(console, [guide.button(console), leave])

    def _box_at(self, press: Press) -> Box | None:
        return next((box for box in Box if card.row_area(box).holds(press.at)), None)

    def _die_at(self, press: Press) -> int | None:
        places = range(len(self.saved.game.dice))
        return next((at for at in places if tray.touch_area(at).holds(press.at)), None)

    def _point(self, press: Press) -> bool:
        tapped = press.action is Action.TAP
        if (box := self._box_at(press)) is not None:
            return self._point_at_box(box, tapped=tapped)
        place = ROLL if sidebar.ROLL.holds(press.at) else self._die_at(press)
        if place is not None and self.saved.game.rolls_left:
            self._go(place, None)
            return not tapped or self._confirm()
        return tapped and not self.advice and sidebar.HINT_BUTTON.holds(press.at) and self._hint()

    def _point_at_box(self, box: Box, *, tapped: bool) -> bool:
        if box not in self.choices:
            if tapped:
                self.console.complain(self._why_not(box))
            return True
        self._go(self.place, box)
        if tapped and box is self._tapped_box:
            self._confirm()
        elif tapped:
            self._tapped_box = box
            self.console.audio.effect("toggle")
        return True

    def _why_not(self, box: Box) -> str:
        if not self.saved.game.dice:
            return "Roll the dice first"
        if box not in self.saved.game.card.open_boxes:
            return "That box is already filled"
        return self._joker_rule()

    def _joker_places(self) -> str:
        first = self.choices[0]
        if first is UPPER[self.saved.game.dice[0] - 1]:
            return f"joker: {look.LABELS[first]}"
        return "joker: lower" if first in LOWER else "joker: upper"

    def _joker_rule(self) -> str:
        first = self.choices[0]
        if first is UPPER[self.saved.game.dice[0] - 1]:
            return f"A joker must go in {look.LABELS[first]} while that box is open"
        if first in LOWER:
            return "A joker must go in a lower box while one is open"
        return "With the lower boxes full, a joker is a zero in an upper box"

    def _move(self, action: Action) -> bool:
        if not self.saved.game.dice:
            return False
        if step := {Action.UP: -1, Action.DOWN: 1}.get(action):
            if self.box is None:
                self._go((self.place + step) % (ROLL + 1), None)
            elif len(self.choices) == 1 < len(self.saved.game.card.open_boxes):
                self.console.complain(self._joker_rule())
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
            self._tapped_box = None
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
        self._lingering, self._tapped_box = WRITTEN_FRAMES, None
        name = self.saved.record.seats[before.seat].name
        self._written = f"{name} scored {after.boxes[box]} in {look.LABELS[box]}"
        self._hurried = self._hurried and bool(self.saved.seat.computer)

    def _offer_card(self) -> None:
        if not self.saved.game.rolls_left and not self.saved.seat.computer:
            self.box = self.choices[0]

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
        if self.saved.overtaken:
            dialogs.leave_overtaken_game(self.console)
            return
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
        if self._lingering:
            return Instruction.always(self._written)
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
        tap = (
            "Tap it again to confirm"
            if self._tapped_box is not None
            else "Tap a box to see its score, and again to confirm"
        )
        opening = "Please select an open spot on your score card"
        if game.card.is_joker(game.dice):
            opening += f" ({self._joker_places()})"
        return Instruction("Choose with ↑/↓ and confirm with {confirm}" + back, tap).after(
            f"{opening}\n"
        )
