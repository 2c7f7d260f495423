"""Scripted players of High Stakes. Each is given only the run as a person sees it."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

import numpy as np

from games.cinco_dados.high_stakes import odds, scoring, shop
from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.contract import HIGH_STAKES, new_record
from games.cinco_dados.high_stakes.dice import Die
from games.cinco_dados.high_stakes.hands import Numbers
from games.cinco_dados.high_stakes.run import MOST_CHARMS, TARGETS, Held, Phase, Run
from games.cinco_dados.high_stakes.scoring import Scores
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.rules import Box
from games.core.session import LocalSession
from games.core.thinking import finish
from games.runs import things

RunSession = LocalSession[Run, str, Run, Filled]
EVERY_FEAT = frozenset(charm.feat.key for charm in CHARMS.values() if charm.feat)
LOCKS = [frozenset(each) for size in range(5) for each in combinations(range(5), size)]
SHUT = -1e18  # The worth of a box that is filled.
# A card's boxes, shared out so that each group is a likely choice in some turn.
GROUPS = ([0, 3, 6, 9], [1, 4, 7, 10], [2, 5, 8, 11, 12])


@lru_cache(maxsize=16)
def throws_of(dice: tuple[Die, ...]) -> odds.Throws:
    return finish(odds.every_throw(dice))


def look_ahead(run: Run, worth: Callable[[Scores], Numbers]) -> dict[int, Numbers]:
    """Return, by the rolls made, a table of what each throw is worth with best play from there."""
    throws, tables = throws_of(run.dice), dict[int, Numbers]()
    rolls_matter = any("roll" in charm.sentence and not charm.rolls for charm in run.awake)
    for made in range(run.rolls_made + run.rolls_left, 0, -1):
        if rolls_matter or not tables:
            scores = Scores(replace(run, rolls_made=made), throws.hand)
            if_scored = throws.spread(worth(scores).astype(np.float32))
        table = if_scored
        if made + 1 in tables:
            table = np.maximum(
                table, odds.with_best_locks(odds.by_locks(tables[made + 1], run.boss))
            )
        tables[made] = table
    return tables


def is_open(run: Run) -> Numbers:
    return np.array([each is None for each in run.boxes])


class Careless:
    """Rolls for the commonest number, fills the box that scores most, and buys at random."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng

    def turn(self, now: Callable[[], Run]) -> Iterator[str]:
        yield "roll"
        while now().rolls_left:
            numbers = [face.number for face in now().faces]
            wanted = max(numbers, key=numbers.count)
            places = [at for at, number in enumerate(numbers) if number == wanted]
            kept = {*places[: now().boss.most_locks]} | (
                {0} if now().boss.sticks_first_die else set()
            )
            if len(places) == 5 or len(kept) == 5:
                break
            yield from relock(now(), frozenset(kept))
        scores = scoring.on_the_table(now()).scores[0]
        yield f"fill {max(now().open_boxes, key=lambda box: scores[box]).key}"

    def shopping(self, now: Callable[[], Run]) -> Iterator[str]:
        for at in self.rng.sample(range(3), 3):
            run = now()
            is_full = run.offers[at] in CHARMS and len(run.charms) == MOST_CHARMS
            if shop.GOODS[run.offers[at]].price <= run.coins and not is_full:
                yield self.rng.choice(purchases(run, at))


def relock(run: Run, locked: frozenset[int]) -> Iterator[str]:
    yield from (f"lock {at}" for at in (*sorted(run.locked - locked), *sorted(locked - run.locked)))
    yield "roll"


def purchases(run: Run, at: int) -> list[str]:
    """Return every way to buy an offer."""
    good = shop.GOODS[run.offers[at]]
    if not isinstance(good, shop.Ware):
        return [f"buy {at}"]
    if good is shop.STAMP:
        return [f"buy {at} {box.key}" for box in Box]
    return [
        f"buy {at} {die} {side}"
        for die, faces in enumerate(run.dice)
        for side, face in enumerate(faces)
        if face.number != good.number and not (good is shop.GILT and face.is_gilded)
    ]


def in_order(run: Run) -> Run:
    """Return the run with the charms that multiply after the others."""

    def multiplies(held: Held) -> int:
        return 1 if held.charm.mirrors else 2 * held.charm.multiplies

    return replace(run, charms=tuple(sorted(run.charms, key=multiplies)))


