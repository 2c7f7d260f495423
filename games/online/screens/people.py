"""Everyone in a room, and what can be done about them: by its owner, or about its owner."""

from functools import partial

from games.console.console import Console
from games.console.drawing import paint, scenery, sprites, text
from games.console.drawing.colors import DUSK, MIST, PLAYERS, SALMON, SILVER, WHITE, YELLOW
from games.console.drawing.geometry import REST, TITLE, centered
from games.console.input.presses import Instruction
from games.console.widgets import dialogs
from games.console.widgets.dialogs import MenuScreen
from games.console.widgets.menu import Button, Menu, arrows_or
from games.core.language import _
from games.online import protocol
from games.online.client.client import Client
from games.online.protocol import Person, Presence, Request, RoomState

PLATE = centered(26, 312, 124)
COLUMNS, ROWS = 3, 9
BUTTONS = centered(153, 312, 17)
MOST_SEATS_OFFERED = 2  # More would not fit in the dialog.


class PeoplePage(MenuScreen):
    def __init__(self, console: Console, client: Client, room: RoomState) -> None:
        super().__init__(console, Menu(console))
        self.client, self.room = client, room
        self._lay_out()
        self.menu.selected = "back"

    @property
    def _is_owner(self) -> bool:
        return self.room.you == self.room.owner

    def _request_button(self, key: str, label: str, request: Request, about: str) -> Button:
        return Button(key, label, partial(self.client.request, request), about)

    def _asking(self, button: Button, title: str) -> Button:
        ask = partial(
            dialogs.ask, self.console, title, button.about, button._replace(about=""), _("Cancel")
        )
        return button._replace(act=ask)

    def _lay_out(self) -> None:
        room = self.room
        people = [
            Button(f"person-{each.id}", "", partial(self._choose, each), self._about(each))
            for each in room.people
        ]
        rows = PLATE.inset(4, 3).rows(*[REST] * ROWS)
        places = [place for row in rows for place in row.columns(*[REST] * COLUMNS)]
        watches = room.people[room.you].watches
        about = _("From the next game. Good for a screen that everyone can see.")
        if room.cup and room.playing:
            about = _("After this Cup.")
        elif watches:
            about = _("From the next game.")
        label = _("Play") if watches else _("Only watch")
        buttons = [self._request_button("watch", label, protocol.Watch(not watches), about)]
        if self._is_owner and room.playing:
            stop = self._request_button(
                "stop",
                _("Stop the Cup") if room.cup else _("Stop the game"),
                protocol.Stop(),
                _("It ends for everyone, and nobody loses."),
            )
            buttons.append(self._asking(stop, _("Stop it?")))
        elif not self._is_owner and self.client.may_take_over:
            about = _("Its owner has done nothing for a while.")
            buttons.append(
                self._request_button("take-over", _("Run the room"), protocol.TakeOver(), about)
            )
        buttons.append(Button("back", _("Back"), self.leave))
        areas = [*places[: len(people)], *BUTTONS.cells(len(buttons), 100, gap=4)]
        self.menu.replace_controls([*people, *buttons], areas)

    def _about(self, person: Person) -> str:
        if person.presence is Presence.AWAY:
            return _("{name} has lost connection.", name=person.name)
        if person.watches:
            return _("{name} only watches.", name=person.name)
        return _("{name} plays.", name=person.name)

    def _choose(self, person: Person) -> None:
        if not self._is_owner:
            self.console.complain(_("Only the room's owner can do that"))
            return
        room, buttons = self.room, [Button("cancel", _("Cancel"), dialogs.do_nothing)]
        is_here = person.presence is Presence.HERE
        if is_here and not person.seated:
            away = [each for each in room.people if each.presence is Presence.AWAY]
            for lost in sorted(away, key=lambda each: not each.seated)[:MOST_SEATS_OFFERED]:
                about = _("For {name}, come back on another device.", name=lost.name)
                label = _("Give {name}'s place", name=lost.name)
                give = self._request_button(
                    f"give-{lost.id}", label, protocol.GiveSeat(lost.id, person.id), about
                )
                buttons.append(give._replace(final=True))
        if person is not room.people[room.you]:
            if is_here:
                about = _("They will choose and start the games.")
                hand = self._request_button(
                    "hand-over", _("Make the owner"), protocol.HandOver(person.id), about
                )
                buttons.append(hand._replace(final=True))
            about = _("{name} will have to leave the room.", name=person.name)
            remove = self._request_button("remove", _("Remove"), protocol.Remove(person.id), about)
            buttons.append(self._asking(remove, _("Remove?")))
        if len(buttons) == 1:
            self.console.complain(_("That is you"))
        else:
            self.console.push(dialogs.Dialog(self.console, person.name, "", buttons))

    def update_background(self) -> None:
        if self.client.room is None:
            self.console.close(self)
        else:
            self.room = self.client.room

    def update(self) -> None:
        super().update()
        self._lay_out()

    def draw(self) -> None:
        scenery.menu_backdrop(self.console.frame)
        text.heading(_("People"), TITLE)
        paint.panel(PLATE)
        controls = [control.id for control in self.menu.controls]
        for at, person in enumerate(self.room.people):
            if f"person-{person.id}" in controls:
                self._draw_person(at, person)
        self.menu.draw(only=[each for each in controls if not each.startswith("person-")])

    def _draw_person(self, at: int, person: Person) -> None:
        place = self.menu.area(f"person-{person.id}")
        if self.menu.selected == f"person-{person.id}":
            paint.rounded(place, YELLOW)
            paint.rounded(place.inset(1), DUSK)
        picture, line = place.inset(3, 0).columns(12, REST)
        sprite, ramp = ("face-calm", SILVER) if person.watches else ("hand-paper", PLAYERS[0])
        sprites.draw_centered(sprite, picture.moved(-1, 0).center, ramp)
        color = SALMON if person.presence is Presence.AWAY else MIST
        text.left(person.name, line, WHITE if at == self.room.you else color)
        if at == self.room.owner:
            text.left("★", line.columns(text.width(person.name) + 2, REST)[1], YELLOW)

    def instruction(self) -> Instruction:
        tap = (
            _("Tap someone, to remove them or give them a place")
            if self._is_owner
            else _("Tap a button")
        )
        return arrows_or(tap).with_line_above(self.menu.about)
