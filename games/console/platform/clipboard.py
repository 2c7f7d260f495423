"""The clipboard's text, for which Pyxel has no call."""

import ctypes
import subprocess
import sys

from games.core.language import _

_COMMANDS = {"darwin": ["pbpaste"], "win32": ["powershell", "-NoProfile", "Get-Clipboard"]}
_COPY_COMMANDS = {"darwin": ["pbcopy"], "win32": ["clip"]}


def write(text: str) -> bool:
    """Says whether it worked."""
    if sys.platform == "emscripten":
        import js

        js.copyText(text)  # If the browser refuses, the page shows it to be copied by hand.
        return True
    try:
        if command := _COPY_COMMANDS.get(sys.platform):
            return subprocess.run(command, input=text, errors="replace", timeout=3).returncode == 0
        return bool(ctypes.CDLL(None).SDL_SetClipboardText(text.encode()) == 0)
    except (OSError, AttributeError, subprocess.SubprocessError):
        return False


def read() -> str | None:
    """Empty if there is nothing, or no way to get it. None if the player cancels."""
    if sys.platform == "emscripten":
        import js

        # A page may read the clipboard only over HTTPS, but anyone can paste into this.
        pasted = js.prompt(_("Paste here:"))
        return pasted if isinstance(pasted, str) else None
    try:
        if command := _COMMANDS.get(sys.platform):
            return subprocess.check_output(command, text=True, errors="replace", timeout=3)
        from_sdl = ctypes.CDLL(None).SDL_GetClipboardText
    except (OSError, AttributeError, subprocess.SubprocessError):
        return ""
    from_sdl.restype = ctypes.c_char_p
    return str((from_sdl() or b"").decode(errors="replace"))
