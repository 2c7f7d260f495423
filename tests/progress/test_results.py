"""The totals follow from the results, and from corrections to them."""

import json
import subprocess
import sys
from datetime import date

import pytest

from games.cinco_dados import last_table
from games.cinco_dados.contract import FillBox
from games.cinco_dados.rules import Box
from games.core.players import Player
from games.core.record import SEAT, Record, Setup
from games.core.thinking import finish
from games.progress.entries import PAGE_SIZE
from games.progress.local_games import Unfinished
from games.rps_battle.choice import Choice
from games.storage.backends import MemoryBackend
from tests.devices import DICE, POOR_GAME, Device, perfect_game
from tools.art import ROOT


def games_by_name(device):
    return {name: career.games for name, career in device.dice.careers.items()}


def test_no_game_name_or_rival_is_forgotten():
    device = Device()
    for number in range(3 * PAGE_SIZE):
        device.finish_dice({"Ana": 200, f"Guest {number}": 100})
    totals = device.copy().dice
    assert (len(totals.games), len(totals.careers["Ana"].against)) == (150, 150)
    assert len(totals.careers) == 151


def test_totals_that_are_kept_up_equal_those_derived_afresh():
    device = Device()
    device.report()
    for score in (260, 100, 300):
        device.finish_dice({"Ana": score, "Bo": 200})
        device.finish_battle(opponent="hard")
    assert device.report() == device.copy().report()


def test_a_renamed_player_keeps_games_played_elsewhere_under_the_old_name():
    ours, theirs = Device(), Device()
    ours.finish_dice({"Ana": 300, "Bo": 100})
    ours.results.owner = "Ana"
    ours.results.rename("Ana", "Anita")
    theirs.finish_dice({"ana": 200})
    for device in (ours.take(theirs), theirs.take(ours)):
        assert games_by_name(device) == {"Anita": 2, "Bo": 1}
        assert list(device.dice.careers["Bo"].against) == ["Anita"]
        assert [each.name for each in device.dice.top_ten] == ["Anita", "Anita", "Bo"]
    assert (ours.results.owner, theirs.results.owner) == ("Anita", None)


@pytest.mark.parametrize(
    ("renames", "games"),
    [
        ([("Tú", "You")], {"You": 2, "Bo": 1}),
        ([("You", "Ana"), ("Tú", "ana"), ("ana", "Ana")], {"Ana": 2, "Bo": 1}),
        ([("You", "Ana"), ("Ana", "You")], {"You": 1, "Tú": 1, "Bo": 1}),
    ],
)
def test_names_are_joined_and_can_be_changed_back(renames, games):
    device = Device()
    for name in ("You", "Tú", "Bo"):
        device.finish_dice({name: 100})
    for old, new in renames:
        device.results.rename(old, new)
    assert games_by_name(device) == games


def test_a_former_name_can_go_to_someone_new_who_can_be_renamed_too():
    device = Device()
    device.finish_dice({"Guest": 100})
    device.results.owner = "Guest"
    device.results.rename("Guest", "Ana")
    last_table.remember(device.results, Setup((Player("guest"),)))
    for _ in range(2):
        device.finish_dice({"guest": 200})
    assert (games_by_name(device), device.results.owner) == ({"Ana": 1, "guest": 2}, "Ana")
    device.results.rename("guest", "Bo")
    assert games_by_name(Device().take(device)) == {"Ana": 1, "Bo": 2}


def test_a_game_that_two_joined_names_shared_counts_once():
    device = Device()
    device.finish_dice({"Ana": 200, "Anita": 100})
    device.results.rename("Anita", "Ana")
    assert device.report()["cinco-dados"]["players"] == {
        "Ana": {"games": 1, "points": 200, "best": 200}
    }


def test_deleting_the_days_game_buys_no_second_try():
    device, day = Device(), date(2027, 3, 14)
    game = device.finish_dice({"Ana": 100}, luck=f"daily {day}")
    device.results.note(DICE.key, "daily", {"daily": str(day)}, note_id=f"{game.id}/begun")
    device.results.delete(game)
    assert not device.results.begin_daily(DICE, day, "another")


