"""The `mano-a-mano` command."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from games import __version__, app
from games.catalog import CATALOG


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, where argparse would print the usage too."""
        self.exit(2, f"{app.NAME}: {' '.join(message.split())} (see '{self.prog} --help')\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog=app.NAME, description="A retro cartridge for Pyxel. With no command, opens the shelf."
    )
    parser.add_argument("--version", action="version", version=f"{app.NAME} {__version__}")
    parser.set_defaults(act=lambda options: app.run())
    commands = parser.add_subparsers(metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to a game")
    play.add_argument("game", choices=CATALOG, metavar="GAME", help=", ".join(CATALOG))
    play.add_argument("--seed", type=int, metavar="N", help="the same N gives the same chances")
    play.set_defaults(act=lambda options: app.run(options.game, options.seed))
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    options.act(options)
    return 0
