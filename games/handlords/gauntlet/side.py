"""One of a bout's two armies, as its boons and its habit see and change it."""

from collections import Counter
from collections.abc import Iterable

from games.handlords.gauntlet.arenas import Site
from games.handlords.player import Symbol
from games.handlords.surge import FULL, SurgeRound, Wave

LONG_AGO = -1000


class Side:
    other: "Side"

    def __init__(self, fought: SurgeRound, site: Site, seat: int) -> None:
        self.round, self.site, self.seat = fought, site, seat
        self.army, self.surge = fought.players[seat], fought.surges[seat]
        self.turned_at = LONG_AGO  # The tick of its last turn.
        self.turns_since_rivals = 0
        self.shocked_at = LONG_AGO  # The last tick in which it took hands at a stroke.
        self.dazed = 0  # The ticks for which a rival cannot act.
        self.is_idle = False  # It did not act after the last tick, so its charge waits too.
        self.walled_until = LONG_AGO  # The last tick in which it cannot lose a hand.
        self.uses = Counter[str]()  # By boon, the times that it has acted.
        self.step = 1  # Which way a press turns it.
        self.coming: Symbol | None = None  # While a rival's tell shows, what it has in mind.
        self.surges_won = self.bluffs_won = 0  # Those that it landed while ahead.
        self.best_surge = self.best_turnabout = 0  # Hands taken by one of its own, or the rival's.
        self.spent = Wave(0)  # Its last wave.
        self.begin_tick()

    def begin_tick(self) -> None:
        """Forget what boons did for the last tick. Each that still applies will do it again."""
        self.pace = 100  # While it is ahead, in percent.
        self.tie_edge = 0  # Of every two ties, how many it wins without a toss.
        self.owns_havens = self.reads_tells = self.is_slowed = False
        self.surge.rate, self.surge.most = int(not self.is_idle), FULL

    @property
    def symbol(self) -> Symbol:
        return self.army.player_symbol

    @property
    def standing(self) -> int:
        """1 if its symbol is winning, -1 if it is losing, and 0 in a tie."""
        return self.symbol.against(self.other.symbol)

    @property
    def hands(self) -> int:
        return self.round.cells.count(self.seat)

    @property
    def ticks_since_turn(self) -> int:
        return self.round.ticks_played - max(self.turned_at, 0)

    @property
    def is_walled(self) -> bool:
        return self.round.ticks_played <= self.walled_until

    def shelters(self, cell: int) -> bool:
        """Return whether its hand in this cell cannot be taken."""
        haven = self.site.havens.get(cell)
        if self.is_walled or haven is None:
            return self.is_walled
        return self.owns_havens or (haven is self.symbol and not self.other.owns_havens)

    def take(self, cells: Iterable[int]) -> None:
        """Take whichever of these the rival holds, whatever the symbols."""
        fought, other = self.round, self.other
        self.shocked_at = fought.ticks_played
        for cell in cells:
            if fought.cells[cell] == other.seat and not other.shelters(cell):
                fought.capture(self.seat, cell)

    def take_rows(self, count: int) -> None:
        for _row in range(count):
            self.take([cell for pair in self.round.front(self.seat) for cell in pair])
