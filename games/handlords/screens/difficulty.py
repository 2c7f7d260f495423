"""The choice of difficulty, which the campaign and skirmishes share."""

from games.console.widgets.menu import Option, stepped
from games.core.language import _
from games.handlords.opponents import Difficulty
from games.handlords.progress.totals import DIFFICULTY
from games.handlords.screens import words
from games.progress import choices
from games.storage.store import Store


def chosen_difficulty(store: Store) -> Difficulty:
    return choices.one_of(store, DIFFICULTY, Difficulty, Difficulty.NORMAL)


def choose_difficulty(store: Store, difficulty: Difficulty) -> None:
    choices.choose(store, DIFFICULTY, difficulty)


def difficulty_option(store: Store) -> Option:
    chosen = chosen_difficulty(store)

    def change(steps: int) -> None:
        nonlocal chosen
        chosen = stepped(list(Difficulty), chosen, steps)
        choose_difficulty(store, chosen)

    return Option(
        "difficulty",
        _("Difficulty"),
        lambda: words.difficulty_name(chosen),
        change,
        lambda: words.difficulty_about(chosen),
    )
