"""The games on the cartridge."""

from typing import NamedTuple


class Game(NamedTuple):
    key: str
    title: str
    pitch: str
    # A package with `front.Front(console, store, rng)` and `demo.demo(console, rng)`, which each
    # give a scene. The art needs a sprite named `cover-KEY`.
    screens: str
    opens_files: bool = False  # A file dropped on the shelf goes to this game.


CATALOG = {
    game.key: game
    for game in (
        Game(
            "handlords",
            "Handlords",
            "One button, whole armies: rock-paper-scissors in real time.",
            "games.handlords.screens",
            opens_files=True,
        ),
        Game(
            "cinco-dados",
            "Cinco Dados",
            "Five dice, thirteen boxes, and a coach who is never wrong.",
            "games.cinco_dados.screens",
        ),
        Game(
            "rps-battle",
            "RPS Battle",
            "Hidden armies on a board. Bluff, probe, and find their King.",
            "games.rps_battle.screens",
        ),
    )
}