class Sensible(Careless):
    """Plays each turn for its highest mean score, and buys what helps the next turn most."""

    def worth(self, scores: Scores) -> Numbers:
        return scores.scores

    def strength(self, run: Run) -> float:
        best = look_ahead(run, lambda scores: (scores.scores * is_open(run)).max(axis=1))
        return float(best[1].mean())

    def coin_worth(self, run: Run) -> float:
        """Return the share of its strength that the player would give up for one coin."""
        return 0.002

    def wants_restock(self, run: Run) -> bool:
        return False

    def turn(self, now: Callable[[], Run]) -> Iterator[str]:
        closed = np.where(is_open(now()), 0, SHUT)
        tables = look_ahead(now(), lambda scores: (self.worth(scores) + closed).max(axis=1))
        yield "roll"
        while True:
            run = now()
            worths = self.worth(scoring.on_the_table(run))[0] + closed
            if not run.rolls_left:
                break
            means = odds.by_locks(tables[run.rolls_made + 1], run.boss)
            locked = max(LOCKS, key=lambda each: float(means[odds.place_of(run.throw, each)]))
            if means[odds.place_of(run.throw, locked)] <= worths.max() + 1e-4 * abs(worths.max()):
                break
            yield from relock(run, locked)
        yield f"fill {Box(int(worths.argmax())).key}"

    def shopping(self, now: Callable[[], Run]) -> Iterator[str]:
        while moves := self._best_deal(now()) or ["restock"] * self.wants_restock(now()):
            yield from moves
        for to, held in enumerate(in_order(now()).charms):
            if (at := now().charms.index(held)) != to:
                yield f"move {at} {to}"

    def _best_deal(self, run: Run) -> list[str]:
        def value(moves: list[str]) -> float:
            after = run
            for move in moves:
                after, _events = HIGH_STAKES.rules.apply(after, move)
            strength = max(self.strength(in_order(after)), 1e-3)
            return float(np.log(strength)) + self.coin_worth(run) * after.coins

        deals: list[list[str]] = [[]]
        sales: list[list[str]] = [[]]
        if len(run.charms) == MOST_CHARMS and any(offer in CHARMS for offer in run.offers):
            sales = sorted(([f"sell {at}"] for at in range(MOST_CHARMS)), key=value)[-2:]
        for at, offer in enumerate(run.offers):
            for sale in sales if offer in CHARMS else [[]]:
                refund = shop.selling_price(run.charms[int(sale[0][-1])]) if sale else 0
                if offer and shop.GOODS[offer].price <= run.coins + refund:
                    deals += [[*sale, each] for each in self._shortlist(run, at)]
        return max(deals, key=value) if len(deals) > 1 else []

    def _shortlist(self, run: Run, at: int) -> list[str]:
        """Return the likeliest ways to buy an offer, since there is no time to weigh them all."""
        ways, good = purchases(run, at), shop.GOODS[run.offers[at]]
        if len(ways) == 1:
            return ways
        throws = throws_of(run.dice)
        scores = throws.spread(Scores(replace(run, rolls_made=3), throws.hand).scores)
        if good is shop.STAMP:
            return [ways[box] for box in (scores**2).mean(axis=(0, 1, 2, 3, 4)).argsort()[-2:]]
        best = scores.max(axis=-1) ** 2

        def use(way: str) -> float:
            die, side = map(int, way.split()[2:])
            return float(best.take(side, axis=die).mean())

        return [max(ways, key=use) if good is shop.GILT else min(ways, key=use)]


