from games.rps_battle.ai import clues, evaluation, learned, set_ups
from tools.training.__main__ import beginner, improved
from tools.training.practice import practise


def test_a_little_practice_teaches_that_an_enemy_near_the_king_is_bad_and_repeats_exactly():
    def train():
        lessons = [practise(beginner(), 10, "test", number) for number in range(18)]
        return improved(beginner(), lessons, lessons)

    knowledge = train()
    assert knowledge.evaluation["clearday"]["theirs by our King, near"] < 0
    assert knowledge == train()


def test_every_shipped_weight_has_a_feature():
    parts = zip(
        learned.shipped(), (evaluation.FEATURES, clues.CLUES, set_ups.FEATURES), strict=False
    )
    for part, names in parts:
        assert part
        assert all(set(weights) <= set(names) for weights in part.values())
