"""The clipboard's text, for which Pyxel has no call."""

import ctypes
import subprocess
import sys

_COMMANDS = {"darwin": ["pbpaste"], "win32": ["powershell", "-NoProfile", "Get-Clipboard"]}


def read() -> str:
    """Empty if there is nothing, or no way to get it."""
    if sys.platform == "emscripten":
        import js

        # A page may read the clipboard only over HTTPS, but anyone can paste into this.
        pasted = js.prompt("Paste here:")
        return pasted if isinstance(pasted, str) else ""
    try:
        if command := _COMMANDS.get(sys.platform):
            return subprocess.check_output(command, text=True, errors="replace", timeout=3)
        from_sdl = ctypes.CDLL(None).SDL_GetClipboardText
    except (OSError, AttributeError, subprocess.SubprocessError):
        return ""
    from_sdl.restype = ctypes.c_char_p
    return str((from_sdl() or b"").decode(errors="replace"))
