"""Alpha-beta search with chance at the fights, counted in positions and done in slices."""

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

from games.core.thinking import Thinking
from games.rps_battle.ai.evaluation import THEM, US
from games.rps_battle.ai.model import UNIT, Model
from games.rps_battle.moves import Step
from games.rps_battle.rules import QUIET_LIMIT

POSITIONS_PER_SLICE = 60
MAX_DEPTH = 24
FIGHTS_PAST_HORIZON = 3
OVERTIME = 500  # Positions past its effort, for work that cannot be left half done.
WALKS_IN_FULL = 3  # Later non-attacking steps are first searched less deeply.
BEYOND = 2.0  # Outside the range of values, which is -1 (a loss) to 1 (a win).
HASTE = 0.002  # A win is worth a little more for coming sooner.
EMPTY = 255
PATIENCE = 6  # Quiet moves. Each one after that adds to our urge to fight.
URGE_A_MOVE = 0.002
CONTENT_TO_DRAW_BELOW = -0.3

Try = tuple[int, int, int]  # What a step adds to its side's score, its origin and its target.


class _OutOfEffortError(Exception):
    pass


class _Entry(NamedTuple):
    """What the transposition table remembers of a position."""

    depth: int
    at_least: float
    at_most: float
    best: Try | None


def prospects(score: float) -> float:
    """Squash a score into -1 to 1, so that one more piece matters less when far ahead."""
    return score / math.sqrt(UNIT * UNIT + score * score)  # The same bits on every machine.


