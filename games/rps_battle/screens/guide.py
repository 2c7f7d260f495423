"""How to play RPS Battle."""

from functools import partial

from games.console.console import Console
from games.console.drawing import sprites, text
from games.console.drawing.colors import MIST, PALE, YELLOW
from games.console.drawing.geometry import REST, Rect
from games.console.widgets.guide import Page, guide_button
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.rps_battle.pieces import MODES, Kind, Mode, RuleSet, Variant
from games.rps_battle.screens import board, panels, words
from games.rps_battle.screens.player_names import RAMPS
from games.rps_battle.view import Seen


def _draw_named(seat: int, kind: Kind | None, place: Rect, lift: int = 0) -> None:
    picture, name = place.rows(board.SQUARE + 6, 9)
    board.draw_piece(Seen(seat, kind), picture.moved(0, 2), lift)
    text.center(words.kind_name(kind) if kind else _("Enemy"), name, PALE)


def _line_up(mode: Mode, area: Rect, frame: int) -> None:
    kinds = (*dict.fromkeys(mode.army), None)
    for at, place in enumerate(area.inset(0, 12).cells(len(kinds), 44, gap=0)):
        kind = kinds[at]
        hopping = frame // 4 % 9 == at and kind and kind.can_move
        _draw_named(0 if kind else 1, kind, place, lift=3 if hopping else 0)


def _diagrams(area: Rect, frame: int) -> None:
    turns = [(MODES[rules], kind) for rules in RuleSet for kind in MODES[rules].elements]
    mode, focus = turns[frame // 24 % len(turns)]
    ring, example = area.columns(100, REST)
    panels.draw_diagram(mode, ring.moved(0, 2).center, 26, focus)
    title, row = example.rows(17, REST)
    text.center(words.title(mode), title, YELLOW)
    winner, verb, *losers = row.columns(44, 36, 44, 44)
    _draw_named(0, focus, winner)
    text.center(_("beats"), verb.first_row(board.SQUARE + 6), MIST)
    for kind, place in zip(filter(focus.beats, mode.elements), losers, strict=False):
        _draw_named(1, kind, place)


def _tie(area: Rect, frame: int) -> None:
    kinds = ("rock", "rock") if frame % 45 < 20 else ("scissors", "paper")
    for seat, place in enumerate(area.cells(2, 100, gap=0)):
        sprites.draw_centered(f"big-{kinds[seat]}", place.center, RAMPS[seat], mirrored=seat == 1)
    sprites.draw_centered("versus", area.center)


def _variants(area: Rect, frame: int) -> None:
    examples = {
        Variant.STANDARD: (Kind.KING, None),
        Variant.CLEAR_DAY: (Kind.KING, Kind.PAPER),
        Variant.ONSLAUGHT: (Kind.SCISSORS, None),
    }
    for (variant, kinds), column in zip(
        examples.items(), area.inset(0, 12).cells(3, 88, gap=0), strict=True
    ):
        pieces, name = column.rows(board.SQUARE + 6, 9)
        for seat, place in enumerate(pieces.cells(2, board.SQUARE)):
            board.draw_piece(Seen(seat, kinds[seat]), place)
        text.center(words.name_of(variant), name, PALE)


PAGES = (
    Page(
        N_("Find their King"),
        N_(
            "Arrange your army in secret, then move one piece one square a turn. Attack their King "
            "to win. Kings and Pits never move, so watch what does."
        ),
        partial(_line_up, MODES["classic"]),
    ),
    Page(
        N_("Fights"),
        N_(
            "Move onto an enemy to fight. An arrow points at what it beats, and a Pit beats every "
            "attacker. The survivor stays revealed."
        ),
        _diagrams,
    ),
    Page(
        N_("Ties"),
        N_(
            "When equal pieces meet, both players pick in secret until one wins. The winning piece "
            "becomes what was picked. Sixty moves without a fight make a draw."
        ),
        _tie,
    ),
    Page(
        N_("Variants"),
        N_(
            "In Clear Day every piece shows once play begins. Onslaught has no King or Pit: fight "
            "on until a side has nothing left, or the last two meet in a showdown."
        ),
        _variants,
    ),
)


ONSLAUGHT = Page(
    N_("Wipe them out"),
    N_(
        "Arrange your army in secret, then move one piece one square a turn. Take all of their "
        "pieces to win. If one of each is left, those two meet in a showdown."
    ),
    partial(_line_up, MODES["classic-onslaught"]),
)


def button(console: Console, mode: Mode = MODES["classic"]) -> Button:
    """Return the How to play button, whose first page gives this mode's goal."""
    pages = (ONSLAUGHT, *PAGES[1:]) if mode.onslaught else PAGES
    return guide_button(console, pages, board.backdrop)
