"""What the modes and opponents are called."""

from games.rps_battle.pieces import Mode, RuleSet, Variant
from games.rps_battle.saves import FRIEND

# A name and a line for each rule set, variant and opponent.
EXPLAINED: dict[str, tuple[str, str]] = {
    RuleSet.CLASSIC: ("Classic", "Rock, Paper and Scissors."),
    RuleSet.RPSLS: ("RPSLS", "Five elements: Lizard and Spock join in."),
    Variant.STANDARD: ("Standard", "Their pieces are hidden. Find and take their King."),
    Variant.CLEAR_DAY: ("Clear Day", "Every piece shows once play begins."),
    Variant.ONSLAUGHT: ("Onslaught", "A small board and no King: fight to the last piece."),
    "easy": ("Easy", "Bolt means well, but often forgets to think."),
    "normal": ("Normal", "Gizmo looks a move or two ahead."),
    "hard": ("Hard", "Oracle remembers all that you show it. It never peeks."),
    FRIEND: ("A friend", "Two people on this device, with a curtain between turns."),
}


def title(mode: Mode) -> str:
    rule_set, variant = EXPLAINED[mode.rule_set][0], EXPLAINED[mode.variant][0]
    return rule_set if mode.variant is Variant.STANDARD else f"{rule_set} {variant}"
