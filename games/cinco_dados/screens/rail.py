"""Beside the card: each player's face, name and total, or the coach's advice."""

from collections.abc import Sequence

from games.cinco_dados.game import Game
from games.cinco_dados.screens.hints import Hint
from games.console.drawing import paint, portrait, sprites, text
from games.console.drawing.colors import (
    DUSK,
    GOLD,
    GREEN,
    INK,
    MIST,
    NIGHT,
    PALE,
    PLAYERS,
    SILVER,
    SKY,
    SLATE,
    WHITE,
    YELLOW,
)
from games.console.drawing.geometry import REST, Point, Rect
from games.console.input.presses import Device, Instruction
from games.console.platform.current import platform
from games.console.widgets.menu import draw_button
from games.core.language import _
from games.core.players import Player, Strength

AREA = Rect(228, 0, 92, 126)
SEATS, BUTTON = AREA.rows(REST, 12)
TALLEST_SEAT, LARGE_TOTAL = 57, 36  # A seat that is as tall as the second has large figures.
_TICK = (5, 6, 7, 6, 5, 4, 3)  # How far down its badge each column of a tick is.


def seat_areas(players: int) -> list[Rect]:
    return SEATS.first_row(min(SEATS.h // players, TALLEST_SEAT)).stacked(players, gap=0)


def seat_at(point: Point | None, players: int) -> int | None:
    return next((seat for seat, area in enumerate(seat_areas(players)) if area.holds(point)), None)


def draw(game: Game, players: Sequence[Player], playing: int, mood: portrait.Mood = "calm") -> None:
    for seat, area in enumerate(seat_areas(len(players))):
        ramp, is_playing = PLAYERS[seat], seat == playing
        paint.panel(area, YELLOW if is_playing else SLATE, ramp.shadow if is_playing else NIGHT)
        total = "?" if game.hides_others and not is_playing else str(game.cards[seat].total)
        leads = len(players) > 1 and not game.hides_others and game.place(seat) == 1
        leads = leads and game.cards[seat].total > 0
        if area.h >= LARGE_TOTAL:
            name, rest = area.inset(2).rows(12, REST)
            face, figure = rest.columns(34, REST)
            text.left(players[seat].name, name.inset(3, 0).moved(0, 1), ramp.light)
            text.heading(total, figure, GOLD if leads else SILVER)
            crown = name.columns(REST, 12)[1]
        else:
            face, _gap, lines = area.inset(2).columns(24, 2, REST)
            name, below = lines.middle(lines.w, 15).rows(7, 8)
            figure, crown = below.moved(0, 1).columns(REST, 10)
            text.left(players[seat].name, name, ramp.light)
            _draw_total(game, seat, total, figure, YELLOW if leads else WHITE)
        draw_face(players[seat], seat, face, mood if is_playing else "calm")
        if leads:
            sprites.draw_centered("crown", crown.center)


def _draw_total(game: Game, seat: int, total: str, area: Rect, color: int) -> None:
    """Draw the figure, and a bar that compares it with the leader's."""
    figure, bar = area.columns(21, REST)
    text.left(total, figure, color)
    if not game.hides_others:
        most = max(1, *(card.total for card in game.cards))
        bar = bar.middle(bar.w, 3)
        paint.fill(bar, DUSK)
        paint.fill(bar.first_column(bar.w * game.cards[seat].total // most), PLAYERS[seat].mid)


def draw_face(player: Player, seat: int, area: Rect, mood: portrait.Mood) -> None:
    ramp = PLAYERS[seat]
    with paint.clipped(area):
        if player.computer:
            portrait.draw(Strength(player.computer).robot, area.moved(0, -2), ramp, mood)
        else:
            portrait.draw_person(area, ramp, mood, hat=seat)


def draw_progress(seat: int, players: int, frame: int, *, is_playing: bool) -> None:
    """Where all play at once, a seat has three dots until it scores, and then a tick."""
    area = seat_areas(players)[seat]
    badge = Rect(area.x + 1, area.bottom - 12, 11, 11)
    if is_playing:
        plate = badge.rows(REST, 4)[1]
        paint.fill(plate, INK)
        for at, dot in enumerate(plate.inset(1).first_column(2).side_by_side(3, gap=1)):
            paint.fill(dot, YELLOW if frame // 4 % 3 == at else MIST)
        return
    paint.rounded(badge, INK)
    paint.rounded(badge.inset(1), GREEN)
    for across, down in enumerate(_TICK):
        paint.fill(Rect(badge.x + 2 + across, badge.y + down, 1, 2), WHITE)


def draw_sheet_button(device: Device) -> None:
    label = Instruction(_("Whole sheet (S)"), _("Whole sheet")).worded_for(device)
    if device is Device.PAD:  # A phone's handheld has no Select.
        label = _("Whole sheet") if platform().is_touch_screen() else _("Sheet (Select)")
    draw_button(BUTTON, label, selected=False)


def draw_to_beat(heading: str, name: str, score: int) -> None:
    """Someone who plays alone has a score for a rival."""
    area = seat_areas(2)[1]
    paint.panel(area)
    title, figure, holder = area.inset(3).rows(13, REST, 13)
    text.center(heading, title, MIST)
    text.heading(str(score), figure, GOLD)
    text.center(name, holder, PALE)


def draw_hint(hint: Hint) -> None:
    paint.panel(AREA.first_row(AREA.h - 1), SKY)
    face, lines = AREA.inset(4).rows(46, REST)
    with paint.clipped(face.first_row(44).middle(52)):
        portrait.draw(Strength.HARD.robot, face, PLAYERS[3], "smug")
    for line, color in zip(hint.plate, (SKY, WHITE, MIST), strict=True):
        if line:
            place, lines = lines.rows(text.height(line, lines.w) + 6, REST)
            text.paragraph(line, place, color, centered=True)
