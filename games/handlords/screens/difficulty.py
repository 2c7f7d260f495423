"""The choice of difficulty, which the campaign and skirmishes share."""

from dataclasses import replace

from games.console.widgets.menu import Option, stepped
from games.core.language import _
from games.handlords.campaign import RECORDS
from games.handlords.opponents import Difficulty
from games.handlords.screens import words
from games.storage.store import Store


def difficulty_option(store: Store) -> Option:
    chosen = store.load(RECORDS).difficulty

    def change(steps: int) -> None:
        nonlocal chosen
        chosen = stepped(list(Difficulty), chosen, steps)
        store.update(RECORDS, lambda saved: replace(saved, difficulty=chosen))

    return Option(
        "difficulty",
        _("Difficulty"),
        lambda: words.difficulty_name(chosen),
        change,
        lambda: words.difficulty_about(chosen),
    )
