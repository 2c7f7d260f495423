"""The formations that a player keeps from game to game."""

from dataclasses import dataclass, field
from itertools import count

from games.rps_battle.pieces import MODES, Kind, Mode
from games.storage.store import Document

LAST, SLOTS = "last", ("1", "2", "3")


def _key(mode: Mode, shelf: str) -> str:
    """Clear Day has the army of the Standard mode, and shares its formations."""
    return f"{mode.rule_set if mode.clear_day else mode.key} {shelf}"


@dataclass(frozen=True)
class SavedFormations:
    formations: dict[str, str] = field(default_factory=dict)  # Kinds, in the order of `Mode.home`.

    def __post_init__(self) -> None:
        for key, kinds in self.formations.items():
            mode = MODES.get(key.partition(" ")[0])
            if mode is None or sorted(kinds) != sorted(mode.army):
                raise ValueError("no such formation")

    def formation(self, mode: Mode, shelf: str) -> list[Kind]:
        """Return an empty list if there is none."""
        return list(map(Kind, self.formations.get(_key(mode, shelf), "")))

    def keeping(self, mode: Mode, shelf: str, kinds: list[Kind]) -> "SavedFormations":
        return SavedFormations({**self.formations, _key(mode, shelf): "".join(kinds)})

    def joined(self, other: "SavedFormations") -> "SavedFormations":
        """Add the other's formations to free slots. Slots past the third are kept but not shown."""
        formations = dict(self.formations)
        for key, kinds in other.formations.items():
            mode, _space, shelf = key.partition(" ")
            shelved = {each for at, each in formations.items() if not at.endswith(LAST)}
            if shelf == LAST:
                formations.setdefault(key, kinds)
            elif kinds not in shelved:
                places = (f"{mode} {number}" for number in count(1))
                is_free = shelf in SLOTS and key not in formations
                formations[
                    key if is_free else next(at for at in places if at not in formations)
                ] = kinds
        return SavedFormations(formations)


FORMATIONS = Document("formations.json", SavedFormations)
