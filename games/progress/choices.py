"""What was chosen last on this device, such as a difficulty. An export leaves these behind."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from games.storage.store import Document, Store

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class Choices:
    chosen: dict[str, str] = field(default_factory=dict)


CHOICES = Document("choices.json", Choices)


def get(store: Store, name: str) -> str:
    return store.load(CHOICES).chosen.get(name, "")


def one_of(store: Store, name: str, allowed: Iterable[T], default: T) -> T:
    chosen = get(store, name)
    return next((each for each in allowed if each == chosen), default)


def choose(store: Store, name: str, value: str) -> None:
    store.update(CHOICES, lambda saved: Choices({**saved.chosen, name: str(value)}))
