"""What a web page knows of the server that sent it. Outside a browser, each answer is empty."""

import sys


def opened_link() -> str:
    if sys.platform != "emscripten":
        return ""
    import js

    return str(js.location.href)


def forget_room() -> None:
    """Take the room's code out of the page's link, so that a reload does not join it again."""
    if sys.platform == "emscripten":
        import js

        js.history.replaceState(None, "", js.location.pathname)


def serving_address() -> str:
    """Return the address of the server that sent this page, if one did."""
    if sys.platform != "emscripten":
        return ""
    import js

    served = getattr(js, "servedByManoAMano", False)
    return f"{js.location.origin}{js.location.pathname}" if served else ""
