"""The pictures that the web page has outside the screen: its icons, and the handheld's buttons."""

from pathlib import Path
from urllib.parse import quote

import numpy as np
import pyxel

from games.console.drawing import colors
from games.console.drawing.sprites import pixels
from tools.art import ART, pictures
from tools.art.pictures import Picture

ICON_SIDE, ICON_SIZES = 64, (192, 512)


def svg_url(picture: Picture) -> str:
    paths = "".join(
        f"<path fill='#{rgb}' d='{''.join(runs)}'/>"
        for color, (_, rgb, _) in enumerate(pictures.palette())
        if color and (runs := _runs(picture == color))
    )
    box = f"viewBox='0 0 {picture.shape[1]} {picture.shape[0]}' shape-rendering='crispEdges'"
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {box}>{paths}</svg>"
    return f"data:image/svg+xml,{quote(svg, safe=' /=:' + chr(39))}"


def _runs(mask: Picture) -> list[str]:
    """Return a rectangle for each unbroken run of pixels in a row."""
    edges = np.argwhere(np.diff(np.pad(mask, ((0, 0), (1, 1))))).tolist()
    return [
        f"M{start} {y}H{end}v1H{start}z"
        for (y, start), (_y, end) in zip(edges[::2], edges[1::2], strict=True)
    ]


def write(folder: Path) -> None:
    """In `art/handheld.txt` each picture is named by the CSS selector that shows it."""
    folder.mkdir(parents=True, exist_ok=True)
    rules = [
        f'{selector} {{ background-image: url("{svg_url(picture)}"); }}\n'
        for selector, picture in pictures.read_pictures(ART / "handheld.txt")
    ]
    note = "/* `make resources` writes this from art/handheld.txt. */\n"
    (folder / "pictures.css").write_text(note + "".join(rules), newline="\n")
    icon = pyxel.Image(ICON_SIDE, ICON_SIDE)
    pixels(icon)[:] = _icon()
    for size in ICON_SIZES:
        icon.save(str(folder / f"icon-{size}"), size // ICON_SIDE)


def _icon() -> Picture:
    """Return a hand in front of the sun. A phone may cut away all but the middle."""
    hand = pictures.sprites()["big-scissors"]
    hand = np.select(
        [hand == shade for shade in colors.NEUTRAL], colors.PLAYERS[0], hand.astype(int)
    )
    hand = np.pad(hand, (ICON_SIDE - len(hand)) // 2)
    distance = np.hypot(*np.indices(hand.shape) - (ICON_SIDE - 1) / 2)
    rings = [colors.YELLOW, colors.AMBER, colors.RED, colors.PLUM]
    sun = np.take(rings, np.digitize(distance, [23, 27, 32]))
    return np.where(hand, hand, sun).astype(np.uint8)
