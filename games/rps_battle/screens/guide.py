"""How to play RPS Battle."""

from games.console import sprites, text
from games.console.colors import MIST, PALE, YELLOW
from games.console.console import Console
from games.console.geometry import Rect
from games.console.guide import Page, guide_button
from games.console.menu import Button
from games.rps_battle.pieces import MODES, Kind, RuleSet
from games.rps_battle.screens import board, panels
from games.rps_battle.screens.cast import RAMPS
from games.rps_battle.screens.words import title
from games.rps_battle.view import Seen


def _line_up(area: Rect, frame: int) -> None:
    kinds = (*MODES["classic"].elements, Kind.KING, Kind.PIT, None)
    for at, kind in enumerate(kinds):
        x, hop = area.x + 14 + 44 * at, 3 * (frame // 4 % 9 == at and kind in kinds[:3])
        board.draw_piece(Seen(int(kind is None), kind, False, False), x, area.y + 14 - hop)
        text.center(kind.label if kind else "Enemy", x + 12, area.y + 46, PALE)


def _diagrams(area: Rect, frame: int) -> None:
    turns = [(mode, kind) for mode in map(MODES.__getitem__, RuleSet) for kind in mode.elements]
    mode, focus = turns[frame // 24 % len(turns)]
    panels.draw_diagram(mode, (area.x + 50, area.y + 36), 26, focus)
    text.center(title(mode), area.x + 180, area.y + 5, YELLOW)
    text.center("beats", area.x + 160, area.y + 29, MIST)
    places = ((focus, 112), *zip(filter(focus.beats, mode.elements), (184, 226), strict=False))
    for kind, x in places:
        board.draw_piece(Seen(int(kind is not focus), kind, False, False), area.x + x, area.y + 20)
        text.center(kind.label, area.x + x + 12, area.y + 50, PALE)


def _tie(area: Rect, frame: int) -> None:
    x, y = area.center
    kinds = ("rock", "rock") if frame % 45 < 20 else ("scissors", "paper")
    for seat, kind in enumerate(kinds):
        sprites.draw_centered(
            f"big-{kind}", (x - 50 + 100 * seat, y), RAMPS[seat], mirrored=seat == 1
        )
    sprites.draw_centered("versus", (x, y))


def _variants(area: Rect, frame: int) -> None:
    examples = {
        "Standard": (Kind.KING, None),
        "Clear Day": (Kind.KING, Kind.PAPER),
        "Onslaught": (Kind.SCISSORS, None),
    }
    for at, (name, kinds) in enumerate(examples.items()):
        x = area.x + 48 + 88 * at
        for seat, kind in enumerate(kinds):
            board.draw_piece(Seen(seat, kind, False, False), x - 25 + 26 * seat, area.y + 14)
        text.center(name, x, area.y + 46, PALE)


PAGES = (
    Page(
        "Find their King",
        "Arrange your army in secret, then move one piece one square a turn. Attack their King to "
        "win. Kings and Pits never move, so watch what does.",
        _line_up,
    ),
    Page(
        "Fights",
        "Move onto an enemy to fight. An arrow points at what it beats, and a Pit beats every "
        "attacker. The survivor stays revealed.",
        _diagrams,
    ),
    Page(
        "Ties",
        "When equal pieces meet, both players pick in secret until one wins. The winning piece "
        "becomes what was picked. Sixty moves without a fight make a draw.",
        _tie,
    ),
    Page(
        "Variants",
        "In Clear Day every piece shows once play begins. Onslaught has no King or Pit: fight on "
        "until a side has nothing left, or the last two meet in a showdown.",
        _variants,
    ),
)


def button(console: Console) -> Button:
    return guide_button(console, PAGES, board.backdrop)
