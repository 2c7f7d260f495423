"""The shop between tables: what it offers, and buying and selling."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.cinco_dados.high_stakes.charms import CHARMS
from games.cinco_dados.high_stakes.dice import WILD, Face
from games.cinco_dados.high_stakes.effects import Charm
from games.cinco_dados.high_stakes.run import DEAR_RESTOCKS, MOST_CHARMS, Held, Run
from games.cinco_dados.rules import BOXES, FACES
from games.core.contract import RefusalError
from games.core.language import N_
from games.runs import things
from games.runs.things import Thing


@dataclass(frozen=True)
class Ware(Thing):
    """A paint or a stamp. In its name and sentence, `{number}` is its number."""

    price: int
    number: int | None = None  # What a paint makes of a face.


STAMP = Ware(
    "stamp", N_("Stamp"), N_("A box of your choice counts its points once more, with +2 mult."), 3
)
GILT = Ware(
    "gilt", N_("Gold paint"), N_("A face of your choice gives +3 mult whenever it is up."), 3
)
_PAINTS = (
    Ware(
        "wild",
        N_("Wild paint"),
        N_("A face of your choice becomes whichever number scores most."),
        4,
        WILD,
    ),
    *(
        Ware(
            f"paint-{number}",
            N_("Paint a {number}"),
            N_("A face of your choice becomes a {number}."),
            1,
            number,
        )
        for number in FACES
    ),
)
WARES = {each.key: each for each in (STAMP, GILT, *_PAINTS)}
_WEIGHTS = (6, 4, 4, *[1] * len(FACES))
GOODS: dict[str, Charm | Ware] = {**CHARMS, **WARES}
CHARMS_ON_OFFER = 2


def stock(run: Run, rng: random.Random) -> list[str]:
    held = {each.key for each in run.charms} | {*run.offers}
    allowed = {key for key, charm in CHARMS.items() if charm.is_open(run.feats)} - held
    return [
        *things.draw(rng, CHARMS, allowed, CHARMS_ON_OFFER),
        *rng.choices(list(WARES), _WEIGHTS),
    ]


def restock_price(run: Run) -> int:
    return 1 + run.restocks + (2 if run.level >= DEAR_RESTOCKS else 0)


def selling_price(held: Held) -> int:
    return held.charm.price // 2


def _paying(run: Run, price: int) -> Run:
    if price > run.coins:
        raise RefusalError(N_("You have too few coins"), "too-few-coins")
    return replace(run, coins=run.coins - price)


def restocked(run: Run, offers: Sequence[str]) -> Run:
    return replace(
        _paying(run, restock_price(run)), offers=tuple(offers), restocks=run.restocks + 1
    )


def check_can_buy(run: Run, at: int) -> None:
    if not run.offers[at]:
        raise RefusalError(N_("That has been sold"), "sold")
    if run.offers[at] in CHARMS and len(run.charms) == MOST_CHARMS:
        raise RefusalError(N_("You can hold five charms. Sell one first"), "no-room")
    _paying(run, GOODS[run.offers[at]].price)


def bought(run: Run, at: int, where: Sequence[str]) -> Run:
    """`where` is a box's key for a stamp, and a die and one of its faces for a paint."""
    check_can_buy(run, at)
    good = GOODS[run.offers[at]]
    run = replace(_paying(run, good.price), offers=things.replaced(run.offers, at, ""))
    if isinstance(good, Charm):
        place = len(run.charms)
        while not good.multiplies and place and run.charms[place - 1].charm.multiplies:
            place -= 1  # What adds is worth most before what multiplies.
        return replace(run, charms=(*run.charms[:place], Held(good.key), *run.charms[place:]))
    if good is STAMP:
        box = BOXES[where[0]]
        return replace(run, stamps=things.replaced(run.stamps, box, run.stamps[box] + 1))
    die, side = map(int, where)
    face = painted(run.dice[die][side], good)
    return replace(
        run, dice=things.replaced(run.dice, die, things.replaced(run.dice[die], side, face))
    )


def painted(face: Face, paint: Ware) -> Face:
    new = (
        face._replace(is_gilded=True)
        if paint.number is None
        else face._replace(number=paint.number)
    )
    if new == face:
        raise RefusalError(N_("That would change nothing"), "no-change")
    return new._replace(is_painted=True)


def sold(run: Run, at: int) -> Run:
    coins = run.coins + selling_price(run.charms[at])
    return replace(run, coins=coins, charms=things.without(run.charms, at))
