"""Saves and exports of version 1 open whole, and their totals count once."""

import json
import unicodedata
from datetime import date

import pytest

from games.cinco_dados import last_table
from games.core.players import Player
from games.handlords.opponents import Difficulty
from games.handlords.own_arenas import OWN_ARENAS
from games.progress import choices, transfer
from games.progress.daily import Try
from games.rps_battle.choice import Choice
from games.rps_battle.formations import FORMATIONS
from games.rps_battle.puzzles.books import PUZZLES
from tests.devices import SAMPLES, Device, sample_files

OLD = sample_files("v1")
EXPORT = (SAMPLES / "v1" / transfer.FILE_NAME).read_bytes()


def old(name):
    return json.loads(OLD[name])


def check_all_is_there(device):
    dice, battle, handlords = device.dice, device.battle, device.handlords
    for name, was in old("cinco-dados-players.json")["careers"].items():
        career = dice.careers[name]
        assert (career.games, career.points, career.best) == (
            was["games"],
            was["points"],
            was["best"],
        )
        assert career.given_up == [int(was["given_up"]) / 10]
        assert [
            [each[key] for key in ("won", "lost", "drawn")] for each in career.against.values()
        ] == list(was["against"].values())
        assert len(career.questions) == len(was["questions"])
    assert [each[:4] for each in dice.top_ten] == [
        ("Muñoz", 312, "2026-12-24", False),
        ("José", 240, "2026-12-25", True),
    ]
    assert len(device.results.log.record_of(*dice.games).moves) > 52
    position = device.dice_games.game.replay(device.dice_games.unfinished())
    assert (position.game.dice, position.locked, position.hinted) == ((1, 2, 3, 4, 4), {3, 4}, {0})
    assert dice.daily.tries == {date(2026, 12, 25): Try("5e1f", 231, helped=True)}

    assert battle.tally(Choice("rpsls", "hard")) == {"won": 1, "lost": 4, "drawn": 2}
    assert list(device.battles.unfinished().moves) == old("rps-battle.json")["game"]["moves"]
    assert device.results.log.record_of(*battle.games).moves[-1] == "0 resign"
    assert (battle.solved[PUZZLES], battle.trophies["raid"]) == ({1, 2, 7}, "2027-01-02")
    assert device.store.load(FORMATIONS).formations == old("rps-battle-notebook.json")["formations"]

    assert handlords.conquered.stars == {"first-turn": (0, 1, 2), "two-taps": (0, 2)}
    assert (handlords.level_reached, handlords.losses_in_a_row) == (5, 1)
    assert handlords.latest[Difficulty.HARD] == [140, 95]
    assert sum(handlords.fastest_win[Difficulty.EASY]) == 1100
    assert handlords.trophies == {"beaten": "2026-12-25"}
    ((key, arena),) = device.store.load(OWN_ARENAS).arenas.items()
    was = old("handlords-arenas.json")["arenas"][key]
    assert (arena.name, list(arena.rows)) == (was["name"], was["rows"])
    assert device.report()["longest_streak"] == 3


def test_the_saves_open_whole_and_their_files_are_kept():
    device = Device(OLD)
    check_all_is_there(device)
    check_all_is_there(device.copy())
    assert device.backend.documents.items() >= OLD.items()
    assert last_table.recall(device.results).players == (Player("José"), Player("Bolt", "easy"))
    assert choices.get(device.store, "handlords difficulty") == "hard"
    assert choices.get(device.store, "rps-battle game") == "classic-onslaught friend"


def test_the_export_opens_whole_and_counts_once_beside_its_saves():
    check_all_is_there(Device().take(EXPORT))
    check_all_is_there(Device(OLD).take(EXPORT).take(EXPORT).take(Device(OLD)))


def test_saves_that_an_editor_has_saved_again_open_whole():
    def resaved(content):
        text = json.dumps(json.loads(content), indent=4, sort_keys=True, ensure_ascii=False)
        return unicodedata.normalize("NFD", text).replace("\n", "\r\n").encode("utf-8-sig")

    assert (
        Device({name: resaved(each) for name, each in OLD.items()}).report() == Device(OLD).report()
    )


