"""A room between games: its link, who is in it, and what its owner has chosen to play."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from games.console.console import Console
from games.console.drawing import paint, sprites, text
from games.console.drawing.colors import MIST, PALE, SALMON, SILVER, WHITE, YELLOW
from games.console.drawing.geometry import FPS, REST, STAGE, Rect
from games.console.input.presses import Instruction, Press
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Control, Menu, Option, arrows_or, stepped
from games.core.language import N_, _
from games.core.players import Player, Strength
from games.online import address
from games.online.client.client import Client
from games.online.protocol import AskQr, Person, Presence, Rematch, RoomSettings, RoomState, Start
from games.online.screens import share
from games.online.screens.games import GameScreens, backdrop
from games.online.screens.people import PeoplePage

INVITATION, _GAP, _RIGHT = STAGE.inset(4, 3).columns(share.QR_SIDE + 12, 3, REST)
CODE, QR, _BELOW_QR, COPY = INVITATION.inset(6, 5).rows(25, share.QR_SIDE, 2, 17)
PEOPLE, _ABOVE_CHOICES, CHOICES, BUTTONS, _BELOW = _RIGHT.rows(62, 1, REST, 17, 5)
LINK, NAMES = PEOPLE.inset(5, 4).rows(20, REST)
ROW_HEIGHT = 15
ABOUT = Rect(PEOPLE.x + 8, 116, PEOPLE.w - 16, 28)
ASK_AGAIN_FRAMES = 3 * FPS
LEVELS = {Strength.EASY: N_("Easy"), Strength.NORMAL: N_("Normal"), Strength.HARD: N_("Hard")}


class RoomScreen(MenuScreen):
    tune = "shelf"

    def __init__(
        self,
        console: Console,
        client: Client,
        room: RoomState,
        games: Mapping[str, GameScreens],
        ask_for_name: Callable[[], None],
        watch: Callable[[], None],
    ) -> None:
        super().__init__(console, Menu(console))
        self.client, self.room, self.games, self._ask_for_name = client, room, games, ask_for_name
        self._watch = watch
        self.link = address.room_link(client.server_link, room.code or "")
        self._lay_out()
        self.menu.selected = "start" if self.is_owner else "name"

    @property
    def is_owner(self) -> bool:
        """Whether this player may choose and start a game now. Nobody may during a game."""
        return self.room.you == self.room.owner and not self.room.playing

    @property
    def settings(self) -> RoomSettings:
        return (self.client.room or self.room).settings

    @property
    def screens(self) -> GameScreens:
        return self.games[self.settings.game]

    @property
    def _seats(self) -> range:
        return self.screens.game.seats_for(self.settings.options)

    @property
    def _seated(self) -> list[Person]:
        """The people who would play if the game started now."""
        here = [
            each for each in self.room.people if each.presence is Presence.HERE and not each.watches
        ]
        return here[: self._seats[-1]]

    @property
    def _free_seats(self) -> int:
        return self._seats[-1] - max(len(self._seated), 1)

    @property
    def _computers(self) -> int:
        return min(self.settings.computers, self._free_seats)

    @property
    def _has_players(self) -> bool:
        return len(self._seated) + self._computers >= self._seats[0]

    @property
    def _is_alone(self) -> bool:
        return len(self.room.people) == 1

    def is_final(self, press: Press) -> bool:
        return (press.leaves and self._is_alone) or super().is_final(press)

    def _rematch_asked_by(self) -> str | None:
        """Return the name of someone who is waiting for this player to agree to a rematch."""
        match = self.room.match
        if match is None or match.players[match.seat or 0].wants_rematch:
            return None
        session = self.client.session
        players = zip(session.players, match.players, strict=True) if session else ()
        return next((player.name for player, state in players if state.wants_rematch), None)

    def _lay_out(self) -> None:
        choices = self._choices()
        buttons = [
            Button("name", _("Name"), self._ask_for_name, _("What the others see.")),
            Button("people", _("People"), self._show_people),
            Button("leave", _("Leave"), self.leave, final=self._is_alone),
        ]
        if self.is_owner:
            buttons.insert(
                0, Button("start", _("Start"), self._start, final=True, usable=self._has_players)
            )
        elif self.room.playing and self.client.watched:
            buttons.insert(0, Button("watch", _("Watch"), self._watch))
        elif self._rematch_asked_by():
            buttons.insert(
                0,
                Button(
                    "rematch", _("Rematch"), partial(self.client.request, Rematch()), final=True
                ),
            )
        self.choices = Menu(self.console, choices, _rows(len(choices)))
        self.choices.selected = ""
        owned = self.choices if self.is_owner else Menu(self.console)
        self.menu.replace_controls(
            [*owned.controls, *buttons, share.copy_button(self.console, self.link)],
            [*owned.areas, *_fitted(buttons), COPY],
        )

    def _show_people(self) -> None:
        self.console.push(PeoplePage(self.console, self.client, self.room))

    def _choices(self) -> list[Control]:
        screens, settings = self.screens, self.settings
        choices: list[Control] = [Option("game", _("Game"), lambda: screens.title, self._step_game)]
        for key in screens.game.options:
            value = partial(screens.value_label, key, settings.options[key])
            step = partial(self._step_option, key)
            choices.append(Option(key, screens.option_label(key), value, step))
        if self._free_seats:
            count = partial(str, self._computers or _("None"))
            choices.append(Option("computers", _("Computers"), count, self._step_computers))
        if self._computers:
            level = partial(_, LEVELS[settings.level])
            choices.append(Option("level", _("Difficulty"), level, self._step_level))
        return choices

    def _choose(self, **changes: Any) -> None:
        self.client.choose(replace(self.settings, **changes))

    def _step_game(self, steps: int) -> None:
        offered = list(dict.fromkeys([*self.client.offered, self.settings.game]))
        game = self.games[stepped(offered, self.settings.game, steps)].game
        computers = min(self.settings.computers, game.seats[-1] - 1)
        self._choose(game=game.key, options=game.completed({}), computers=computers)

    def _step_option(self, key: str, steps: int) -> None:
        options = self.settings.options
        if key in options:  # Two presses in one frame may have changed the game first.
            values = list(dict.fromkeys([*self.screens.values(key), options[key]]))
            value = stepped(values, options[key], steps)
            self._choose(options={**options, key: value})

    def _step_computers(self, steps: int) -> None:
        self._choose(computers=stepped(range(self._free_seats + 1), self._computers, steps))

    def _step_level(self, steps: int) -> None:
        self._choose(level=stepped(list(Strength), self.settings.level, steps))

    def _start(self) -> None:
        if not self._has_players:
            self.console.complain(_("Wait for a friend, or add a computer"))
        elif not self.client.request_once(Start()):
            self.console.complain(_("Not connected"))

    def leave(self) -> None:
        if self._is_alone:
            self._leave_now()
        else:
            yes = Button("leave", _("Leave"), self._leave_now)
            dialogs.ask(self.console, _("Leave?"), _("The others keep the room."), yes, _("Stay"))

    def _leave_now(self) -> None:
        self.client.leave()
        self.console.pop()

    def update_background(self) -> None:
        room = self.client.room
        if room is None or self.client.trouble or room.code != self.room.code:
            self.console.close(self)
            return
        if len(room.people) != len(self.room.people):
            self.console.audio.effect(
                "hint" if len(room.people) > len(self.room.people) else "back"
            )
        self.room = room

    def update(self) -> None:
        if self.client.qr is None and self.age % ASK_AGAIN_FRAMES == 0:
            self.client.request(AskQr(self.link))
        super().update()
        self._lay_out()

    def draw(self) -> None:
        backdrop(self.console)
        paint.panel(INVITATION)
        text.heading(" ".join(self.room.code or ""), CODE)
        if self.client.qr and self.client.qr.rows:
            share.draw_qr(self.client.qr.rows, QR)
        else:
            share.draw_no_qr(_("This server makes no QR codes.") if self.client.qr else "…", QR)
        paint.panel(PEOPLE)
        self._draw_link()
        self._draw_people()
        text.paragraph(self.screens.about, ABOUT, PALE, centered=True)
        if not self.is_owner:
            self._draw_owners_choices()
        self.menu.draw()

    def _draw_link(self) -> None:
        caption, line = LINK.rows(9, REST)
        if address.is_loopback(self.link):
            text.left(_("This link works on this machine only"), caption, SALMON)
        else:
            text.left(_("Friends scan the code, or open"), caption, MIST)
        text.left(text.shortened(self.link.removeprefix("http://"), line.w), line, YELLOW)

    def _draw_people(self) -> None:
        places = [row for half in NAMES.columns(REST, REST) for row in half.rows(REST, REST, REST)]
        seated, room = self._seated, self.room
        listed = [each for each in room.people if not each.watches]
        rows = [
            (each.name, seated.index(each) if each in seated else None, "hand-paper")
            for each in listed
        ]
        game, level = self.screens.game, self.settings.level
        computers = [game.computer(number, level) for number in range(self._computers)]
        rows += [(each.name, at, "face-calm") for at, each in enumerate(computers, len(seated))]
        ramps = self.screens.ramps([*[Player()] * len(seated), *computers])
        for at, ((name, seat, sprite), place) in enumerate(zip(rows, places, strict=False)):
            ramp = SILVER if seat is None or self.room.playing else ramps[seat]
            person = listed[at] if at < len(listed) else None
            picture, line = place.columns(10, REST)
            sprites.draw_centered(sprite, picture.moved(-1, 0).center, ramp)
            text.left(name, line, WHITE if person is room.people[room.you] else ramp.light)
            if person is room.people[room.owner]:
                text.left("★", line.columns(text.width(name) + 3, REST)[1], YELLOW)

    def _draw_owners_choices(self) -> None:
        paint.panel(CHOICES.first_row(CHOICES.h - 3))
        for choice, row in self.choices:
            if isinstance(choice, Option):
                text.left(choice.label, row.inset(7, 0).moved(0, 1), MIST)
                text.right(choice.value(), row.inset(7, 0).moved(0, 1), YELLOW)

    def _news(self) -> str:
        room = self.room
        if not self.client.connected:
            return _("Connection lost. Reconnecting…")
        if room.playing:
            if room.people[room.you].watches:
                return _("A game is under way.")
            return _("A game is under way. You can play in the next.")
        if self.client.is_asking:
            return _("Starting…")
        if keen := self._rematch_asked_by():
            return _("{name} wants a rematch!", name=keen)
        if away := next((each for each in room.people if each.presence is Presence.AWAY), None):
            return _("{name} has lost connection.", name=away.name)
        if room.you != room.owner and self.client.may_take_over:
            return _("The owner is idle. Under People, you can run the room.")
        you, watchers = room.people[room.you], sum(each.watches for each in room.people)
        if you.watches:
            return _("You only watch. Watchers: {count}", count=watchers)
        if you not in self._seated or (
            self.is_owner and len(room.people) - watchers > len(self._seated)
        ):
            return _("Those in grey sit this game out, and play the next.")
        if not self.is_owner:
            return _("{name} will start the game.", name=room.people[room.owner].name)
        return _("Start when everyone is here.")

    def instruction(self) -> Instruction:
        how = arrows_or(_("Tap a button"))
        if isinstance(self.menu.control(self.menu.selected), Option):
            how = self.menu.instruction()
        return how.with_line_above(self._news())


def _fitted(buttons: Sequence[Button]) -> list[Rect]:
    """Return a row of places, in which each label has the same margin."""
    widths = [text.width(button.label) for button in buttons]
    margin = (BUTTONS.w - sum(widths)) // len(widths)
    return BUTTONS.columns(*(width + margin for width in widths))


def _rows(count: int) -> list[Rect]:
    return CHOICES.first_row(min(ROW_HEIGHT, CHOICES.h // count - 1)).stacked(count, gap=1)
