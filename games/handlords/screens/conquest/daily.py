"""The day's stage, as it is played."""

from datetime import date
from functools import partial

from games.console.widgets import dialogs
from games.console.widgets.menu import Button
from games.core.language import N_, _
from games.handlords import sessions
from games.handlords.conquest.daily import stage_for
from games.handlords.conquest.stars import STARS_A_STAGE
from games.handlords.progress import PROGRESS
from games.handlords.screens.conquest.briefing import Briefing
from games.handlords.screens.conquest.fight import StageFight
from games.play.listing import Challenge, Services


class DailyFight(StageFight):
    def __init__(self, services: Services, session: sessions.StageSession, counts: bool) -> None:
        super().__init__(services, session)
        self.day, self.counts = date.fromisoformat(session.record.setup.options["day"]), counts

    @property
    def way_out(self) -> str:
        return _("Daily challenges")

    def asking_first(self, button: Button) -> Button:
        warning = _("This try will be spent.")
        yes = button._replace(label=_("Give up"))
        ask = partial(dialogs.ask, self.console, _("Give up?"), warning, yes, _("Play on"))
        return button._replace(act=ask) if self.counts else button

    def another(self) -> StageFight:
        return _begin(self.services, self.day)

    def result_buttons(self) -> list[Button]:
        retry = self.retry_button()._replace(about=_("Only the first try counts."))
        return [self.way_out_button(), retry] if self.counts else [retry, self.way_out_button()]

    def praise(self) -> str:
        return (
            _("That is your result for the day.")
            if self.counts
            else _("Only the first try counts.")
        )


def _begin(services: Services, day: date) -> DailyFight:
    return DailyFight(services, *sessions.begin_daily(services.results, services.rng, day))


def _open(services: Services, day: date) -> None:
    remark = _("This is your one try that counts today.")
    if day in services.results.totals(PROGRESS).daily.tries:
        remark = _("This is practice: you have had today's try.")
    fight = partial(_begin, services, day)
    services.console.push(Briefing(services.console, stage_for(day), (), fight, remark))


CHALLENGE = Challenge(
    N_("One stage, and one try that counts."),
    _open,
    lambda score: _("{count}/{most} stars", count=score, most=STARS_A_STAGE),
)
