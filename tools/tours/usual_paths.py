"""The way that someone who knows the cartridge goes from the shelf through each game."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pyxel

from games.cinco_dados import coach, computer
from games.cinco_dados.rules import Box
from games.cinco_dados.screens.cursor import ROLL
from games.console.widgets.result import ResultScreen
from games.core.players import Strength
from games.core.thinking import finish
from games.handlords.screens.fight import Fight
from games.online.protocol import Join
from games.online.screens.result import OnlineResult
from games.rps_battle.moves import Move
from tools.battle_players import Player, greedy
from tools.driver import button
from tools.quick_player import TimedPlayer
from tools.tours import cinco_dados, online, rps_battle


def _go_back(player: TimedPlayer, device: str) -> None:
    if device == "pointer":
        player.tap(player.scene.corner.center)
    else:
        player.press(button("back", device))


def _choose(player: TimedPlayer, device: str, *controls: str) -> None:
    for control in controls:
        player.wait_until(lambda: player.scene_name != "Loading")
        player.choose(control, device)


def _play_to_the_result(player: TimedPlayer, act: Callable[[], None]) -> None:
    def is_over() -> bool:
        return (
            isinstance(player.scene, ResultScreen | OnlineResult)
            or player.scene_name == "PuzzleResult"
        )

    def look_and_act() -> None:
        player.get_ready()
        if not is_over():
            act()

    player.repeat(look_and_act, is_over)
    player.get_ready()
    if player.scene.animating:
        player.wait_until(lambda: not player.scene.animating)


def _fight(player: TimedPlayer, device: str) -> None:
    """Turn until our symbol beats the first rival's."""
    scene = player.scene
    if player.scene_name == "Ready" or (
        player.scene_name == "OnlineFight" and scene.remote.match.your_turn
    ):
        player.push(device)
        player.wait(5)  # The server has to hear of it.
        return
    is_on = isinstance(scene, Fight) and scene.round.ticks_played and not scene.timeline.busy
    you = scene.field.you
    if is_on and you in scene.round.alive and not scene.ended:
        rival = next(seat for seat in scene.round.alive if seat != you)
        if scene.field.symbol(you).against(scene.field.symbol(rival)) < 1:
            player.push(device)
            return
    player.wait()


def handlords(player: TimedPlayer, device: str) -> None:
    """Three stages, with a pause in the first, and then the campaign."""
    _choose(player, device, "handlords", "conquest", "first-turn")
    for stage in range(3):
        if player.scene_name == "Briefing":
            player.push(device)
        if stage == 0:
            _go_back(player, device)
            _choose(player, device, "restart")
            _go_back(player, device)
            _go_back(player, device)
        _play_to_the_result(player, lambda: _fight(player, device))
        _choose(player, device, player.scene.menu.selected if stage < 2 else "map")
    _go_back(player, device)
    _choose(player, device, "campaign", "start")
    _play_to_the_result(player, lambda: _fight(player, device))
    _choose(player, device, "menu")


def _dice_move(player: TimedPlayer, device: str) -> None:
    screen = player.scene
    game, is_local = screen.position.game, player.scene_name == "LocalDice"
    if screen.tray.airborne or (is_local and screen.waits_for_others and not screen.hurried):
        player.push(device)
        return
    if not screen.is_ready:
        player.wait()
        return
    choice = computer.choose(game, Strength.HARD)
    if isinstance(choice, Box):
        cinco_dados.select(player, choice, device)
        if screen.cursor.confirming_zero:
            cinco_dados.select(player, choice, device)
        return
    places = sorted(screen.position.locked ^ coach.places_of(choice, game.dice))
    if device == "keyboard" and game.dice:
        player.press(*(pyxel.KEY_1 + place for place in places), pyxel.KEY_R)
    else:
        for place in (*places, ROLL):
            cinco_dados.select(player, place, device)


def dice(player: TimedPlayer, device: str) -> None:
    """A game alone, one against a computer, and the start of the same table again."""
    _choose(player, device, "cinco-dados")
    for seats in (["1", "ok"], ["2", "ok", "easy"]):
        _choose(player, device, "new-game", *seats)
        _play_to_the_result(player, lambda: _dice_move(player, device))
        _choose(player, device, "main-menu")
    _choose(player, device, "play-again")
    cinco_dados.select(player, ROLL, device)


def _battle_move(player: TimedPlayer, device: str, chooser: Player = greedy) -> None:
    if player.scene.control or player.scene.timeline.busy:
        rps_battle.play_move(player, player.rng, device, chooser)
    else:
        player.wait()


def battle(player: TimedPlayer, device: str) -> None:
    """A game on the ladder, and three puzzles."""
    _choose(player, device, "rps-battle", "ladder", "easy")
    _play_to_the_result(player, lambda: _battle_move(player, device))
    _choose(player, device, "menu")
    _go_back(player, device)
    _choose(player, device, "puzzles", "1")

    def solver(_view: object, _rng: random.Random) -> Move:
        step: Move = finish(player.scene.attempt.hint())
        return step

    for _puzzle in range(3):
        _play_to_the_result(player, lambda: _battle_move(player, device, solver))
        _choose(player, device, "next")


@contextmanager
def _in_a_room(player: TimedPlayer, device: str, game: str) -> Iterator[None]:
    guest = player.network.guest()
    with online.ticking(player, player.network, guest):
        _choose(player, device, "online")
        player.get_ready()
        player.give_name_if_asked()
        _choose(player, device, "host", "host")
        player.wait_until(lambda: player.scene.client and player.scene.client.connected)
        _choose(player, device, "create-a-room")
        player.wait_until(lambda: player.scene_name == "RoomScreen")
        guest.ask(Join(player.scene.room.code))
        player.wait_until(lambda: len(player.scene.room.people) == 2)
        while player.scene.settings.game != game:
            _choose(player, device, "game")
            player.wait()
        _choose(player, device, "start")
        player.wait_until(lambda: player.scene_name != "RoomScreen")
        yield
        _choose(player, device, "rematch")


def _online(
    game: str, act: Callable[[TimedPlayer, str], None]
) -> Callable[[TimedPlayer, str], None]:
    def path(player: TimedPlayer, device: str) -> None:
        with _in_a_room(player, device, game):
            _play_to_the_result(player, lambda: act(player, device))

    return path


PATHS: dict[str, Callable[[TimedPlayer, str], None]] = {
    "Handlords": handlords,
    "Cinco Dados": dice,
    "RPS Battle": battle,
    "Handlords online": _online("handlords", _fight),
    "Cinco Dados online": _online("cinco-dados", _dice_move),
    "RPS Battle online": _online("rps-battle", _battle_move),
}
