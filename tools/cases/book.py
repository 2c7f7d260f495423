"""Chooses the book's cases, and the daily's, from many good ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from games.rps_battle.puzzles.puzzle import Puzzle
from tools.cases.finding import Graded
from tools.cases.grading import trick

PROBES, OTHERS = 9, 16
EASIEST_BITS = 2.5
DAILY = 60
DAILY_BITS = 4.0


def chosen(found: Sequence[Graded], lessons: Sequence[Puzzle]) -> tuple[list[Puzzle], list[Puzzle]]:
    """Return the book, which gets steadily harder and has no trick twice, and the daily's list."""
    book = _probes(found)
    used, hardest = set(map(trick, lessons)), min(each.bits for each in book)
    others = [each for each in found if "probe" not in each.case.ideas and each.bits < hardest]
    for place in reversed(range(OTHERS)):
        aim = EASIEST_BITS + (hardest - EASIEST_BITS) * place / (OTHERS - 1)
        fitting = (each for each in others if trick(each.case) not in used and _is_new(each, book))
        book.append(_nearest(fitting, aim))
        used.add(trick(book[-1].case))
    book.sort(key=lambda each: each.bits)

    daily, times_used = list[Graded](), Counter[frozenset[str]]()
    for most in range(1, DAILY + 1):  # Each trick comes once before any comes twice.
        for each in found:
            is_wanted = each.bits >= DAILY_BITS and times_used[trick(each.case)] < most
            if len(daily) < DAILY and is_wanted and _is_new(each, book + daily):
                daily.append(each)
                times_used[trick(each.case)] += 1

    rarity = Counter(idea for each in book + daily for idea in each.case.ideas)

    def rarest_idea_first(each: Graded) -> Puzzle:
        return replace(each.case, ideas=tuple(sorted(each.case.ideas, key=rarity.__getitem__)))

    return list(map(rarest_idea_first, book)), list(map(rarest_idea_first, daily))


def _probes(found: Sequence[Graded]) -> list[Graded]:
    """Return the hardest cases that need a probe, each with a trick and a family of its own."""
    probes = [each for each in found if "probe" in each.case.ideas]
    families = Counter(name for name, _ in {(trick(each.case), each.family) for each in probes})
    book = list[Graded]()
    for name in sorted(families, key=lambda name: (families[name], sorted(name))):
        fitting = [each for each in probes if trick(each.case) == name and _is_new(each, book)]
        book += sorted(fitting, key=lambda each: each.bits)[-1:]
    return sorted(book, key=lambda each: each.bits)[-PROBES:]


def _nearest(cases: Iterable[Graded], bits: float) -> Graded:
    return min(cases, key=lambda each: abs(each.bits - bits))


def _is_new(one: Graded, others: Iterable[Graded]) -> bool:
    return all(one.family != other.family for other in others)
