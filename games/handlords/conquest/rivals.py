"""Conquest's own rivals. The campaign's four never look at you; these do, and can be outwitted."""

from abc import ABC, abstractmethod
from collections import deque

from games.core.language import N_
from games.handlords.opponents import Difficulty, Opponent, never_turns
from games.handlords.player import Symbol

ECHO_TICKS = 15
FEINT_TICKS, FEINTS_BEFORE_A_TURN = 10, 2
# Ticks for which he is not ahead, before the next feint.
FEINT_AFTER, FEINT_AFTER_A_TURN, FEINT_AFTER_A_POUNCE = 13, 18, 5
WIND_UP_TICKS = 18
WIND_UP_AFTER = {
    Difficulty.EASY: 27,
    Difficulty.FAIR: 18,
    Difficulty.NORMAL: 11,
    Difficulty.HARD: 10,
}
RHYTHM_SLACK, FOOLED_TICKS = 2, 45


class Mind(ABC):
    """What a rival remembers during one round."""

    # From 0 to 1, how far it has got with a turn that it lets you see coming.
    wind_up: float = 0

    def __init__(self, difficulty: Difficulty) -> None:
        self.difficulty = difficulty

    @abstractmethod
    def choose(self, mine: Symbol, yours: Symbol) -> Symbol:
        """Called after each tick, for the symbol to hold in the next."""


class Copier(Mind):
    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._yours = deque([Symbol.ROCK] * ECHO_TICKS, maxlen=ECHO_TICKS)

    def choose(self, mine: Symbol, yours: Symbol) -> Symbol:
        self._yours.append(yours)
        return self._yours[0]


class Feinter(Mind):
    """When he is behind he shows your own symbol, and pounces if you answer it.

    Ignored, he goes back. But every third time, he goes on to beat you.
    """

    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._wait = 2 * FEINT_AFTER
        self._is_feinting = False
        self._ignored = 0

    def choose(self, mine: Symbol, yours: Symbol) -> Symbol:
        if self._is_feinting and yours is not mine:
            self._is_feinting, self._wait = False, FEINT_AFTER_A_POUNCE
            return yours.turned()
        if mine.against(yours) > 0:
            return mine
        self._wait -= 1
        if self._wait:
            return mine
        if mine.against(yours) < 0:
            self._is_feinting, self._wait = True, FEINT_TICKS
            return yours
        goes_back = self._is_feinting and self._ignored < FEINTS_BEFORE_A_TURN
        self._ignored = self._ignored + 1 if goes_back else 0
        self._is_feinting, self._wait = False, FEINT_AFTER if goes_back else FEINT_AFTER_A_TURN
        return yours.turned(-1 if goes_back else 1)


class WinderUp(Mind):
    """She goes for what beats the symbol that you held when she began."""

    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._ticks = 0
        self._target = Symbol.ROCK

    def choose(self, mine: Symbol, yours: Symbol) -> Symbol:
        rest = WIND_UP_AFTER[self.difficulty]
        if self._ticks <= rest:
            self._target = yours.turned()
        is_content = self._ticks == rest and mine is self._target
        if not is_content:
            self._ticks = (self._ticks + 1) % (rest + WIND_UP_TICKS)
        self.wind_up = max(self._ticks - rest, 0) / WIND_UP_TICKS
        return mine if self._ticks else self._target


class Listener(Mind):
    """He times your answer to each of his turns, and parries one that takes as long as the last."""

    def __init__(self, difficulty: Difficulty) -> None:
        super().__init__(difficulty)
        self._since_turn = 0
        self._expected: int | None = None
        self._fooled_for = FOOLED_TICKS // 3

    def choose(self, mine: Symbol, yours: Symbol) -> Symbol:
        self._since_turn += 1
        if self._fooled_for:
            self._fooled_for -= 1
            if self._fooled_for:
                return mine
        elif yours.against(mine) <= 0:
            return mine
        else:
            expected, self._expected = self._expected, self._since_turn
            if expected is None or abs(self._since_turn - expected) > RHYTHM_SLACK:
                self._fooled_for = FOOLED_TICKS
                return mine
        self._since_turn = 0
        return yours.turned()


ECHO = Opponent(
    "Echo", N_("Repeats each press of yours, a second later. Keep a beat."), never_turns
)
FAUSTO = Opponent("Fausto", N_("Feints with your own symbol. Ignore a tie!"), never_turns)
GRETA = Opponent("Greta", N_("Winds up, then turns. Tap twice as she lands."), never_turns)
HUGO = Opponent("Hugo", N_("Learns how fast you answer. Be quick, then slow."), never_turns)
MINDS: dict[Opponent, type[Mind]] = {
    ECHO: Copier,
    FAUSTO: Feinter,
    GRETA: WinderUp,
    HUGO: Listener,
}
