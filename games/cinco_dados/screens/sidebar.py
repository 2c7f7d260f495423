"""The plate beside the dice: whose turn it is, the rolls left, and the coach's hint."""

from games.cinco_dados.coach import Advice
from games.cinco_dados.game import ROLLS_PER_TURN
from games.cinco_dados.saves import Seat
from games.cinco_dados.screens import look
from games.console import paint, portrait, sprites, text
from games.console.colors import DUSK, GOLD, MIST, SILVER, SKY, WHITE, YELLOW, Ramp
from games.console.geometry import Rect
from games.console.menu import draw_button

PLATE = Rect(237, 2, 82, 92)
HINT = Rect(237, 97, 82, 45)
HINT_BUTTON = Rect(237, 110, 82, 19)
ROLL = Rect(194, 145, 124, 25)


def draw_player(seat: Seat, ramp: Ramp, rolls_left: int, mood: portrait.Mood) -> None:
    paint.panel(PLATE, ramp.mid)
    x = PLATE.center[0]
    text.center(seat.name, x, PLATE.y + 7, ramp.light)
    if seat.computer:
        portrait.draw(seat.computer.robot, x - 24, PLATE.y + 20, ramp, mood)
    else:
        hand = {"calm": "rock", "smug": "scissors", "beaten": "paper"}[mood]
        sprites.draw(f"big-{hand}", x - 24, PLATE.y + 19, ramp)
    text.center(f"Rolls left: {rolls_left}", x, PLATE.y + 73, WHITE)
    for at, pip in enumerate(Rect(x - 26, PLATE.y + 83, 16, 4).side_by_side(ROLLS_PER_TURN)):
        paint.rounded(pip, YELLOW if at < rolls_left else DUSK)


def draw_hint(advice: Advice | None, offer: str) -> None:
    if advice:
        paint.panel(HINT, SKY)
        look.choice(advice.choice, HINT.x + 8, HINT.y + 8, SKY)
        text.draw("Expected final", HINT.x + 8, HINT.y + 21, MIST)
        text.draw(f"{advice.expected_final:.1f}", HINT.x + 8, HINT.y + 32, WHITE)
    elif offer:
        draw_button(HINT_BUTTON, offer, selected=False)


def draw_roll_button(*, selected: bool, usable: bool) -> None:
    draw_button(ROLL, "", selected=selected)
    text.heading("ROLL", ROLL.center[0], ROLL.y + 4, GOLD if usable else SILVER)
    if not usable:
        paint.dim(ROLL.inset(1))
