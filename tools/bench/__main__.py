"""`python -m tools.bench NAME [--json]`."""

import argparse
import importlib
import json

NAMES = (
    "handlords",
    "conquest",
    "gauntlet",
    "arenas",
    "frames",
    "page",
    "dice",
    "dice_table",
    "high_stakes",
    "presses",
    "results",
    "battle",
    "league",
    "server",
    "crashes",
    "cup_crashes",
    "soak",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.bench")
    commands = parser.add_subparsers(dest="name", required=True)
    benchmarks = {name: importlib.import_module(f"tools.bench.{name}") for name in NAMES}
    for name, benchmark in benchmarks.items():
        command = commands.add_parser(name, help=benchmark.__doc__)
        command.add_argument("--json", action="store_true", help="print the figures as JSON")
        benchmark.add_arguments(command)
    options = parser.parse_args()
    benchmark = benchmarks[options.name]
    figures = benchmark.measure(options)
    print(json.dumps(figures, indent=2) if options.json else benchmark.report(figures))


if __name__ == "__main__":
    main()
