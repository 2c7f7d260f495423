"""The games on the cartridge."""

from typing import NamedTuple


class Game(NamedTuple):
    key: str
    title: str
    pitch: str
    # Has a scene `Front(console, store, rng)`. The art needs a sprite named `cover-KEY`.
    front_module: str


CATALOG = {
    game.key: game
    for game in (
        Game(
            "handlords",
            "Handlords",
            "One button, whole armies: rock-paper-scissors in real time.",
            "games.handlords.screens.front",
        ),
        Game(
            "cinco-dados",
            "Cinco Dados",
            "Five dice, thirteen boxes, and a coach who is never wrong.",
            "games.cinco_dados.screens.front",
        ),
        Game(
            "rps-battle",
            "RPS Battle",
            "Hidden armies on a board. Bluff, probe, and find their King.",
            "games.rps_battle.screens.front",
        ),
    )
}
