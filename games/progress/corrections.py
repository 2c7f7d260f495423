"""Changes of mind about past play: a deleted game, a new name, or two names for one person."""

from bisect import bisect
from collections import defaultdict
from dataclasses import dataclass

from games.core import names
from games.storage.store import Document


@dataclass(frozen=True, order=True)
class NameChange:
    """A change of name. If another player has the new name, the two become one."""

    when: str
    old: str
    new: str

    def __post_init__(self) -> None:
        names.check(self.old)
        names.check(self.new)


@dataclass(frozen=True, order=True)
class ReusedName:
    """From this moment, a player's former name is someone else's."""

    when: str
    name: str


@dataclass(frozen=True)
class Corrections:
    renames: tuple[NameChange, ...] = ()
    deleted: tuple[str, ...] = ()  # The ids of games.
    reused: tuple[ReusedName, ...] = ()

    def joined(self, other: "Corrections") -> "Corrections":
        return Corrections(
            tuple(sorted({*self.renames, *other.renames})),
            tuple(sorted({*self.deleted, *other.deleted})),
            tuple(sorted({*self.reused, *other.reused})),
        )


CORRECTIONS = Document("corrections.json", Corrections)
LATEST = "9999"  # Later than any time in ISO 8601.


class People:
    """Says who a name belongs to. Case does not matter, and a former name counts until reused."""

    def __init__(self, corrections: Corrections) -> None:
        self._reused = defaultdict[str, list[str]](list)  # By name in lower case, the times.
        for each in sorted(corrections.reused):
            self._reused[each.name.casefold()].append(each.when)
        self._known: dict[tuple[str, int], str] = {}  # By `_key`, the person's name now.
        for rename in sorted(corrections.renames):
            both = self.called(rename.old, rename.when), self.called(rename.new, rename.when)
            self._known = {
                key: rename.new if person in both else person for key, person in self._known.items()
            }

    def _key(self, name: str, when: str) -> tuple[str, int]:
        """Return the name in lower case, and how often it had been reused by then."""
        return name.casefold(), bisect(self._reused.get(name.casefold(), ()), when)

    def called(self, name: str, when: str = LATEST) -> str:
        """Return the name now of whoever had this name then. The first spelling met is theirs."""
        return self._known.setdefault(self._key(name, when), name)

    def find(self, name: str, when: str = LATEST) -> str | None:
        return self._known.get(self._key(name, when))