def test_long_games_keep_their_moves_here_and_through_an_export(monkeypatch):
    monkeypatch.setattr("games.progress.entries.MOST_MOVES_IN_A_PAGE", 1000)
    device, setup = Device(), Setup((Player("Ana"),))
    for number in range(20):
        device.dice_games.open(Record("cinco-dados", str(number), 1, setup, POOR_GAME))
        device.dice_games.unfinished()
    for each in (device, Device().take(device)):
        records = map(each.results.log.record_of, each.dice.games)
        assert [record.moves for record in records] == [POOR_GAME] * 20


def test_a_deleted_game_takes_its_score_review_and_trophies_and_stays_deleted():
    device = Device()
    device.dice_games.open(perfect_game())
    device.dice_games.unfinished()
    device.review_dice()
    backup = device.export()
    assert "mastered" in device.dice.trophies
    device.results.delete(*device.dice.games)
    assert (
        device.take(backup).report()
        == Device().take(backup).take(device).report()
        == Device().report()
    )


def test_an_online_game_counts_for_this_devices_seat_alone_and_sets_no_record():
    device = Device()
    device.finish_dice({"Stranger": 400, "Ana": 300}, **{SEAT: "1"})
    assert (games_by_name(device), device.dice.top_ten, device.dice.trophies) == (
        {"Ana": 1},
        [],
        {},
    )
    device.finish_battle(opponent="hard", **{SEAT: "0"})
    assert (len(device.battle.games), device.battle.tallies) == (1, {})


def test_an_entry_that_makes_no_sense_spoils_no_other():
    device = Device()
    device.finish_dice({"Ana": 99_999})
    device.finish_battle(**{SEAT: "7"})
    device.earn_stars("nowhere", "0")
    device.finish_dice({"Ana": 100})
    assert games_by_name(device.copy()) == {"Ana": 1}
    assert (device.copy().battle.games, device.copy().handlords.conquered.total) == ([], 0)


def test_an_option_that_no_format_knows_of_is_kept_with_the_version_of_the_rules():
    device, setup = Device(), Setup((Player("Ana"),), {"weather": "rain"})
    device.dice_games.open(Record("cinco-dados", "g", 1, setup, POOR_GAME[:-1], rules=0))
    device = device.copy()
    device.dice_games.open(device.dice_games.unfinished()).send(0, FillBox(Box.CHANCE))
    (game,) = device.copy().dice.games
    assert (game.setup, game.rules) == (setup, 0)


def test_a_game_under_newer_rules_waits_untouched():
    device = Device()
    record = Record("rps-battle", "g", 1, Choice().setup(0), ("0 teleport",), rules=99)
    device.store.update(device.battles.document, lambda _: Unfinished((record,)))
    device = device.copy()
    assert (device.battles.unfinished(), device.battles.find("g")) == (None, record)


class Browser(MemoryBackend):
    room = 10**9

    def has_space(self, characters):
        return sum(map(len, self.documents.values())) + characters <= self.room


def test_when_room_runs_short_the_oldest_moves_go_and_every_result_stays(monkeypatch):
    monkeypatch.setattr("games.progress.entries.SPARE_SPACE", 4000)
    device = Device(backend=Browser())
    for number in range(3 * PAGE_SIZE):
        device.dice_games.open(
            Record("cinco-dados", str(number), 1, Setup((Player("Ana"),)), POOR_GAME)
        )
        device.dice_games.unfinished()
    log, before = device.results.log, device.report()
    assert not log.is_short_of_space
    device.backend.room = sum(map(len, device.backend.documents.values())) + 3000
    assert log.is_short_of_space
    finish(log.freeing_space())
    has_moves = [bool(log.record_of(game)) for game in device.dice.games]
    assert has_moves == [False] * PAGE_SIZE + [True] * 2 * PAGE_SIZE
    assert (device.copy().report(), log.is_short_of_space) == (before, False)


def test_stats_needs_no_pyxel(tmp_path):
    Device.at(tmp_path).finish_dice({"José": 260})
    program = "import sys; sys.modules['pyxel'] = None; from games import cli; cli.main()"

    def stats(*flags):
        command = [sys.executable, "-c", program, "stats", *flags]
        return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")

    report = json.loads(stats("--json"))
    assert report["cinco-dados"]["players"] == {"José": {"games": 1, "points": 260, "best": 260}}
    assert (report["handlords"]["stars"], report["handlords"]["arenas"], report["streak"]) == (
        0,
        0,
        0,
    )
    assert "José" in stats()
