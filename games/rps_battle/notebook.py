"""What a player keeps from game to game: formations, and the puzzles that are solved."""

from dataclasses import dataclass, field, replace

from games.rps_battle.pieces import MODES, Kind, Mode
from games.storage.store import Document

LAST, SHELVES = "last", ("1", "2", "3")


def _key(mode: Mode, shelf: str) -> str:
    """Clear Day has the army of the Standard mode, and shares its formations."""
    return f"{mode.rule_set if mode.clear_day else mode.key} {shelf}"


@dataclass(frozen=True)
class Notebook:
    formations: dict[str, str] = field(default_factory=dict)  # Kinds, in the order of `Mode.home`.
    solved: tuple[int, ...] = ()  # Puzzles, counted from 1.

    def __post_init__(self) -> None:
        for key, kinds in self.formations.items():
            mode = MODES.get(key.partition(" ")[0])
            if mode is None or sorted(kinds) != sorted(mode.army):
                raise ValueError("no such formation")

    def formation(self, mode: Mode, shelf: str) -> list[Kind]:
        """Empty if there is none."""
        return list(map(Kind, self.formations.get(_key(mode, shelf), "")))

    def keeping(self, mode: Mode, shelf: str, kinds: list[Kind]) -> "Notebook":
        return replace(self, formations={**self.formations, _key(mode, shelf): "".join(kinds)})

    def having_solved(self, number: int) -> "Notebook":
        return replace(self, solved=tuple(sorted({*self.solved, number})))


NOTEBOOK = Document("rps-battle-notebook.json", Notebook)
