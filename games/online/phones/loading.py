"""Imports what the phones' server needs, in steps that each take less than a frame."""

import importlib
from contextlib import suppress

from games.core.thinking import Thinking

_MODULES = (
    "logging",
    "ssl",
    "concurrent.futures",
    "asyncio",
    "websockets.server",
    "websockets.asyncio.server",
    "segno",
    "games.online.server.service",
)


def phone_server_imports() -> Thinking[None]:
    for module in _MODULES:
        with suppress(ImportError):  # Without `segno` there is still the link.
            importlib.import_module(module)
        yield
