"""The players and variant of the last game on this device, to offer them again."""

from games.cinco_dados.contract import GAME, setup_for, variant_of
from games.core import codec, names
from games.core.players import Player
from games.core.record import Setup
from games.progress import choices
from games.progress.results import Results

CHOICE = "cinco-dados table"


def remember(results: Results, setup: Setup) -> None:
    for seat in setup.people:
        results.claim(setup.players[seat].name)
    choices.choose(results.store, CHOICE, codec.dumps(setup_for(setup.players, variant_of(setup))))


def recall(results: Results) -> Setup | None:
    """Return the last set-up, with any renames applied, or None if there is none."""
    try:
        setup = codec.decode(Setup, codec.parse(choices.get(results.store, CHOICE)))
        GAME.rules.start(setup)
        for player in setup.players:
            names.check(player.name)
    except ValueError:
        return None
    players = [
        each if each.computer else Player(results.name_now(each.name)) for each in setup.players
    ]
    is_sound = len({player.name for player in players}) == len(players)
    return setup_for(players if is_sound else setup.players, variant_of(setup))
