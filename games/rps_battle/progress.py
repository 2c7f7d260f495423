"""RPS Battle's trophies, and how its saves are merged."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, replace

from games.core.language import N_
from games.core.players import Strength
from games.core.thinking import Thinking
from games.progress import merging
from games.progress.history import FinishedGame
from games.progress.merging import Carried, Ledger, Origins
from games.progress.trophies import BEATEN, MASTERED, Feats, Trophy
from games.rps_battle import moves
from games.rps_battle.contract import GAME
from games.rps_battle.events import Fought, Moved, Reason
from games.rps_battle.notebook import LAST, NOTEBOOK, SHELVES, Notebook
from games.rps_battle.pieces import MODES, Kind, Variant
from games.rps_battle.puzzles.puzzle import course
from games.rps_battle.saves import HELPED, MAX_COUNT, SAVES, SEAT, Choice, SavedRecord, Saves, Tally
from games.storage.store import Store

RAID_STEPS, PIT_VICTIMS = 8, 2
TROPHIES = (
    Trophy("raid", N_("Raid"), N_("Take a hidden King within eight moves.")),
    Trophy("pit", N_("Mind the gap"), N_("Win a game in which your Pit takes two attackers.")),
    Trophy("last-piece", N_("Against the tide"), N_("Take the King with your last moving piece.")),
    Trophy("untouched", N_("Not a scratch"), N_("Take a hidden King without losing a piece.")),
    Trophy("puzzles", N_("Q.E.D."), N_("Solve every puzzle."), "shield"),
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


def _in_saves(store: Store) -> Iterator[str]:
    saves = store.load(SAVES)
    tallies = {mode: saves.tally(Choice(key, Strength.HARD)) for key, mode in MODES.items()}
    variants = {mode.variant for mode, tally in tallies.items() if tally.won > tally.helped_wins}
    proofs = {
        BEATEN: any(map(saves.has_beaten, (Strength.NORMAL, "reader", Strength.HARD))),
        "oracle": variants,
        MASTERED: variants == set(Variant),
        "puzzles": set(store.load(NOTEBOOK).solved) >= set(range(1, len(course()) + 1)),
    }
    return (name for name, proof in proofs.items() if proof)


def _in_record(finished: FinishedGame, wanted: set[str]) -> Thinking[Iterable[str]]:
    record = finished.record
    options, seat = record.setup.options, int(record.setup.options.get(SEAT) == "1")
    is_shared = SEAT not in options and len(record.setup.people) > 1
    if is_shared or HELPED in options or finished.result.winners != (seat,):
        return []
    game = GAME.rules.start(record.setup)
    for move in record.moves:
        game = game.after(*moves.parse(move))
        yield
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


FEATS = Feats(TROPHIES, _in_saves, _in_record)


def _ledger(saves: Saves) -> Ledger:
    tallies = saves.tallies.items()
    totals = {
        f"{key} {name}": count for key, tally in tallies for name, count in asdict(tally).items()
    }
    return Ledger(totals, saves.imported)


def _saves(ours: Saves, theirs: Saves, origins: Origins) -> Saves:
    totals, imported = merging.add_up(_ledger(ours), _ledger(theirs), origins)
    tallies = {
        key: Tally(
            **{name: min(totals.get(f"{key} {name}", 0), MAX_COUNT) for name in asdict(Tally())}
        )
        for key in {**ours.tallies, **theirs.tallies}
    }
    helped = {
        game.id
        for each in (ours, theirs)
        for game in (each.game, *each.others)
        if game and game.helped
    }

    def marked(game: SavedRecord) -> SavedRecord:
        return replace(game, helped=game.helped or game.id in helped)

    merged = merging.slots(ours, theirs, lambda game, new_id: replace(game, token=new_id))
    merged = replace(
        merged, game=merged.game and marked(merged.game), others=tuple(map(marked, merged.others))
    )
    return replace(merged, tallies=tallies, imported=imported)


def _notebooks(ours: Notebook, theirs: Notebook, _origins: Origins) -> Notebook:
    """A formation of theirs takes an empty place, if there is one."""
    for mode in MODES.values():
        for shelf in (LAST, *SHELVES):
            kinds, places = (
                theirs.formation(mode, shelf),
                (LAST,) if shelf == LAST else (shelf, *SHELVES),
            )
            empty = [each for each in places if not ours.formation(mode, each)]
            if kinds and empty and all(ours.formation(mode, each) != kinds for each in places):
                ours = ours.keeping(mode, empty[0], kinds)
    return replace(ours, solved=tuple(sorted({*ours.solved, *theirs.solved})))


CARRIED = (Carried(SAVES, _saves), Carried(NOTEBOOK, _notebooks))
