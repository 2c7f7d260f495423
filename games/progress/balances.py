"""Opening balances: the totals of old saves, less the games that those saves still held.

Old saves kept counters. Two sets of them may be of different devices, which add up; of one device
at two times; or of a folder and its copy, which have a past in common.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from games.core import codec
from games.progress.entries import Entry
from games.storage.store import Document


@dataclass(frozen=True)
class OldTotals:
    """One game's counters, as one set of old saves had them."""

    game: str
    device: tuple[str, ...]  # Ids of its device. Any one in common means the same device.
    counts: dict[str, int]
    # By the id of another device, the share of `counts` that was imported from it.
    imported: dict[str, dict[str, int]] = field(default_factory=dict)
    games: tuple[str, ...] = ()  # The ids of the games that it held.
    complete_after: str = ""  # Every game that it counted after this date is in `games`.
    charts: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.device:
            raise ValueError("it is of no device")


@dataclass(frozen=True)
class Balances:
    old_totals: tuple[OldTotals, ...] = ()

    def joined(self, other: "Balances") -> "Balances":
        by_content = {codec.dumps(each): each for each in (*self.old_totals, *other.old_totals)}
        return Balances(tuple(by_content[content] for content in sorted(by_content)))


BALANCES = Document("balances.json", Balances)


def _shares(every: Sequence[OldTotals]) -> list[dict[str, Counter[str]]]:
    """Split each set of old totals by the device on which the games were played."""
    same_device: dict[str, set[str]] = {}
    for each in every:
        # Unless it had imported some, only its own device and copies of it hold its games.
        own = {*each.device, *(() if each.imported else each.games)}
        marks = own.union(*(same_device.get(mark, ()) for mark in own))
        same_device |= dict.fromkeys(marks, marks)
    shares = []
    for each in every:
        imported = {device: Counter(counts) for device, counts in each.imported.items()}
        played_here = Counter(each.counts) - sum(imported.values(), Counter())
        by_device: dict[str, Counter[str]] = {}
        for mark, counts in (*imported.items(), (each.device[0], played_here)):
            device = min(same_device.get(mark, {mark}))
            by_device[device] = by_device.get(device, Counter()) | counts
        shares.append(by_device)
    return shares


def opening_balance(
    every: Sequence[OldTotals],
    old_games: Sequence[Entry],
    counts_of: Callable[[Entry], Mapping[str, int]],
) -> Counter[str]:
    """Return the old totals, less what `old_games` add to them when they are counted."""
    largest: dict[str, Counter[str]] = {}
    for shares in _shares(every):
        for device, counts in shares.items():  # Totals only grow, so the largest is the latest.
            largest[device] = largest.get(device, Counter()) | counts
    total = sum(largest.values(), Counter[str]())
    explained, beyond = Counter[str](), [Counter(each.counts) for each in every]
    for game in old_games:
        try:
            counted = counts_of(game)
        except (ValueError, LookupError):  # It will not be counted as a game either.
            continue
        explained.update(counted)
        for each, at_least in zip(every, beyond, strict=True):
            if game.id not in each.games and game.day > each.complete_after:
                at_least.update(counted)  # It was played on a copy, or on another device.
    for at_least in beyond:
        total |= at_least
    return total - explained


def latest(every: Sequence[OldTotals]) -> list[OldTotals]:
    """Return the old totals, leaving out any that are wholly included in another."""
    kept: list[tuple[OldTotals, dict[str, Counter[str]]]] = []
    largest_first = sorted(
        zip(every, _shares(every), strict=True), key=lambda pair: -sum(pair[0].counts.values())
    )
    for each, shares in largest_first:
        if not any(
            all(counts <= theirs.get(device, Counter()) for device, counts in shares.items())
            for _other, theirs in kept
        ):
            kept.append((each, shares))
    return [each for each, _its_shares in kept]
