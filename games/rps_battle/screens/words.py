"""What the pieces, modes and opponents are called."""

from games.core.language import N_, _
from games.core.players import Strength
from games.rps_battle.choice import FRIEND, Choice
from games.rps_battle.pieces import Kind, Mode, RuleSet, Variant

_KINDS = {
    Kind.ROCK: N_("Rock"),
    Kind.PAPER: N_("Paper"),
    Kind.SCISSORS: N_("Scissors"),
    Kind.LIZARD: N_("Lizard"),
    Kind.SPOCK: N_("Spock"),
    Kind.KING: N_("King"),
    Kind.PIT: N_("Pit"),
}
# A name and a line for each rule set, variant and opponent.
_EXPLAINED: dict[str, tuple[str, str]] = {
    RuleSet.CLASSIC: (N_("Classic"), N_("Rock, Paper and Scissors.")),
    RuleSet.RPSLS: (N_("RPSLS"), N_("Five elements: Lizard and Spock join in.")),
    Variant.STANDARD: (N_("Standard"), N_("Their pieces are hidden. Find and take their King.")),
    Variant.CLEAR_DAY: (N_("Clear Day"), N_("Every piece shows once play begins.")),
    Variant.ONSLAUGHT: (N_("Onslaught"), N_("A small board and no King: fight to the last piece.")),
    Strength.EASY: (N_("Easy"), N_("Bolt often forgets to think, and opens every tie with Rock.")),
    Strength.NORMAL: (
        N_("Normal"),
        N_("Gizmo shuns hidden raiders, and opens ties with its last pick."),
    ),
    Strength.HARD: (N_("Hard"), N_("Oracle remembers all that you show it. It never peeks.")),
    "bluffer": (N_("The bluffer"), N_("Jinx marches at you with the very piece that would lose.")),
    "rusher": (N_("The rusher"), N_("Dash runs for your King and never looks back.")),
    "turtle": (N_("The turtle"), N_("Shelly hides her King in a corner and waits for you.")),
    "prober": (N_("The prober"), N_("Pokey prods every hidden piece, then hunts what he finds.")),
    "reader": (N_("The reader"), N_("Iris studies how you move, and remembers what you pick.")),
    FRIEND: (N_("A friend"), N_("Two people on this device, with a curtain between turns.")),
}


def kind_name(kind: Kind) -> str:
    return _(_KINDS[kind])


def goal(mode: Mode) -> str:
    return _("Wipe them out") if mode.onslaught else _("Take their King")


def name_of(part: str) -> str:
    """Return the translated name of a rule set, a variant or an opponent."""
    return _(_EXPLAINED[part][0])


def about(part: str) -> str:
    return _(_EXPLAINED[part][1])


def title(mode: Mode) -> str:
    if mode.variant is Variant.STANDARD:
        return name_of(mode.rule_set)
    return _("{rules} {variant}", rules=name_of(mode.rule_set), variant=name_of(mode.variant))


def summary(choice: Choice) -> str:
    return ", ".join(map(name_of, choice.parts)) + "."
