"""Alpha-beta search with chance at the fights, counted in positions and done in slices."""

import sys
from functools import cache

from games.core.thinking import Thinking
from games.rps_battle.ai.model import THEM, US, Model
from games.rps_battle.moves import Step
from games.rps_battle.pieces import Mode
from games.rps_battle.rules import QUIET_LIMIT

POSITIONS_PER_SLICE = 150
MAX_DEPTH = 14
FIGHTS_PAST_HORIZON = 2
BEYOND = 2.0  # Values run from -1, a loss, to 1, a win.
HASTE = 0.002  # A win is worth a little more for coming sooner.


class _OutOfEffortError(Exception):
    pass


@cache
def _distances(mode: Mode) -> list[list[int]]:
    return [[mode.distance(a, b) for b in mode.squares] for a in mode.squares]


class Search:
    """`score` is always ours. A value is that of the side to move."""

    def __init__(self, model: Model, effort: int) -> None:
        self.model, self.effort = model, effort
        self.pieces = model.pieces
        self.positions = 0
        self._distances = _distances(model.mode)
        self._refutations: dict[int, tuple[int, int]] = {}

    def score(self) -> float:
        ours = sum(self._presence(at, token, THEM) for at, token in self.pieces[US].items())
        return ours + sum(self.model.worth[token] for token in self.pieces[THEM].values())

    def prospects(self, score: float) -> float:
        """A score as a value. A further piece matters less to whoever is far ahead."""
        lead = 3 * score / self.model.weights.scale
        return lead / (1 + abs(lead))  # Plain arithmetic gives the same bits on every machine.

    def best_step(self, steps: list[Step], quiet_moves: int) -> Thinking[Step]:
        """Search ever deeper until the effort is spent. Of equal steps, the first is chosen."""
        score, ranked = self.score(), list(steps)
        try:
            for depth in range(1, MAX_DEPTH + 1):
                best = -BEYOND
                for step in list(ranked):
                    value = yield from self._try(
                        US, step.origin, step.target, score, depth, best, BEYOND, quiet_moves
                    )
                    if value > best:
                        best = value
                        ranked.remove(step)
                        ranked.insert(0, step)
                if best > 1 or len(ranked) == 1:
                    break
        except _OutOfEffortError:
            pass
        return ranked[0]

    def glance(self, side: int) -> Thinking[float]:
        """Our value with `side` to move, from one step and its fights, whatever the effort left."""
        unhurried = Search(self.model, sys.maxsize)
        value = yield from unhurried.value(side, self.score(), 1, -BEYOND, BEYOND, 0)
        return value if side == US else -value

    def _presence(self, square: int, token: int, enemy: int) -> float:
        """What a token on this square adds to the score."""
        tension, distances = self.model.tension[token], self._distances[square]
        total = self.model.worth[token]
        for other_square, other in self.pieces[enemy].items():
            total += tension[other][distances[other_square]]
        return total

    def value(
        self, side: int, score: float, depth: int, alpha: float, beta: float, quiet: int
    ) -> Thinking[float]:
        self.positions += 1
        if self.positions % POSITIONS_PER_SLICE == 0:
            if self.positions >= self.effort:
                raise _OutOfEffortError
            yield
        own, enemy, model = self.pieces[side], self.pieces[1 - side], self.model
        if model.mode.onslaught and (not own or not enemy or len(own) == len(enemy) == 1):
            return self._onslaught_result(side)
        if quiet >= QUIET_LIMIT:
            return 0
        standing = self.prospects(-score if side else score)
        if depth <= 0 and (standing >= beta or depth <= -FIGHTS_PAST_HORIZON):
            return standing

        attacks, walks = [], []
        for origin, token in own.items():
            if model.mobile[token]:
                for target in model.mode.neighbours[origin]:
                    if target in enemy:
                        if model.fights[token][enemy[target]].loses < 0.9:
                            attacks.append((origin, target))
                    elif depth > 0 and target not in own:
                        walks.append((origin, target))
        if (refutation := self._refutations.get(2 * depth + side)) in walks:
            walks.remove(refutation)
            walks.insert(0, refutation)

        best = standing if depth <= 0 or not walks else -BEYOND
        for origin, target in attacks + walks:
            value = yield from self._try(
                side, origin, target, score, depth, max(alpha, best), beta, quiet
            )
            if value > best:
                best = value
                if best >= beta:
                    self._refutations[2 * depth + side] = origin, target
                    break
        return best

    def _try(
        self,
        side: int,
        origin: int,
        target: int,
        score: float,
        depth: int,
        alpha: float,
        beta: float,
        quiet: int,
    ) -> Thinking[float]:
        own, other = self.pieces[side], 1 - side
        token = own.pop(origin)
        without = score - self._presence(origin, token, other)
        if target in self.pieces[other]:
            value = yield from self._attack(side, token, target, without, depth, alpha, beta)
            if chance := self.model.fights[token][self.pieces[other][target]].by_choice:
                value = chance * value + (1 - chance) * self.prospects(-score)
        else:
            own[target] = token
            score = without + self._presence(target, token, other)
            value = -(yield from self.value(other, score, depth - 1, -beta, -alpha, quiet + 1))
            del own[target]
        own[origin] = token
        return value

    def _attack(
        self,
        side: int,
        token: int,
        target: int,
        score: float,
        depth: int,
        alpha: float,
        beta: float,
    ) -> Thinking[float]:
        other = 1 - side
        defender = self.pieces[other].pop(target)
        score -= self._presence(target, defender, side)
        fight = self.model.fights[token][defender]
        wins, loses = (1.0, 0.0) if fight.by_choice else (fight.wins, fight.loses)
        value = fight.takes_king * (1 + HASTE * (depth + FIGHTS_PAST_HORIZON))
        if max(wins, loses) < 1 or fight.by_choice:
            # An average cannot be cut off early, so look less far ahead beyond it.
            alpha, beta, depth = -BEYOND, BEYOND, min(depth, max(depth - 1, 1))
        for chance, owner, survivor in (
            (wins, side, fight.winning_attacker),
            (loses, other, fight.winning_defender),
        ):
            if chance:
                self.pieces[owner][target] = survivor
                after = score + self._presence(target, survivor, 1 - owner)
                value -= chance * (yield from self.value(other, after, depth - 1, -beta, -alpha, 0))
                del self.pieces[owner][target]
        self.pieces[other][target] = defender
        return value

    def _onslaught_result(self, side: int) -> float:
        own, enemy = self.pieces[side], self.pieces[1 - side]
        if not own or not enemy:
            return 1 if own else -1
        showdown = self.model.fights[next(iter(own.values()))][next(iter(enemy.values()))]
        return showdown.wins - showdown.loses
