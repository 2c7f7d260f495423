"""Asks, once, whose device this is."""

from collections.abc import Callable

from games.console.widgets.keyboard import AskName
from games.core.language import _
from games.play.listing import Services


def with_owner(services: Services, then: Callable[[str], None], offered: str = "") -> None:
    """Call `then` with the owner's name, which is asked for if there is none yet."""

    def keep(name: str) -> None:
        services.results.owner = name
        then(services.results.name_now(name))

    if owner := services.results.owner:
        then(owner)
    else:
        reason = _("This device's daily challenges and online games will be yours.")
        services.console.push(
            AskName(services.console, _("Your name"), offered, _("Guest"), keep, reason)
        )
