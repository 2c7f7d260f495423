"""What a table tells the player: its first lesson, its boss, what a box would do, and its pay."""

import math

from games.cinco_dados.high_stakes.bosses import NOBODY
from games.cinco_dados.high_stakes.run import Run
from games.cinco_dados.high_stakes.table import Filled
from games.cinco_dados.rules import Box
from games.cinco_dados.screens import look as dice_look
from games.cinco_dados.screens.high_stakes import look
from games.cinco_dados.screens.high_stakes.playing import Playing
from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import _, ngettext


def introduce(playing: Playing) -> None:
    run, console = playing.run, playing.console
    if run.turn or run.throw:
        return
    if run.boss is not NOBODY:
        title, message = _(run.boss.name), _(run.boss.sentence)
        console.audio.effect("query")
    elif playing.is_first_run and run.table == 0:
        title = _("Score {target}", target=run.target)
        message = _(
            "You have four turns. Each one that you do not need pays a coin. Filled boxes stay "
            "filled until you beat the boss at table 3."
        )
    else:
        return
    console.push(
        dialogs.Dialog(console, title, message, [Button("ok", _("OK"), dialogs.do_nothing)])
    )


def pay_out(playing: Playing, filled: Filled | None) -> None:
    """`filled` is None if the table was won before a reload."""

    def open_shop() -> None:
        playing.send("shop")
        playing.go_on()

    lines = [f"{look.figure(playing.run.score)} / {playing.run.target}"]
    if filled and filled.pay:
        labels = (_("The table"), _("Turns left"), _("Interest"), _("Upper bonus"))
        amounts = zip(labels, (*filled.pay, filled.bonus), strict=True)
        lines += [f"{label}: +{amount}" for label, amount in amounts if amount]
    lines.append(_("Coins: {count}", count=playing.run.coins))
    title = _("Table won!") if playing.run.boss is NOBODY else _("Boss beaten!")
    playing.console.audio.effect("bonus")
    shop = Button("shop", _("To the shop"), open_shop, final=True)
    playing.console.push(dialogs.Dialog(playing.console, title, "\n".join(lines), [shop]))


def before_a_roll(run: Run, last: Filled | None) -> str:
    if last and last.bonus:
        return _("The upper bonus pays {count} coins!", count=last.bonus)
    needed = max(run.target - run.score, 0)
    return ngettext(
        "Your last turn must score {needed}.",
        "{needed} more to score, in {count} turns.",
        run.turns_left,
        needed=needed,
    )


def about_a_box(run: Run, box: Box, score: int) -> str:
    name, left = dice_look.label(box), run.target - run.score - score
    if not score and run.boss.least_share:
        least = math.ceil(run.boss.least_share * run.target)
        return _("Here a turn under {least} counts nothing.", least=least)
    if left <= 0:
        return _("{box} scores {score}, and wins the table!", box=name, score=score)
    if run.turns_left == 1:
        return _(
            "{box} scores {score}: {left} short, which ends the run.",
            box=name,
            score=score,
            left=left,
        )
    return _("{box} scores {score}, which leaves {left}.", box=name, score=score, left=left)
