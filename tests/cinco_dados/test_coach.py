import json
import os
import random
import shlex
import subprocess
import sys
from functools import cache
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games import cli
from games.cinco_dados import coach, computer, review, solver, table
from games.cinco_dados.game import Game
from games.cinco_dados.rules import Box, Card
from games.core.players import Strength
from games.core.thinking import finish
from tools.art import ROOT


def test_the_shipped_table_is_the_solvers():
    exact = solver.solve()
    assert exact.size == 536_448
    assert round(exact[solver.locate(Card())], 4) == 254.5877
    assert np.abs(table.shipped() - exact).max() < 0.004
    assert np.abs(finish(table.unpacking(table.packed(exact))) - exact).max() < 0.004
    assert table.PATH.stat().st_size < 700_000


def test_known_best_plays():
    best = coach.advise(Card(), (1, 1, 6, 6, 6), 2)[0]
    assert (best.choice, round(best.expected_final, 1)) == ((6, 6, 6), 265.1)
    assert coach.advise(Card(), (1, 1, 3, 4, 6), 1)[0].choice == (3, 4)


@settings(max_examples=15)
@given(st.integers(), st.integers(0, 12))
def test_advice_agrees_with_a_plain_search_of_the_rules(seed, turns):
    rng, card = random.Random(seed), Card()
    for _ in range(turns):
        dice = (rng.randint(1, 6),) * 5 if rng.random() < 0.6 else Game.new(1).throw(rng).dice
        choices = card.choices(dice)
        card = card.written(
            Box.FIVE_KIND if Box.FIVE_KIND in choices else rng.choice(choices), dice
        )

    @cache
    def holding(dice, rolls):
        values = [coach.expected_final(card.written(box, dice)) for box in card.choices(dice)]
        keeps = [keep for size in range(5) for keep in combinations(dice, size)] if rolls else []
        return max(values + [keeping(keep, rolls) for keep in keeps])

    @cache
    def keeping(keep, rolls):
        throws = list(product(range(1, 7), repeat=5 - len(keep)))
        return sum(holding(tuple(sorted(keep + new)), rolls - 1) for new in throws) / len(throws)

    assert coach.expected_final(card) == pytest.approx(keeping((), 3), abs=0.008)
    for advice in coach.advise(card, Game.new(1).throw(rng).dice, 2):
        if not isinstance(advice.choice, Box):
            assert advice.expected_final == pytest.approx(keeping(advice.choice, 2), abs=0.001)


@pytest.mark.parametrize("strength", Strength)
@settings(max_examples=10)
@given(seed=st.integers())
def test_computers_finish_and_their_review_adds_up(strength, seed):
    rng, game, moves, luck = random.Random(seed), Game.new(1), [], 0
    while not game.over:
        move = choice = computer.choose(game, strength)
        if not isinstance(choice, Box):
            move = game.throw(rng, coach.places_of(choice, game.dice))
            options = coach.advise(game.card, game.dice, game.rolls_left) if game.dice else []
            hoped = {each.choice: each.expected_final for each in options}
            luck -= hoped.get(choice, coach.expected_final(game.card))
            luck += coach.advise(game.card, move.dice, game.rolls_left - 1)[0].expected_final
        game = game.after(move)
        moves.append(move)
    result = review.review(1, moves, 0)
    assert (result.par, result.par + result.luck + result.decisions) == (2546, 10 * game.card.total)
    assert result.luck / 10 == pytest.approx(luck, abs=0.1)
    costs = [mistake.cost for mistake in result.costliest]
    assert costs == sorted(costs, reverse=True)[:3]
    assert (result.decisions == 0) == (not costs) == (strength is Strength.HARD)


@pytest.mark.parametrize("dice", ["1,2,4,6,6", "12466", "6 4 2 6 1"])
def test_advise_prints_json_best_first(dice, capsys):
    cli.main(["advise", dice, "--rolls-left", "2", "--card", "Ones=3, FIVE_KIND=50", "--json"])
    moves = json.loads(capsys.readouterr().out)
    values = [move.pop("expected_final") for move in moves]
    assert values == sorted(values, reverse=True)
    assert moves[0] == {"keep": [6, 6]}
    assert {"score": "chance"} in moves
    assert len(moves) == 11 + 23  # The open boxes, and the distinct keeps of up to four dice.


def test_advise_counts_extra_bonuses_and_never_loads_pyxel():
    script = "import sys; from games import cli; cli.main(); assert 'pyxel' not in sys.modules"

    def best(extra):
        arguments = (
            f"advise 12345 --rolls-left 0 --card five_kind=50,twos=10 --extra-bonuses {extra}"
        )
        output = subprocess.check_output(
            [sys.executable, "-c", script, *arguments.split()], cwd=ROOT
        )
        line = output.decode().splitlines()[1]
        assert line.startswith("score 40 in large_straight")
        return float(line.split()[-2])

    assert best(1) - best(0) == pytest.approx(100)


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("12467", "not '7'"),
        ("1246", "five dice"),
        ("12466 --rolls-left 3", "--rolls-left"),
        ("12466 --card twos=3", "twos cannot hold 3"),
        ("12466 --card chance=0", "chance cannot hold 0"),
        ("12466 --card sevens=7", "no box 'sevens'"),
        ("12466 --card ones", "ones needs a whole number"),
        ("12466 --card ones=1,ONES=2", "twice"),
        ("12466 --extra-bonuses 1", "need five_kind=50"),
        ("12466 --extra-bonuses -1", "negative"),
        ("12466 --card five_kind=50,ones=3 --extra-bonuses 1", "too many"),
        ("12466 --card chance=9," + ",".join(f"{box.key}=0" for box in list(Box)[:-1]), "full"),
    ],
)
def test_advise_names_the_fault(arguments, fault, capsys):
    with pytest.raises(SystemExit, match=r"^2$"):
        cli.main(["advise", "--rolls-left", "1", *arguments.split()])
    assert fault in capsys.readouterr().err


@pytest.mark.parametrize(
    "typed",
    [
        "[1,2,4,6,6] --card 'ones=3;twos=6;full house=25;cinco_dados=50;3 of a kind=18'",
        "[1, 2, 4, 6, 6] --card ones=3, twos=6, Full house = 25 Cinco Dados=50 three_kind=18",
        "--card aces=3,twos=6 --card full-house:25,five_kind=50,three_kind=18 1 2 4 6 6",
        """12466 --card '{"ones": 3, "twos": 6, "full_house": 25, "5 kind": 50, "3 kind": 18}'""",
    ],
)
def test_advise_takes_a_position_however_it_is_typed(typed, capsys):
    plain = "12466 --card ones=3,twos=6,full_house=25,five_kind=50,three_kind=18"
    for arguments in (plain, typed):
        cli.main(["advise", "--rolls-left", "1", "--json", *shlex.split(arguments)])
    expected, got = capsys.readouterr().out.splitlines()
    assert got == expected


def test_advise_into_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "games", "advise", "12466", "--rolls-left", "2"]
    done = subprocess.run(command, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""
