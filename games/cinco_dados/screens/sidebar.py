"""The plate beside the dice: whose turn it is, the rolls left, and the coach's hint."""

from games.cinco_dados.coach import Advice
from games.cinco_dados.game import ROLLS_PER_TURN
from games.cinco_dados.screens import look
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import DUSK, GOLD, MIST, SILVER, SKY, WHITE, YELLOW, Ramp
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Device, Instruction
from games.console.widgets.menu import draw_button
from games.core.language import _
from games.core.players import Player, Strength

PLATE = Rect(237, 2, 82, 92)
HINT = Rect(237, 97, 82, 45)
HINT_BUTTON = HINT.middle(HINT.w, 19)
ROLL = Rect(194, 145, 124, 25)
_HANDS = {"calm": "big-rock", "smug": "big-scissors", "beaten": "big-paper"}


def draw_player(player: Player, ramp: Ramp, rolls_left: int, mood: portrait.Mood) -> None:
    paint.panel(PLATE, ramp.mid)
    name, face, rolls, pips = PLATE.inset(3).rows(14, 54, 12, 4)
    text.center(player.name, name, ramp.light)
    if player.computer:
        portrait.draw(Strength(player.computer).robot, face, ramp, mood)
    else:
        sprites.draw_centered(_HANDS[mood], face.center, ramp)
    text.center(_("Rolls left: {count}", count=rolls_left), rolls, WHITE)
    for at, pip in enumerate(pips.cells(ROLLS_PER_TURN, 16)):
        paint.rounded(pip, YELLOW if at < rolls_left else DUSK)


def draw_advice(advice: Advice) -> None:
    paint.panel(HINT, SKY)
    move, label, value = HINT.inset(5, 4).rows(14, 12, REST)
    look.choice(advice.choice, move, SKY)
    text.left(_("Expected final"), label, MIST)
    text.left(f"{advice.expected_final:.1f}", value, WHITE)


def draw_hint_button(device: Device) -> None:
    draw_button(
        HINT_BUTTON, Instruction(_("Hint ({hint})"), _("Hint")).worded_for(device), selected=False
    )


def draw_roll_button(*, selected: bool, usable: bool) -> None:
    draw_button(ROLL, "", selected=selected)
    text.heading(_("ROLL"), ROLL.moved(0, -1), GOLD if usable else SILVER)
    if not usable:
        paint.dim(ROLL.inset(1))
