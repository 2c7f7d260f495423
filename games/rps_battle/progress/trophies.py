"""RPS Battle's trophies."""

from games.core.language import N_
from games.core.record import Record, Result
from games.progress.trophies import BEATEN, MASTERED, Trophy
from games.rps_battle.choice import HELPED
from games.rps_battle.contract import GAME
from games.rps_battle.events import Fought, Moved, Reason
from games.rps_battle.pieces import Kind

RAID_STEPS, PIT_VICTIMS = 8, 2

TROPHIES = (
    Trophy("raid", N_("Raid"), N_("Take a hidden King within eight moves.")),
    Trophy("pit", N_("Mind the gap"), N_("Win a game in which your Pit takes two attackers.")),
    Trophy("last-piece", N_("Against the tide"), N_("Take the King with your last moving piece.")),
    Trophy("untouched", N_("Not a scratch"), N_("Take a hidden King without losing a piece.")),
    Trophy("puzzles", N_("Q.E.D."), N_("Solve every puzzle."), "shield"),
    Trophy("cases", N_("Case closed"), N_("Solve every case."), "shield"),
    Trophy("oracle", N_("Top rung"), N_("Beat Oracle, with no help."), "shield"),
    Trophy(
        BEATEN,
        N_("Kingtaker"),
        N_("Beat Gizmo or better, with no help. The cartridge turns gold."),
        "cup",
    ),
    Trophy(
        MASTERED,
        N_("Unforeseen"),
        N_("Beat Oracle in each variant. The cartridge is crowned."),
        "cup",
    ),
)


def won_in(record: Record, result: Result) -> list[str]:
    """Return the trophies that the moves of a finished game earn."""
    if result.winners != record.setup.people_here or HELPED in record.setup.options:
        return []
    (seat,), game = result.winners, GAME.replay(record)
    if not (game.result and game.result.reason is Reason.KING_TAKEN):
        return []
    steps = [event for event in game.events if isinstance(event, Moved | Fought)]
    falls = [each for each in steps if isinstance(each, Fought) and each.defender is Kind.PIT]
    movers = [at for at in game.squares_of(seat) if game.piece_at(at).kind.can_move]
    was_hidden = not game.mode.clear_day
    proofs = {
        "raid": was_hidden and sum(each.seat == seat for each in steps) <= RAID_STEPS,
        "pit": sum(each.winner == seat for each in falls) >= PIT_VICTIMS,
        "last-piece": len(movers) == 1,
        "untouched": was_hidden and all(piece.owner != seat for piece in game.lost),
    }
    return [name for name, proof in proofs.items() if proof]