def with_wins(won, device_id, imported=None):
    saves = {"version": 1, "tallies": {"rpsls hard": {"won": won}}, "imported": imported or {}}
    files = {"rps-battle.json": saves, "device.json": {"version": 1, "id": device_id}}
    return Device({name: json.dumps(content).encode() for name, content in files.items()})


@pytest.mark.parametrize(
    ("other", "wins"),
    [
        ((7, "b"), 12),  # Another device.
        ((7, "a"), 7),  # The same device, later.
        ((9, "b", {"a": {"rpsls hard won": 3}}), 11),  # Another, which had imported three.
    ],
)
@pytest.mark.parametrize("direction", [1, -1])
def test_opening_balances_add_up_only_across_devices(other, wins, direction):
    source, target = [with_wins(5, "a"), with_wins(*other)][::direction]
    assert target.take(source).take(source).battle.tally(Choice("rpsls", "hard"))["won"] == wins


def test_play_with_the_earlier_release_after_a_migration_adds_only_what_is_new():
    device = with_wins(5, "")
    device.finish_battle("rpsls", "hard")
    device.report()
    later = Device(device.backend.documents | with_wins(6, "").backend.documents)
    assert later.battle.tally(Choice("rpsls", "hard"))["won"] == 7


def test_a_finished_or_deleted_game_does_not_come_back_from_the_old_files():
    device = Device(OLD)
    device.battles.discard(device.battles.unfinished())
    device.results.delete(*device.dice.games)
    device = device.copy()
    assert device.battles.unfinished() is None
    assert (device.dice.games, device.dice.careers["Bo"].games, device.dice.careers["Bo"].best) == (
        [],
        0,
        0,
    )


def test_an_illegal_move_costs_the_game_and_no_tally():
    saves, told = old("rps-battle.json"), []
    saves["game"]["moves"] = ["0 step 1 2"]
    device = Device({"rps-battle.json": json.dumps(saves).encode()}, tell=told.append)
    assert (device.battles.unfinished(), device.battle.tally(Choice("rpsls", "hard"))["lost"]) == (
        None,
        4,
    )
    assert told == [
        "rps-battle.json is damaged. It is left untouched, and what is sound is in use."
    ]


@pytest.mark.parametrize(
    "name", sorted(OLD.keys() - {"settings.json", "online.json", "handlords-skirmish.json"})
)
def test_an_old_file_that_is_cut_short_is_told_of_and_opens_once_it_is_mended(name):
    told = []
    device = Device(OLD | {name: OLD[name][:-9]}, tell=told.append)
    device.report()
    assert [name in each for each in told] == [True]
    assert Device(device.backend.documents | OLD).report() == Device(OLD).report()


@pytest.mark.parametrize("lost", sorted(OLD))
def test_a_backup_over_half_lost_old_saves_gives_the_same_totals(lost):
    whole = {name: content for name, content in OLD.items() if name != "device.json"}
    half = Device({name: content for name, content in whole.items() if name != lost})
    assert half.take(Device(whole)).report() == Device(whole).report()


def old_saves_holding(*ids, forgotten):
    """Each game is a loss, and no device is named."""
    (game,) = old("history.json")["games"]
    games = [game | {"heading": game["heading"] | {"id": each}} for each in ids]
    tallies = {"classic-onslaught easy": {"lost": forgotten + len(ids)}}
    files = {"history.json": {"games": games}, "rps-battle.json": {"tallies": tallies}}
    return Device(
        {name: json.dumps({"version": 1} | each).encode() for name, each in files.items()}
    )


def test_an_old_folder_and_its_copy_count_their_common_past_once_and_their_own_games_too():
    ours = old_saves_holding("shared", "ours", forgotten=10)
    theirs = old_saves_holding("shared", "theirs", "theirs too", forgotten=10)
    assert ours.take(theirs).battle.tally(Choice("classic-onslaught")) == {"lost": 14}
