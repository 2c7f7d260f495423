"""The games on the cartridge. Each loads in steps that take well under a frame."""

from games.core.language import N_
from games.core.thinking import Thinking
from games.play.entry import Entry, Screens

# The early imports of each game are there only to spread the work.
# ruff: noqa: F401


def _handlords() -> Thinking[Screens]:
    from games.handlords import generator

    yield from generator.prepare()
    from games.handlords import campaign

    yield
    from games.handlords import sessions

    yield
    from games.handlords.screens import fight, guide

    yield
    from games.handlords.screens import levels

    yield
    from games.handlords.screens import lineup

    yield
    from games.handlords.screens import demo, main_menu

    return Screens(main_menu.MainMenu, demo.demo)


def _cinco_dados() -> Thinking[Screens]:
    from games.cinco_dados import game

    yield
    from games.cinco_dados import table

    yield
    table.shipped()
    yield
    from games.cinco_dados import contract

    yield
    from games.cinco_dados import saves

    yield
    from games.cinco_dados.screens import guide, summary

    yield
    from games.cinco_dados.screens import local

    yield
    from games.cinco_dados.screens import demo, main_menu

    return Screens(main_menu.MainMenu, demo.demo)


def _rps_battle() -> Thinking[Screens]:
    from games.rps_battle import events, moves

    yield
    from games.rps_battle import view

    yield
    from games.rps_battle import contract

    yield
    from games.rps_battle import saves

    yield
    from games.rps_battle.screens import animator, guide

    yield
    from games.rps_battle.screens import local

    yield
    from games.rps_battle.online import protocol

    yield
    from games.rps_battle.online import profile

    yield
    from games.rps_battle.online import client

    yield
    from games.rps_battle.screens.online import battle, search

    yield
    from games.rps_battle.screens import demo, main_menu

    return Screens(main_menu.MainMenu, demo.demo)


CATALOG = {
    entry.key: entry
    for entry in (
        Entry(
            "handlords",
            "Handlords",
            N_("One button, whole armies: rock-paper-scissors in real time."),
            _handlords,
            cover="cover-handlords",
            opens_files=True,
        ),
        Entry(
            "cinco-dados",
            "Cinco Dados",
            N_("Five dice, thirteen boxes, and a coach who is never wrong."),
            _cinco_dados,
            cover="cover-cinco-dados",
        ),
        Entry(
            "rps-battle",
            "RPS Battle",
            N_("Hidden armies on a board. Bluff, probe, and find their King."),
            _rps_battle,
            cover="cover-rps-battle",
        ),
    )
}
