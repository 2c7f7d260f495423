"""What each hidden enemy piece probably is, from public facts alone."""

from collections import Counter

from games.rps_battle.events import Fought, Moved, PicksShown
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

Odds = dict[Kind, float]

# How much less likely a kind becomes when a piece does what that kind seldom would.
WALKED_INTO_DANGER = 0.15
SPARED_ITS_PREY = 0.2


def beliefs(view: View, *, reads_behaviour: bool) -> dict[int, Odds]:
    """For each hidden enemy's square, the chance of each kind."""
    pool = Counter(view.unseen)
    clues = _clues(view) if reads_behaviour else {}
    odds = {
        square: {
            kind: clues.get(square, {}).get(kind, 1.0) * (kind.can_move or not piece.moved)
            for kind in pool
        }
        for square, piece in enumerate(view.board)
        if piece and piece.kind is None
    }
    # Scale kinds and squares in turn, until each kind adds up to its number and each square to 1.
    for _ in range(12):
        shares = {kind: pool[kind] / sum(each[kind] for each in odds.values()) for kind in pool}
        for square, each in odds.items():
            total = sum(each[kind] * shares[kind] for kind in pool)
            odds[square] = {kind: each[kind] * shares[kind] / total for kind in pool}
    return odds


def _clues(view: View) -> dict[int, Odds]:
    """Follow the enemy's pieces through the game, noting how they treated our revealed ones."""
    mode, me = view.mode, view.seat
    hidden = {square: dict.fromkeys(mode.elements, 1.0) for square in mode.home(1 - me)}
    known: dict[int, Kind] = {}
    tied_at = 0

    def doubt(square: int, factor: float, *, as_hunter: bool) -> None:
        for ours in (known[near] for near in mode.neighbours[square] if near in known):
            for kind, weight in hidden.get(square, {}).items():
                if kind.beats(ours) if as_hunter else ours.beats(kind):
                    hidden[square][kind] = max(weight * factor, 0.02)

    for event in view.events:
        if isinstance(event, Moved) and event.seat != me:
            for square in hidden:
                doubt(square, SPARED_ITS_PREY, as_hunter=True)
            if event.origin in hidden:
                hidden[event.target] = hidden.pop(event.origin)
                doubt(event.target, WALKED_INTO_DANGER, as_hunter=False)
        elif isinstance(event, Moved) and event.origin in known:
            known[event.target] = known.pop(event.origin)
        elif isinstance(event, Fought):
            for square in (event.origin, event.target):
                hidden.pop(square, None)
                known.pop(square, None)
            tied_at = event.target
            if event.winner == me:
                known[event.target] = event.attacker if event.seat == me else event.defender
        elif isinstance(event, PicksShown) and event.winner == me:
            known[tied_at] = event.picks[me]
    return hidden
