"""Feats worth telling someone about. Each game says which of its own the saves prove."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from games.core.thinking import Thinking
from games.progress import history
from games.storage.store import Document, Store

# A game's trophies with these names mark its cartridge.
BEATEN, MASTERED = "beaten", "mastered"


class Trophy(NamedTuple):
    name: str  # In saves, and of its emblem's sprite, after its game's key.
    title: str  # This and `about` are marked with `N_`.
    about: str
    shape: str = "medal"  # Or "shield" or "cup".


class Feats(NamedTuple):
    """A game's trophies, and the two places where it looks for proof of them."""

    trophies: tuple[Trophy, ...]
    in_saves: Callable[[Store], Iterable[str]]
    # Is told which are still wanted, so as to skip long work. May raise ValueError.
    in_record: Callable[[history.FinishedGame, set[str]], Thinking[Iterable[str]]]


@dataclass(frozen=True)
class Cabinet:
    won: dict[str, str] = field(default_factory=dict)  # By `GAME-NAME`, the date.

    def __post_init__(self) -> None:
        for day in self.won.values():
            date.fromisoformat(day)

    def date_of(self, game: str, name: str) -> str | None:
        return self.won.get(f"{game}-{name}")

    def joined(self, other: "Cabinet") -> "Cabinet":
        """The earlier date of each stands."""
        both = {**other.won, **self.won}
        return Cabinet({key: min(day, other.won.get(key, day)) for key, day in both.items()})


CABINET = Document("trophies.json", Cabinet)


class Awards:
    """Looks through one game's saves and finished games for trophies not yet won."""

    def __init__(self, store: Store, game: str, feats: Feats) -> None:
        self.store, self.game, self.feats = store, game, feats
        self._seen: set[str] = set()  # The ids of games that have been looked through.

    def look(self) -> Thinking[list[Trophy]]:
        """Saves those that it finds, and gives them."""
        proved = set(self.feats.in_saves(self.store))
        yield
        wanted = {each.name for each in self._not_yet_won()}
        for finished in history.finished_games(self.store, self.game):
            if wanted - proved and finished.heading.id not in self._seen:
                self._seen.add(finished.heading.id)
                with suppress(ValueError):  # A record in the history is not taken on trust.
                    proved.update((yield from self.feats.in_record(finished, wanted - proved)))
                yield
        new = [each for each in self._not_yet_won() if each.name in proved]
        if new:
            won = Cabinet({f"{self.game}-{each.name}": date.today().isoformat() for each in new})
            self.store.update(CABINET, won.joined)
        return new

    def _not_yet_won(self) -> list[Trophy]:
        cabinet = self.store.load(CABINET)
        return [each for each in self.feats.trophies if not cabinet.date_of(self.game, each.name)]