class Search:
    """A score is always ours. A value is that of the side to move."""

    def __init__(self, model: Model, effort: int) -> None:
        self.model, self.effort = model, effort
        self.positions = self.depth = 0
        self.best_value = 0.0
        self._board = bytearray([EMPTY] * model.size)  # Tokens.
        self._spots: tuple[dict[int, int], ...] = ({}, {})  # For each side, by square.
        self._table: tuple[dict[bytes, _Entry], ...] = ({}, {})  # For each side to move.
        self._may_stop = False
        self._score = 0
        for square, token in model.start.items():
            self._score += self._put(square, token)

    def score(self) -> int:
        return self._score + self._armies()

    def best_step(self, steps: list[Step], quiet_moves: int) -> Thinking[Step]:
        """Search ever deeper until the effort is spent. Of equal steps, the first is chosen."""
        ranked, spots = list(steps), [dict(each) for each in self._spots]
        urges = {step: self._urge(step, quiet_moves) for step in steps}
        try:
            for depth in range(1, MAX_DEPTH + 1):
                best = -BEYOND
                for step in list(ranked):
                    value = yield from self._root(step, depth, best - urges[step], quiet_moves)
                    if value + urges[step] > best:
                        best, self.best_value = value + urges[step], value
                        ranked.remove(step)
                        ranked.insert(0, step)
                self.depth, self._may_stop = depth, True
                if abs(self.best_value) > 1 or self.positions >= self.effort:
                    break
        except _OutOfEffortError:
            self._board[:] = (self.model.start.get(at, EMPTY) for at in self.model.mode.squares)
            self._spots = tuple(spots)
        self._may_stop = False
        return ranked[0]

    def values(self, steps: Sequence[Step], quiet_moves: int) -> Thinking[list[float]]:
        """Each step's own value, as deep as `best_step` went."""
        found = []
        for step in steps:
            found.append((yield from self._root(step, self.depth, -BEYOND, quiet_moves)))
        return found

    def after_tie(self, squares: tuple[int, int], survivor: int, side: int) -> Thinking[float]:
        """Our value if this token is all that is left of a tie, with `side` to move."""
        tied = {square: self._board[square] for square in squares}
        score = self._score - sum(self._take(square) for square in squares)
        score += self._put(squares[1], survivor)
        value = yield from self._value(side, score + self._armies(), 1, -BEYOND, BEYOND, 0)
        self._take(squares[1])
        for square, token in tied.items():
            self._put(square, token)
        return value if side == US else -value

    def _urge(self, step: Step, quiet_moves: int) -> float:
        """A bonus for coming to grips, in a game that is drifting to a draw."""
        if quiet_moves <= PATIENCE or prospects(self.score()) < CONTENT_TO_DRAW_BELOW:
            return 0
        board, distances = self._board, self.model.mode.distances
        fights = {at: self.model.fights[board[step.origin], board[at]] for at in self._spots[THEM]}
        targets = [at for at, fight in fights.items() if fight.is_worth_trying]
        before, after = (
            min((distances[square][at] for at in targets), default=1)
            for square in (step.origin, step.target)
        )
        # The last square counts most, so that one piece goes all the way.
        return URGE_A_MOVE * (quiet_moves - PATIENCE) * (before - after) / max(before, after)

    def _root(self, step: Step, depth: int, alpha: float, quiet: int) -> Thinking[float]:
        score, origin, target = self.score(), step.origin, step.target
        if self._board[target] != EMPTY:
            return (yield from self._attack(US, origin, target, score, depth, alpha, BEYOND))
        token = self._board[origin]
        score += self._put(target, self.model.after_step[token]) - self._take(origin)
        value = yield from self._value(THEM, score, depth - 1, -BEYOND, -alpha, quiet + 1)
        self._take(target)
        self._put(origin, token)
        return -value

    def _put(self, square: int, token: int) -> int:
        """Put a token on a square, and return what it adds to the score."""
        spot = token * self.model.size + square
        self._board[square] = token
        self._spots[self.model.tokens[token].side][square] = spot
        return self._presence(spot)

    def _take(self, square: int) -> int:
        """Take the token off a square, and return what it added to the score."""
        token, self._board[square] = self._board[square], EMPTY
        return self._presence(self._spots[self.model.tokens[token].side].pop(square))

    def _presence(self, spot: int) -> int:
        ours, theirs = self._spots
        # A spot is no pair with itself. Naming it twice makes sure that a tuple comes back.
        others = [spot, spot, *ours.values(), *theirs.values()]
        total: int = sum(itemgetter(*others)(self.model.tension[spot]))
        return self.model.worth[spot] + total

    def _armies(self) -> int:
        return self.model.armies[tuple(sorted(self._board.replace(b"\xff", b"")))]

    def _value(
        self, side: int, score: int, depth: int, alpha: float, beta: float, quiet: int
    ) -> Thinking[float]:
        self.positions += 1
        if self.positions % POSITIONS_PER_SLICE == 0:
            if self._may_stop and self.positions >= self.effort:
                raise _OutOfEffortError
            yield
        if self.model.mode.onslaught and (ending := self._onslaught_ending(side)) is not None:
            return ending
        if quiet >= QUIET_LIMIT:
            return 0
        if depth <= 0:
            return (yield from self._fights_only(side, score, depth, alpha, beta))
        key = bytes(self._board)
        entry = self._table[side].get(key)
        if entry and entry.depth >= depth:
            if entry.at_least >= beta or entry.at_least == entry.at_most:
                return entry.at_least
            if entry.at_most <= alpha:
                return entry.at_most
        tries = self._tries(side, entry.best if entry else None)
        if not tries:  # It is skipped.
            return -(yield from self._value(1 - side, score, depth - 1, -beta, -alpha, quiet))
        value, best = yield from self._best_of(tries, side, score, depth, alpha, beta, quiet)
        at_least = value if value > alpha else -BEYOND
        self._table[side][key] = _Entry(depth, at_least, value if value < beta else BEYOND, best)
        return value

    def _fights_only(
        self, side: int, score: int, depth: int, alpha: float, beta: float
    ) -> Thinking[float]:
        """Past the horizon a side may attack, or leave things as they stand."""
        best = prospects(-score if side == THEM else score)
        # Where two front lines touch, there are too many fights to follow them all.
        fights = FIGHTS_PAST_HORIZON if self.positions < self.effort + OVERTIME else 1
        if best < beta and depth > -fights:
            for _gain, origin, target in self._attacks(side):
                floor = max(alpha, best)
                value = yield from self._attack(side, origin, target, score, depth, floor, beta)
                best = max(best, value)
                if best >= beta:
                    break
        return best

    def _attacks(self, side: int) -> list[Try]:
        """Return the attacks that could be won."""
        model, board, enemy = self.model, self._board, self._spots[1 - side]
        neighbours = model.mode.neighbours
        return [
            (0, origin, target)
            for origin in self._spots[side]
            for target in neighbours[origin]
            if target in enemy
            and model.attacks[board[origin]]
            and model.fights[board[origin], board[target]].is_worth_trying
        ]

    def _tries(self, side: int, best_before: Try | None) -> list[Try]:
        """Return the steps to search: the last search's best, attacks, then others by gain."""
        model, board, own = self.model, self._board, self._spots[side]
        tension, worth, neighbours = model.tension, model.worth, model.mode.neighbours
        everyone = itemgetter(*[*own.values(), *self._spots[1 - side].values()])
        sign, walks = -1 if side == THEM else 1, list[Try]()
        for origin, spot in own.items():
            token, before = board[origin], None
            if model.walks[token]:
                first_spot = model.after_step[token] * model.size
                for target in neighbours[origin]:
                    if board[target] == EMPTY:
                        if before is None:
                            before = worth[spot] + sum(everyone(tension[spot]))
                        row = tension[first_spot + target]
                        after = worth[first_spot + target] + sum(everyone(row)) - row[spot]
                        walks.append((sign * (after - before), origin, target))
        tries = self._attacks(side) + sorted(walks, reverse=True)
        if best_before:
            tries.remove(best_before)
            tries.insert(0, best_before)
        return tries

    def _best_of(
        self,
        tries: list[Try],
        side: int,
        score: int,
        depth: int,
        alpha: float,
        beta: float,
        quiet: int,
    ) -> Thinking[tuple[float, Try | None]]:
        model, board, own = self.model, self._board, self._spots[side]
        sign, other = -1 if side == THEM else 1, 1 - side
        best, best_try, walks = -BEYOND, None, 0
        for each in tries:
            gain, origin, target = each
            if board[target] != EMPTY:
                value = yield from self._attack(side, origin, target, score, depth, alpha, beta)
            else:
                walks += 1
                ahead = depth - 3 if depth >= 3 and walks > WALKS_IN_FULL else depth - 1
                # At the horizon, their reply can only make a walk worse than it looks.
                value = prospects(sign * score + gain)
                if ahead > 0 or value > alpha:
                    token, spot, after = board[origin], own.pop(origin), score + sign * gain
                    board[origin], board[target] = EMPTY, model.after_step[token]
                    own[target] = board[target] * model.size + target
                    value = -(yield from self._value(other, after, ahead, -beta, -alpha, quiet + 1))
                    if ahead < depth - 1 and value > alpha:
                        ahead = depth - 1
                        value = -(
                            yield from self._value(other, after, ahead, -beta, -alpha, quiet + 1)
                        )
                    del own[target]
                    board[origin], board[target], own[origin] = token, EMPTY, spot
            if value > best:
                best, best_try, alpha = value, each, max(alpha, value)
                if best >= beta:
                    break
        return best, best_try

    def _attack(
        self, side: int, origin: int, target: int, score: int, depth: int, alpha: float, beta: float
    ) -> Thinking[float]:
        attacker, defender = self._board[origin], self._board[target]
        fight = self.model.fights[attacker, defender]
        value = fight.takes_king * (1 + HASTE * (depth + FIGHTS_PAST_HORIZON))
        if fight.by_choice:
            value += (1 - fight.by_choice) * prospects(-score)
        ahead = depth - 1
        if len(fight.endings) > 1 and ahead > 2:
            ahead -= 2  # An average can seldom be cut off early, so look less far beyond it.
        score -= self._armies() + self._take(origin) + self._take(target)
        for number, (chance, survivor) in enumerate(fight.endings, 1):
            # The window narrows only for the last ending, when the rest of the sum is known.
            low, high = -BEYOND, BEYOND
            if number == len(fight.endings):
                low, high = (value - beta) / chance, (value - alpha) / chance
            after = score + self._put(target, survivor)
            after += self._armies()
            value -= chance * (yield from self._value(1 - side, after, ahead, low, high, 0))
            del self._spots[self.model.tokens[survivor].side][target]
        for square, token, owner in ((origin, attacker, side), (target, defender, 1 - side)):
            self._board[square] = token
            self._spots[owner][square] = token * self.model.size + square
        return value

    def _onslaught_ending(self, side: int) -> float | None:
        own, enemy = self._spots[side], self._spots[1 - side]
        if not own or not enemy:
            return 1 if own else -1
        if len(own) == len(enemy) == 1:
            return self.model.edge(self._board[next(iter(own))], self._board[next(iter(enemy))])
        return None
