"""A position as the search sees it: numbered tokens, with tables of their worth and their fights.

A hidden enemy is one token that stands for all its odds. It becomes a known kind only by winning a
fight, so the search can never act on knowledge that it would not have.

The score is a sum over tokens and over pairs of opposing tokens, so a step changes it cheaply.
"""

from dataclasses import dataclass
from typing import NamedTuple

from games.rps_battle.ai.beliefs import Odds
from games.rps_battle.pieces import Kind
from games.rps_battle.view import View

US, THEM = 0, 1
DISTANCES = range(12)


@dataclass(frozen=True)
class Weights:
    """In hundredths of a piece."""

    secrecy: float = 20  # For a piece that its enemy does not know.
    matchup: float = 120  # For beating every enemy piece, wherever they are.
    hunt: float = 30  # For standing beside prey.
    flee: float = 8
    engage: float = 1  # For standing beside any enemy at all.
    siege: float = 20  # For standing beside their King.
    guard: float = 250
    scale: float = 1500  # The lead that is worth three quarters of a win.


class Token(NamedTuple):
    side: int
    odds: Odds
    known: bool  # To the other side.

    @property
    def mobility(self) -> float:
        return sum(chance for kind, chance in self.odds.items() if kind.can_move)


class Fight(NamedTuple):
    """The chances of each way that an attack can end, and the tokens that would survive."""

    takes_king: float
    wins: float
    loses: float
    winning_attacker: int
    winning_defender: int
    # A hidden attacker knows what it is, and need only strike when it is this likely to be best.
    by_choice: float


def _chance_to_beat(a: Odds, b: Odds) -> float:
    return sum(p * q for x, p in a.items() for y, q in b.items() if x.beats(y))


class Model:
    def __init__(self, view: View, hidden: dict[int, Odds], weights: Weights) -> None:
        self.weights, self.mode = weights, view.mode
        self.tokens: list[Token] = []
        self.pieces: tuple[dict[int, int], ...] = ({}, {})  # For each side, tokens by square.
        for square, piece in enumerate(view.board):
            if piece:
                side = US if piece.owner == view.seat else THEM
                odds = {piece.kind: 1.0} if piece.kind else hidden[square]
                self.pieces[side][square] = self.number(Token(side, odds, piece.revealed))
        for side in (US, THEM):
            for kind in (*view.mode.elements, Kind.PIT, None):
                self.revealed(side, kind)
        self.mobile = [token.mobility > 0 for token in self.tokens]
        self.worth = [self._worth(token) for token in self.tokens]
        self._crowd = max(len(self.pieces[US]) + len(self.pieces[THEM]), 6) / 2
        # The longer nothing happens, the more we want a fight.
        self._impatience = 1 + view.quiet_moves / 12
        numbers = range(len(self.tokens))
        self.tension: list[dict[int, list[float]]] = [{} for _ in numbers]
        self.fights: list[dict[int, Fight]] = [{} for _ in numbers]
        for a, ours in enumerate(self.tokens):
            for b, theirs in enumerate(self.tokens):
                if (ours.side, theirs.side) == (US, THEM):
                    self.tension[a][b] = self.tension[b][a] = self._tension(ours, theirs)
                    self.fights[a][b] = self._fight(ours, theirs)
                    self.fights[b][a] = self._fight(theirs, ours)

    def number(self, token: Token) -> int:
        if token not in self.tokens:
            self.tokens.append(token)
        return self.tokens.index(token)

    def revealed(self, side: int, kind: Kind | None) -> int:
        """None is the winner of a tie-breaker, which may have become any element."""
        kinds = [kind] if kind else self.mode.elements
        return self.number(Token(side, dict.fromkeys(kinds, 1 / len(kinds)), True))

    def _worth(self, token: Token) -> float:
        worth = (100 + self.weights.secrecy * (not token.known)) * token.mobility
        return worth if token.side == US else -worth

    def _tension(self, ours: Token, theirs: Token) -> list[float]:
        """What a pair of opposing tokens adds to our score, by the distance between them."""
        w = self.weights
        win, lose = _chance_to_beat(ours.odds, theirs.odds), _chance_to_beat(theirs.odds, ours.odds)
        edge, fighters = win - lose, ours.mobility * theirs.mobility
        # They cannot hunt what they do not know.
        near = w.hunt * edge if edge > 0 else w.flee * edge * (1 if ours.known else 0.5)
        near = near + w.engage * fighters * self._impatience
        siege = w.siege * ours.mobility * theirs.odds.get(Kind.KING, 0) * self._impatience
        guard = w.guard * theirs.mobility * ours.odds.get(Kind.KING, 0)
        lasting = w.matchup * edge / self._crowd
        return [
            lasting + (near + siege) * 0.7 ** (d - 1) - guard * 0.6 ** (d - 1) for d in DISTANCES
        ]

    def _fight(self, attacker: Token, defender: Token) -> Fight:
        mobility = attacker.mobility or 1
        # Only elements attack. Equal ones are a coin flip.
        attackers: dict[Kind | None, float] = dict.fromkeys((*self.mode.elements, None), 0.0)
        defenders = attackers | {Kind.PIT: 0.0}
        for x in self.mode.elements:
            if p := attacker.odds.get(x, 0) / mobility:
                for y, q in defender.odds.items():
                    if x is y:
                        attackers[None] += p * q / 2
                        defenders[None] += p * q / 2
                    elif x.beats(y):
                        attackers[x] += p * q
                    elif y is not Kind.KING:
                        defenders[y] += p * q
        choosy = attacker.side == THEM and not attacker.known and defender.known
        return Fight(
            takes_king=defender.odds.get(Kind.KING, 0),
            wins=sum(attackers.values()),
            loses=sum(defenders.values()),
            winning_attacker=self.revealed(
                attacker.side, max(attackers, key=attackers.__getitem__)
            ),
            winning_defender=self.revealed(
                defender.side, max(defenders, key=defenders.__getitem__)
            ),
            by_choice=_chance_to_beat(attacker.odds, defender.odds) if choosy else 0,
        )
