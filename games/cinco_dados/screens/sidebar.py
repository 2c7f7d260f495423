"""Round the dice: whose turn it is, the rolls left, the coach's aim, and the buttons."""

from games.cinco_dados.game import ROLLS_PER_TURN, Game
from games.cinco_dados.screens.hints import Hint
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import DUSK, GOLD, MIST, PALE, SILVER, SKY, WHITE, YELLOW, Ramp
from games.console.drawing.geometry import REST, Rect
from games.console.input.presses import Device, Instruction
from games.console.widgets.menu import draw_button
from games.core.language import _
from games.core.players import Player, Strength

PLATE = Rect(207, 1, 112, 34)
ROLL = Rect(208, 149, 110, 22)
CLOCK = Rect(290, 38, 28, 13)
HINT_BUTTON = Rect(262, 130, 56, 17)
UNDO = Rect(263, 38, 52, 17)
TAKE_BACK = Rect(214, 78, 98, 30)
_HANDS = {"calm": "piece-rock", "smug": "piece-scissors", "beaten": "piece-paper"}


def draw_player(player: Player, ramp: Ramp, game: Game, mood: portrait.Mood) -> None:
    paint.panel(PLATE, ramp.mid)
    face, _gap, lines = PLATE.inset(2).columns(30, 3, REST)
    paint.fill(face, ramp.shadow)
    if player.computer:
        with paint.clipped(face):
            portrait.draw(Strength(player.computer).robot, face.moved(0, -2), ramp, mood)
    else:
        sprites.draw_centered(_HANDS[mood], face.center, ramp)
    name, round_line, rolls = lines.inset(0, 1).rows(10, 9, 9)
    text.left(player.name, name, ramp.light)
    text.left(_("Round {number}/13", number=game.round), round_line, MIST)
    label, pips = rolls.columns(REST, 20)
    text.left(_("Rolls left: {count}", count=game.rolls_left), label._replace(w=rolls.w), WHITE)
    for at, pip in enumerate(pips.middle(pips.w, 5).cells(ROLLS_PER_TURN, 4, gap=1)):
        paint.fill(pip, YELLOW if at < game.rolls_left else DUSK)


def draw_hint(hint: Hint) -> None:
    """Draw a hint on the plate that usually shows whose turn it is."""
    paint.panel(PLATE, SKY)
    rows = PLATE.inset(5, 3).rows(10, 9, 9)
    for line, row, color in zip(hint.plate, rows, (SKY, WHITE, MIST), strict=True):
        text.left(line, row, color)


def draw_hint_button(device: Device) -> None:
    label = Instruction(_("Hint ({hint})"), _("Hint")).worded_for(device)
    draw_button(HINT_BUTTON, label, selected=False)


def draw_undo_button() -> None:
    draw_button(UNDO, _("Undo"), selected=False)


def draw_take_back_button(device: Device) -> None:
    label = Instruction(_("Take it back\n({erase})"), _("Take it back")).worded_for(device)
    draw_button(TAKE_BACK, "", selected=False)
    text.paragraph(label, TAKE_BACK.inset(2), PALE, centered=True)


def draw_roll_button(label: str, *, selected: bool, usable: bool) -> None:
    draw_button(ROLL, "", selected=selected and usable)
    text.heading(label, ROLL.moved(0, -1), GOLD if usable else SILVER)
    if not usable:
        paint.dim(ROLL.inset(1))