class Planner(Sensible):
    """Keeps its best boxes for the boss, feeds charms that grow, and shops for the whole run."""

    def turn(self, now: Callable[[], Run]) -> Iterator[str]:
        run = now()
        if not run.turn:
            at_boss = replace(run, table=run.boss_table)
            self._usual = look_ahead(at_boss, lambda scores: scores.scores)[1].mean(
                axis=(0, 1, 2, 3, 4)
            )
        self._pace = float(np.sort(self._usual * is_open(run))[-4:].mean()) * 1.25
        yield from super().turn(now)

    def worth(self, scores: Scores) -> Numbers:
        """Value a turn by the chance that the table is then won, less what it uses up."""
        run, turns = scores.run, scores.run.turns_left - 1
        needed = run.target - run.score - scores.scores
        zeroes = scores.is_zero * sum(each.key in ("spring", "skull") for each in run.charms)
        hope = self._pace * (turns + 1.5 * zeroes * (turns > 0)) + 1e-9
        surplus = (hope - needed) / (0.3 * self._pace * max(turns, 1) ** 0.5 + 1e-9)
        chance = np.where(needed <= 0, 1, (turns > 0) / (1 + np.exp(-np.clip(surplus, -30, 30))))
        turns_saved = np.clip(
            turns - np.maximum(needed, 0) / (self._pace + 1e-9) - 0.5 * (needed > 0), 0, 3
        )
        to_come = (len(TARGETS) - 1 - run.table) / len(TARGETS)
        gains = 0.012 * (turns_saved + scores.coins) + 0.035 * scores.gains
        kept = np.array([any(charm.keeps_open is box for charm in run.awake) for box in Box])
        boss_target = run.target_at(run.boss_table)
        danger = min(boss_target / (3 * self._pace + 1e-9), 1) ** 2
        used_up = self._usual / (self._pace + 1e-9) * (~kept | scores.is_zero)
        saving = 0.15 * danger * (run.boss is NOBODY)
        return np.asarray(chance * (1 + to_come * gains - saving * used_up) + 1e-7 * scores.scores)

    def strength(self, run: Run) -> float:
        """Return a usual turn's score a few tables from now, on a fresh card."""
        to_come = len(TARGETS) - run.table
        keys = {each.key for each in run.charms}
        grown = tuple(
            Held(key, gains + int(min(to_come, 6) * (0.5 if key == "phoenix" else 0.9)))
            for key, gains in run.charms
        )
        later = replace(
            run,
            table=0,
            charms=grown,
            coins=max(run.coins, 10 * (to_come > 3)),
            zeroes=int("skull" in keys),
            follows_zero=False,
        )
        kept = [charm.keeps_open for charm in later.awake if charm.keeps_open is not None]

        def by_group(scores: Scores) -> Numbers:
            return np.stack([scores.scores[:, [*each, *kept]].max(axis=1) for each in GROUPS], 1)

        usual = float((look_ahead(later, by_group)[1] ** 0.8).mean() ** 1.25)
        if run.boss is not NOBODY:  # First it must get past the boss, with the boxes that are left.
            usual = usual**0.6 * super().strength(run) ** 0.4
        # These act in only some turns, which one typical turn does not show.
        extras = {
            "sword": 1.5,
            "bell": 1.55,
            "spring": 1.3,
            "goose": 1 + 0.04 * to_come,
            "cup": 1 + 0.03 * to_come,
        }
        if {"spring", "cup"} & keys and {"skull", "phoenix"} & keys:
            usual *= 1.25
        return usual * float(np.prod([extras.get(key, 1) for key in keys]))

    def shopping(self, now: Callable[[], Run]) -> Iterator[str]:
        yield from super().shopping(now)
        run = now()
        if run.boss.silences_first_charm and run.charms:
            orders = [
                replace(run, charms=things.moved(run.charms, at, 0))
                for at in range(len(run.charms))
            ]
            yield f"move {orders.index(max(orders, key=super().strength))} 0"

    def coin_worth(self, run: Run) -> float:
        to_come = len(TARGETS) - 1 - run.table
        return 0.004 * min(to_come, 5) * (1 if run.coins < 18 else 0.4)

    def wants_restock(self, run: Run) -> bool:
        is_last = run.table == len(TARGETS) - 1
        saves = any(each.key in ("piggy", "purse", "dragon") for each in run.charms)
        reserve = 17 if saves else 3 if is_last else 5
        return run.restocks < 4 and run.coins - shop.restock_price(run) >= reserve


PLAYERS = {"careless": Careless, "sensible": Sensible, "planner": Planner}


def intents(player: Careless, now: Callable[[], Run]) -> Iterator[str]:
    """Yield a whole run's intents. `now` must give the run as it stands after the last one."""
    while not now().is_over:
        if now().phase is Phase.TABLE:
            yield from player.turn(now)
        else:
            yield from ["shop"] * (now().phase is Phase.CLEARED)
            yield from player.shopping(now)
            yield "leave"


def play(
    name: str,
    seed: int,
    level: int = 1,
    dice_set: str = "plain",
    feats: frozenset[str] = EVERY_FEAT,
) -> RunSession:
    session = LocalSession(HIGH_STAKES, new_record(seed, level, dice_set, feats))
    for intent in intents(PLAYERS[name](random.Random(seed)), lambda: session.state):
        session.send(0, intent)
    return session
