"""What a web page knows of the server that sent it. Off a page, each answer is empty."""

import sys


def opened_link() -> str:
    """The page's own link. Its room is then taken out, so that a reload does not ask again."""
    if sys.platform != "emscripten":
        return ""
    import js

    link = str(js.location.href)
    js.history.replaceState(None, "", js.location.pathname)
    return link


def serving_address() -> str:
    """The address of the server that sent this page, if one did."""
    if sys.platform != "emscripten":
        return ""
    import js

    served = getattr(js, "servedByManoAMano", False)
    return f"{js.location.origin}{js.location.pathname}" if served else ""
