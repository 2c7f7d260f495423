"""Reads RPS Battle's saves of the formats before `results/`."""

from dataclasses import dataclass, field

from games.core.record import Record
from games.progress.local_games import Unfinished, unfinished_document
from games.progress.old_saves import Converted, OldSaves
from games.rps_battle.choice import HELPED, LAST_CHOICE, Choice
from games.rps_battle.contract import GAME
from games.rps_battle.formations import FORMATIONS, SavedFormations
from games.rps_battle.progress.totals import PUZZLE

FILES = _SAVES, _NOTEBOOK = "rps-battle.json", "rps-battle-notebook.json"


@dataclass(frozen=True)
class _Game:
    choice: Choice
    first: int
    seed: int
    moves: tuple[str, ...] = ()
    token: str = ""  # Its id. If there is none, the seed is.
    helped: bool = False

    @property
    def record(self) -> Record:
        setup = self.choice.setup(self.first)
        setup = setup.having(HELPED, "yes") if self.helped else setup
        return Record(GAME.key, self.token or str(self.seed), self.seed, setup, self.moves)


@dataclass(frozen=True)
class _Saves:
    choice: Choice = field(default_factory=Choice)
    game: _Game | None = None
    others: tuple[_Game, ...] = ()
    finished: tuple[str, ...] = ()
    tallies: dict[str, dict[str, int]] = field(default_factory=dict)
    imported: dict[str, dict[str, int]] = field(default_factory=dict)

    @property
    def unfinished(self) -> Unfinished:
        return Unfinished(tuple(each.record for each in (self.game, *self.others) if each))

    def check(self) -> None:
        unfinished_document(GAME).check(self.unfinished)
        for key in self.tallies:
            Choice.from_key(key)


@dataclass(frozen=True)
class _Notebook(SavedFormations):
    solved: tuple[int, ...] = ()


def convert(old: OldSaves) -> Converted:
    saves, notebook = old.read(_SAVES, _Saves, _Saves.check), old.read(_NOTEBOOK, _Notebook)
    if notebook.solved:
        old.note(PUZZLE, {"solved": " ".join(map(str, notebook.solved))})
    unfinished = Unfinished(tuple(map(old.with_own_id, saves.unfinished.games)))
    return Converted(
        {unfinished_document(GAME): unfinished, FORMATIONS: notebook},
        {LAST_CHOICE: saves.choice.key},
        saves.finished,
        {f"{key} {what}": n for key, tally in saves.tallies.items() for what, n in tally.items()},
        saves.imported,
    )
