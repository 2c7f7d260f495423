"""The `mano-a-mano` command."""

import argparse
import ipaddress
import os
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from games import __version__, app
from games.catalog import CATALOG
from games.core.players import Strength
from games.online import address
from games.online.client import link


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
    play.add_argument("--arena", type=Path, metavar="FILE", help="a Handlords map of your own")
    play.set_defaults(act=lambda options: _play(play, options))

    advise = commands.add_parser("advise", help="rank the moves of a Cinco Dados position")
    advise.add_argument("dice", nargs="*", metavar="DICE", help="such as 1,2,4,6,6 or 12466")
    advise.add_argument("--rolls-left", type=int, choices=(0, 1, 2), required=True)
    advise.add_argument(
        "--card",
        action="append",
        nargs="+",
        default=[],
        help="filled boxes, such as ones=3,five_kind=50",
    )
    advise.add_argument("--extra-bonuses", type=int, default=0, metavar="N", help="earned so far")
    advise.add_argument("--json", action="store_true", help="print a list, best first")
    advise.set_defaults(act=lambda options: _advise(advise, options))

    serve = commands.add_parser("serve", help="run a server for online play")
    serve.add_argument("--host", default="127.0.0.1", metavar="H", help="0.0.0.0 lets others in")
    serve.add_argument("--port", type=_port, metavar="P", help="8765 unless given; 0 is any")
    serve.add_argument("--data", type=Path, metavar="DIR", help="where games outlive a restart")
    serve.add_argument(
        "--trust-proxy",
        nargs="?",
        const="127.0.0.1",
        type=_ip_address,
        action="append",
        default=[],
        metavar="IP",
        help="believe X-Forwarded-For from there (127.0.0.1 unless given)",
    )
    serve.add_argument("--link", type=_link, metavar="URL", help="the one to share, if a proxy's")
    serve.set_defaults(act=_serve)

    bot = commands.add_parser("bot", help="put RPS Battle's computer in a server's queue")
    bot.add_argument("url", type=_link, metavar="URL", help="the server's link or address")
    bot.add_argument("--mode", required=True, help="such as classic or rpsls-onslaught")
    bot.add_argument("--level", required=True, choices=[each.value for each in Strength])
    bot.add_argument("--games", type=_positive, default=1, metavar="N", help="1 unless given")
    bot.add_argument("--seed", type=int, metavar="N", help="the same N gives the same choices")
    bot.set_defaults(act=lambda options: _bot(bot, options))

    stats = commands.add_parser("stats", help="print your progress")
    stats.add_argument("--json", action="store_true", help="print it as JSON")
    stats.set_defaults(act=_stats)

    export = commands.add_parser("export", help="write all progress to a file")
    export.add_argument("file", type=Path, metavar="FILE")
    export.set_defaults(act=_export)

    merge = commands.add_parser("import", help="add an exported file to the progress here")
    merge.add_argument("file", type=Path, metavar="FILE")
    merge.set_defaults(act=_import)

    runtime = commands.add_parser("runtime", help="download what the page needs, for no internet")
    runtime.add_argument("--from", dest="mirror", metavar="URL", help="a mirror of the CDN")
    runtime.add_argument("--site", type=Path, metavar="DIR", help="write a folder for any web host")
    runtime.set_defaults(act=_runtime)
    return parser


def _play(parser: _Parser, options: argparse.Namespace) -> None:
    if options.arena and options.game != "handlords":
        parser.error("--arena is only for handlords")
    if options.arena:
        from games.handlords import arena

        try:
            arena.load(options.arena)
        except ValueError as fault:
            parser.error(f"{str(options.arena)!r}: {fault}")
    # Opening the window changes the working directory.
    app.run(options.game, options.seed, options.arena and options.arena.resolve())


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def _positive(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _ip_address(text: str) -> str:
    try:
        return str(ipaddress.ip_address(text))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not an IP address") from None


def _link(text: str) -> str:
    try:
        return address.page_link(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a link or host:port") from None


def _require_websockets() -> None:
    if missing := link.what_is_missing():
        sys.exit(f"{app.NAME}: {missing}")


def _serve(options: argparse.Namespace) -> None:
    _require_websockets()
    from games import serving

    port = address.DEFAULT_PORT if options.port is None else options.port
    try:
        serving.serve(options.host, port, options.data, options.trust_proxy, options.link)
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", None) or error
        sys.exit(f"{app.NAME}: cannot listen on {options.host!r}, port {port}: {reason}")


def _bot(parser: _Parser, options: argparse.Namespace) -> None:
    from games.rps_battle.pieces import MODES

    if options.mode not in MODES:
        parser.error(f"{options.mode!r} is not a mode: choose from {', '.join(MODES)}")
    _require_websockets()
    if "numpy" not in sys.modules and find_spec("numpy") is None:
        sys.exit(f"{app.NAME}: numpy is missing. Install it with: pip install numpy")
    from games.rps_battle.online.bot import Bot, BotError

    bot = Bot(address.socket_url(options.url), options.mode, Strength(options.level), options.seed)
    try:
        for line in bot.play(options.games):
            print(line, flush=True)
    except BotError as error:
        sys.exit(f"{app.NAME}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


def _stats(options: argparse.Namespace) -> None:
    from games import commands

    commands.stats(as_json=options.json)


def _export(options: argparse.Namespace) -> None:
    from games import commands

    commands.export(options.file)


def _import(options: argparse.Namespace) -> None:
    from games import commands

    commands.import_file(options.file)


def _runtime(options: argparse.Namespace) -> None:
    from games import commands

    commands.fetch_runtime(options.mirror, options.site)


def _is_dice(word: str) -> bool:
    return not any(character.isalpha() or character in "=:" for character in word)


def _advise(parser: _Parser, options: argparse.Namespace) -> None:
    from games.cinco_dados import advise

    dice_words = list(options.dice)
    for words in options.card:
        # `--card` takes every word after it, and the dice may be the last of those.
        while len(words) > 1 and _is_dice(words[-1]) and not words[-2].endswith(("=", ":")):
            dice_words.insert(len(options.dice), words.pop())
    if not dice_words:
        parser.error("the following arguments are required: DICE")
    try:
        dice = advise.parse_dice(" ".join(dice_words))
        entries = ",".join(" ".join(words) for words in options.card)
        card = advise.parse_card(entries, options.extra_bonuses)
    except ValueError as fault:
        parser.error(str(fault))
    print(advise.report(card, dice, options.rolls_left, as_json=options.json))


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        options = _parser().parse_args(arguments)
        options.act(options)
        if sys.stdout:
            sys.stdout.flush()
    except app.NoHomeError as error:
        sys.exit(f"{app.NAME}: {error}")
    except BrokenPipeError:  # The reader, such as `head`, has seen enough.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
