"""The games on the cartridge."""

from games.core.language import N_
from games.play.listing import Listing

# Each module takes well under a frame to import, once those before it are in.
_LOBBY = "protocol open_turns client.client screens.room screens.menu"
_STEPS = {
    "handlords": """
        generator campaign contract conquest.stage gauntlet.boons gauntlet.bout gauntlet.contract
        progress sessions screens.badges screens.fight screens.levels screens.arenas
        screens.lineup screens.conquest.world screens.gauntlet.playing screens.gauntlet.fight
        screens.gauntlet.menu
    """,
    "cinco_dados": """
        game table contract aim high_stakes.charms high_stakes.scoring high_stakes.contract
        progress.totals progress screens.summary screens.table
        screens.local screens.real screens.players screens.daily
        screens.high_stakes.playing screens.high_stakes.table screens.high_stakes.menu
    """,
    "rps_battle": """
        moves view ai.networks ai.simulator ai.features ai.judge ai.league ai.search ai.player
        puzzles.attempt progress screens.clash screens.animator screens.battle screens.local
        screens.puzzles screens.puzzle_books screens.daily
    """,
}


def _modules(package: str) -> tuple[str, ...]:
    steps = [f"games.{package}.{name}" for name in _STEPS[package].split()]
    lobby = [f"games.online.{name}" for name in _LOBBY.split()]
    return (*steps, *lobby, f"games.{package}.screens.listing")


CATALOG = {
    listing.key: listing
    for listing in (
        Listing(
            "handlords",
            "Handlords",
            N_("One button, whole armies: rock-paper-scissors in real time."),
            _modules("handlords"),
            cover="cover-handlords",
            opens_files=True,
            online="games.handlords.online",
            progress="games.handlords.progress",
        ),
        Listing(
            "cinco-dados",
            "Cinco Dados",
            N_("Five dice, thirteen boxes, and a coach who is never wrong."),
            _modules("cinco_dados"),
            cover="cover-cinco-dados",
            online="games.cinco_dados.online",
            progress="games.cinco_dados.progress",
        ),
        Listing(
            "rps-battle",
            "RPS Battle",
            N_("Hidden armies on a board. Bluff, probe, and find their King."),
            _modules("rps_battle"),
            cover="cover-rps-battle",
            online="games.rps_battle.online.game",
            progress="games.rps_battle.progress",
        ),
    )
}
