import random

import pytest

from games.cinco_dados import progress as dice
from games.cinco_dados.contract import GAME as DICE
from games.cinco_dados.contract import next_intent
from games.cinco_dados.saves import HIGH_SCORES, HighScore, HighScores
from games.core.players import Player, Strength
from games.core.record import Record, Result, Setup
from games.core.thinking import finish
from games.handlords import progress as handlords
from games.handlords.campaign import RECORDS, Progress, Score
from games.handlords.conquest.progress import CONQUERED, Conquered
from games.handlords.conquest.stage import stages
from games.handlords.opponents import Difficulty
from games.progress import history
from games.progress.trophies import CABINET, Awards
from games.rps_battle import progress as battle
from games.rps_battle.contract import setup_for
from games.rps_battle.notebook import NOTEBOOK, Notebook
from games.rps_battle.saves import HELPED, SAVES, Saves, Tally
from games.storage.backends import Memory
from games.storage.store import Store

FEATS = {"handlords": handlords.FEATS, "cinco-dados": dice.FEATS, "rps-battle": battle.FEATS}


def awarded(game, saved=None, record=None, result=None):
    store = Store(Memory(), pytest.fail)
    if saved:
        store.update(saved[0], lambda _: saved[1])
    if record:
        history.remember(store, record, result)
    names = {trophy.name for trophy in finish(Awards(store, game, FEATS[game]).look())}
    assert set(store.load(CABINET).won) == {f"{game}-{name}" for name in names}
    assert finish(Awards(store, game, FEATS[game]).look()) == []
    return names


@pytest.mark.parametrize(
    ("game", "saved", "names"),
    [
        ("handlords", (RECORDS, Progress(level_reached=5)), ""),
        ("handlords", (RECORDS, Progress(fastest_win={Difficulty.EASY: Score()})), "beaten"),
        (
            "handlords",
            (RECORDS, Progress(fastest_win={Difficulty.HARD: Score()})),
            "beaten lightning",
        ),
        ("handlords", (CONQUERED, Conquered(dict.fromkeys(stages(), (0,)))), "first-boss mastered"),
        (
            "handlords",
            (CONQUERED, Conquered(dict.fromkeys(stages(), (0, 1, 2)))),
            "first-boss mastered every-star",
        ),
        (
            "cinco-dados",
            (HIGH_SCORES, HighScores((HighScore("A", 400, "2027-01-01"),))),
            "beaten great",
        ),
        ("cinco-dados", (HIGH_SCORES, HighScores((HighScore("A", 400, "2027-01-01", True),))), ""),
        ("rps-battle", (SAVES, Saves(tallies={"rpsls easy": Tally(9)})), ""),
        ("rps-battle", (SAVES, Saves(tallies={"rpsls hard": Tally(1)})), "beaten oracle"),
        ("rps-battle", (SAVES, Saves(tallies={"rpsls hard": Tally(1, 0, 0, 1, 1)})), ""),
        ("rps-battle", (NOTEBOOK, Notebook(solved=tuple(range(1, 49)))), "puzzles"),
    ],
)
def test_what_saves_prove(game, saved, names):
    assert awarded(game, saved) == set(names.split())


@pytest.mark.parametrize(
    ("options", "scores", "names"),
    [
        ({"difficulty": "normal"}, (3, 0, 0, 0), "sweep last-hand"),
        ({"difficulty": "hard"}, (3, 1), ""),
        ({"difficulty": "easy", "map": "…"}, (3, 0, 0, 0), "architect"),
    ],
)
def test_what_a_skirmish_proves(options, scores, names):
    players = (Player(), *[Player(computer="albert")] * (len(scores) - 1))
    record = Record("handlords", "a", 0, Setup(players, {"kind": "skirmish", **options}))
    assert awarded("handlords", None, record, Result((0,), scores)) == set(names.split())


def test_a_perfect_game_of_dice_is_mastery_unless_it_had_a_hint():
    record, rng = Record("cinco-dados", "a", 0, Setup((Player("Ana"),))), random.Random(1)
    state = DICE.replay(record)
    while not state.game.over:
        record = record.plus(DICE.rules.move_for(state, 0, next_intent(state, Strength.HARD), rng))
        state, _ = DICE.rules.apply(state, record.moves[-1])
    assert "mastered" in awarded("cinco-dados", None, record, Result((0,)))
    assert "mastered" not in awarded("cinco-dados", None, record.plus("hint 0"), Result((0,)))


def test_what_a_lucky_game_of_dice_proves():
    boxes = "five_kind sixes ones twos threes fours fives three_kind four_kind full_house chance"
    rolls = [
        "66666",
        "66666",
        "11234",
        "22134",
        "33124",
        "44123",
        "55123",
        "66612",
        "66661",
        "66655",
        "12346",
    ]
    moves = [each for pair in zip(rolls, boxes.split(), strict=True) for each in pair]
    moves += ["12346", "small_straight", "12345", "large_straight"]
    record = Record("cinco-dados", "a", 0, Setup((Player("Ana"),)), tuple(moves))
    assert awarded("cinco-dados", None, record, Result((0,))) >= {
        "five-alike",
        "twice",
        "no-zero",
        "served",
    }


def test_a_raid_counts_only_without_help_and_a_damaged_record_proves_nothing():
    setup = setup_for("classic", 0, (Player(), Player(computer="easy")))
    moves = ("0 arrange RRRRPPPPSSSSKO", "1 arrange RRRRPPKPPSSSSO", "0 step 28 21", "1 step 13 20")
    moves += ("0 step 21 14", "1 step 20 13", "0 step 14 7")

    def of(setup, moves):
        return awarded("rps-battle", None, Record("rps-battle", "a", 0, setup, moves), Result((0,)))

    assert of(setup, moves) == {"raid", "untouched"}
    assert of(setup.having(HELPED, "yes"), moves) == of(setup, moves[1:]) == set()
