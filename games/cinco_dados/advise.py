"""`mano-a-mano advise`: the coach, for people playing with real dice."""

import json
import re

from games.cinco_dados import coach
from games.cinco_dados.rules import BOXES, FACES, LOWER, ROLLS, UPPER, Box, Card, Dice, points

# Besides its key, a box goes by what the card prints and by what people call it.
_OTHER_NAMES = {
    Box.ONES: ("aces", "1s"),
    Box.TWOS: ("2s",),
    Box.THREES: ("3s",),
    Box.FOURS: ("4s",),
    Box.FIVES: ("5s",),
    Box.SIXES: ("6s",),
    Box.THREE_KIND: ("3 of a kind", "three of a kind", "3 kind"),
    Box.FOUR_KIND: ("4 of a kind", "four of a kind", "4 kind"),
    Box.SMALL_STRAIGHT: ("sm. straight",),
    Box.LARGE_STRAIGHT: ("lg. straight",),
    Box.FIVE_KIND: ("cinco dados", "5 of a kind", "five of a kind", "5 kind"),
}
# A name, which may hold spaces, then whatever is given for it.
_ENTRY = re.compile(r"([^=:,;\s][^=:,;]*|(?=[=:]))[=:]?\s*([^,;\s]*)")
_BRACKETS_AND_QUOTES = re.compile(r"""[][(){}"']""")


def _box_named(name: str) -> Box:
    def plain(words: str) -> str:
        return re.sub(r"[\s_.-]", "", words.lower())

    for box in Box:
        if plain(name) in map(plain, (box.key, *_OTHER_NAMES.get(box, ()))):
            return box
    raise ValueError(f"there is no box {name.strip()!r}; the boxes are {', '.join(BOXES)}")


def parse_dice(text: str) -> Dice:
    marks = re.sub(r"[\s,;-]", "", _BRACKETS_AND_QUOTES.sub("", text))
    for mark in marks:
        if mark not in "123456":
            raise ValueError(f"a die shows 1 to 6, not {mark!r}")
    if len(marks) != 5:
        raise ValueError(f"a roll has five dice, and {text!r} has {len(marks)}")
    return tuple(map(int, marks))


def parse_card(text: str, extra_bonuses: int) -> Card:
    boxes: list[int | None] = [None] * len(Box)
    for name, number in _ENTRY.findall(_BRACKETS_AND_QUOTES.sub("", text)):
        box = _box_named(name)
        if boxes[box] is not None:
            raise ValueError(f"{box.key} is given twice")
        if not re.fullmatch(r"-?[0-9]{1,9}", number):
            raise ValueError(f"{box.key} needs a whole number, as in {box.key}=POINTS")
        if int(number) not in {points(box, roll) for roll in ROLLS}:
            raise ValueError(f"{box.key} cannot hold {number}")
        boxes[box] = int(number)
    card = Card(tuple(boxes), extra_bonuses)
    if not card.open_boxes:
        raise ValueError("the card is full, so there is no move to make")
    _check_extra_bonuses(card)
    return card


def _check_extra_bonuses(card: Card) -> None:
    if card.extra_bonuses < 0:
        raise ValueError("extra bonuses cannot be negative")
    if card.extra_bonuses and not card.boxes[Box.FIVE_KIND]:
        raise ValueError("extra bonuses need five_kind=50")
    # Each extra bonus came with a joker, so the card needs that many boxes that jokers could fill.
    faces_filled = [face for face in FACES if card.boxes[face - 1] is not None]
    lower_is_full = set(card.open_boxes).isdisjoint(LOWER)
    jokers = 0
    for box, face in zip(UPPER, FACES, strict=True):
        if card.boxes[box] == 5 * face or (card.boxes[box] == 0 and lower_is_full):
            jokers += 1
    for box in set(LOWER) - {Box.FIVE_KIND}:
        if card.boxes[box] in {points(box, (face,) * 5, joker=True) for face in faces_filled}:
            jokers += 1
    if card.extra_bonuses > jokers:
        raise ValueError(
            f"too many extra bonuses: at most {jokers} of the filled boxes can have held a joker"
        )


def report(card: Card, dice: Dice, rolls_left: int, *, as_json: bool) -> str:
    ranked = coach.advise(card, dice, rolls_left)
    if as_json:
        return json.dumps([_as_json(advice) for advice in ranked])
    lines = [f"{'Move':<28}{'Expected final':>14}{'Cost':>8}"]
    for advice in ranked:
        if isinstance(advice.choice, Box):
            scored = card.written(advice.choice, dice).boxes[advice.choice]
            move = f"score {scored} in {advice.choice.key}"
        else:
            move = f"keep {' '.join(map(str, advice.choice)) or 'nothing'}"
        cost = abs(ranked[0].expected_final - advice.expected_final)
        lines.append(f"{move:<28}{advice.expected_final:>14.2f}{cost:>8.2f}")
    return "\n".join(lines)


def _as_json(advice: coach.Advice) -> dict[str, object]:
    choice = advice.choice
    move = {"score": choice.key} if isinstance(choice, Box) else {"keep": choice}
    return {**move, "expected_final": round(advice.expected_final, 2)}
