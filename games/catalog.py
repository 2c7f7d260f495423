"""The games on the cartridge. Each loads in steps that take well under a frame."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, cast

from games.core.language import N_
from games.core.thinking import Thinking
from games.play.entry import Entry, Screens

if TYPE_CHECKING:
    from games.online.contract import OnlineGame
    from games.progress.merging import Carried

# The early imports of each game are there only to spread the work.
# ruff: noqa: F401


def _lobby() -> Thinking[None]:
    """What every game's online screens stand on."""
    from games.online import protocol

    yield
    from games.online import open_turns

    yield
    from games.online.client import client

    yield
    from games.online.screens import room, search

    yield
    from games.online.screens import menu

    yield


def _handlords() -> Thinking[Screens]:
    from games.handlords import generator

    yield from generator.prepare()
    from games.handlords import campaign

    yield
    from games.handlords.conquest import stage

    for path in stage.paths():
        stage.load(path)
        yield
    from games.handlords import sessions

    yield
    from games.handlords.screens import fight, guide

    yield
    from games.handlords.screens import levels

    yield
    from games.handlords.screens import lineup

    yield
    from games.handlords.screens.conquest import world

    yield
    from games.handlords.screens import arenas

    yield
    yield from _lobby()
    from games.handlords import progress
    from games.handlords.screens.conquest import daily

    yield
    from games.handlords.screens import demo, main_menu, online

    return Screens(
        main_menu.MainMenu, demo.demo, online.HandlordsOnline, progress.FEATS, daily.CHALLENGE
    )


def _cinco_dados() -> Thinking[Screens]:
    from games.cinco_dados import game

    yield
    from games.cinco_dados import table

    yield
    table.shipped()
    yield
    from games.cinco_dados import contract

    yield
    from games.cinco_dados import aim

    yield from aim.prepare()
    from games.cinco_dados import memory

    yield
    from games.cinco_dados import saves

    yield
    from games.cinco_dados.screens import guide, summary

    yield
    from games.cinco_dados.screens import local

    yield
    from games.cinco_dados.screens import correcting, duplicate, real

    yield
    from games.cinco_dados.screens import players

    yield
    yield from _lobby()
    from games.cinco_dados import progress
    from games.cinco_dados.screens import daily

    yield
    from games.cinco_dados.screens import demo, main_menu, online

    return Screens(
        main_menu.MainMenu, demo.demo, online.DiceOnline, progress.FEATS, daily.CHALLENGE
    )


def _rps_battle() -> Thinking[Screens]:
    from games.rps_battle import events, moves

    yield
    from games.rps_battle import view

    yield
    from games.rps_battle.ai import league

    yield
    from games.rps_battle.ai import learned, search

    learned.shipped()
    yield
    from games.rps_battle import contract
    from games.rps_battle.ai import player

    yield
    from games.rps_battle import saves

    yield
    from games.rps_battle.screens import animator, guide

    yield
    from games.rps_battle.screens import battle

    yield
    from games.rps_battle.screens import local

    yield
    from games.rps_battle.screens import ladder, past_games, puzzles

    yield
    yield from _lobby()
    from games.rps_battle.screens import online

    yield
    from games.rps_battle import progress
    from games.rps_battle.screens import daily

    yield
    from games.rps_battle.screens import demo, main_menu

    return Screens(
        main_menu.MainMenu, demo.demo, online.BattleOnline, progress.FEATS, daily.CHALLENGE
    )


def _online(module: str) -> "Callable[[], OnlineGame]":
    return lambda: cast("OnlineGame", import_module(module).ONLINE)


def _carried(module: str) -> "Callable[[], Sequence[Carried]]":
    return lambda: cast("Sequence[Carried]", import_module(module).CARRIED)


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
            online=_online("games.handlords.online"),
            carried=_carried("games.handlords.progress"),
        ),
        Entry(
            "cinco-dados",
            "Cinco Dados",
            N_("Five dice, thirteen boxes, and a coach who is never wrong."),
            _cinco_dados,
            cover="cover-cinco-dados",
            online=_online("games.cinco_dados.online"),
            carried=_carried("games.cinco_dados.progress"),
        ),
        Entry(
            "rps-battle",
            "RPS Battle",
            N_("Hidden armies on a board. Bluff, probe, and find their King."),
            _rps_battle,
            cover="cover-rps-battle",
            online=_online("games.rps_battle.online.game"),
            carried=_carried("games.rps_battle.progress"),
        ),
    )
}
