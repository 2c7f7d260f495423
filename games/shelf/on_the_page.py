"""What the cartridge does only in a browser: it keeps a bookmark, and looks after the saves."""

from collections.abc import Callable
from contextlib import suppress

from games.console.platform import page
from games.console.scene import Scene
from games.core import codec
from games.play import bookmark
from games.play.bookmark import Bookmark
from games.play.listing import Services
from games.shelf.safekeeping import Safekeeping


def saved_bookmark() -> Bookmark | None:
    saved = page.saved_bookmark()
    page.save_bookmark("")  # If following it should fail, the next reload starts at the title.
    with suppress(ValueError):
        return codec.decode(Bookmark, codec.parse(saved))
    return None


def watch(services: Services, shelf: Callable[[], Scene]) -> None:
    def save_bookmark(_event: object = None) -> None:
        place = bookmark.make(services.console, shelf())
        page.save_bookmark(codec.dumps(place) if place else "")

    # A phone may close a hidden page with no further word.
    for event in ("visibilitychange", "pagehide"):
        page.listen(event, save_bookmark)
    services.console.each_second += [save_bookmark, Safekeeping(services, page.Browser()).look]
