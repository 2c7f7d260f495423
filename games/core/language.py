"""The player's language. Every word that a player sees goes through `_` or `ngettext`.

A message is a whole sentence, with {placeholders} for its values. Until `use` is called, as in
the commands and the server, everything is in English.
"""

import errno
import gettext
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

# Each under its own name, which is never translated.
LANGUAGES = {"en": "English", "es": "Español"}
FOLDER = Path(__file__).resolve().with_name("locale")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

_current = "en"


def use(code: str) -> None:
    global _current
    _current = code


def current() -> str:
    return _current


def best_match(preferred: Iterable[str]) -> str:
    """The first that we have of locales such as `es_MX.UTF-8` and `en-GB`."""
    codes = (re.split("[-_.@]", each)[0].lower() for each in preferred)
    return next((code for code in codes if code in LANGUAGES), "en")


@cache
def translations(code: str) -> gettext.NullTranslations:
    if code == "en":
        return gettext.NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **values: object) -> str:
    return fill(translations(_current).gettext(message), **values) if message else ""


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """`count` chooses the form, and fills {count}."""
    return fill(translations(_current).ngettext(singular, plural, count), count=count, **values)


def N_(message: str) -> str:
    """Marks a message in a table, to be passed to `_` when it is shown."""
    return message


def fill(message: str, /, **values: object) -> str:
    """Fill in these placeholders, and leave others, such as {confirm}, for the console."""
    if not values:
        return message
    return _PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), message)


def reason_for(error: OSError) -> str:
    """Return why a file operation failed, translated if it is one of the usual reasons."""
    usual = {
        errno.ENOSPC: _("No space left on device"),
        errno.EACCES: _("Permission denied"),
        errno.EPERM: _("Permission denied"),
        errno.EROFS: _("Read-only file system"),
        errno.ENOENT: _("No such file or directory"),
    }
    if error.errno is None:  # One of our own.
        return str(error)
    if error.errno in usual:
        return usual[error.errno]
    return (
        error.strerror
        if current() == "en" and error.strerror
        else _("system error {number}", number=error.errno)
    )
