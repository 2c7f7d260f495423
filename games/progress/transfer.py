"""Carries all progress between devices in one file. Importing takes what this device lacks."""

import io
import json
import re
from collections.abc import Sequence
from operator import methodcaller
from pathlib import Path
from typing import Any, NoReturn

from games.core import codec
from games.core.language import _, reason_for
from games.core.thinking import Thinking
from games.progress.balances import BALANCES
from games.progress.corrections import CORRECTIONS
from games.progress.results import Results
from games.progress.totals import GameProgress
from games.storage.backends import Folder, MemoryBackend
from games.storage.document import MAX_BYTES, UnreadableError
from games.storage.store import Document, Store

Games = Sequence[GameProgress[Any]]

KIND, VERSION = "mano-a-mano progress", 2
FILE_NAME = "mano-a-mano-progress.json"
_FIRST_LINE = b'{"kind":"%s","version":%d,"documents":{\n' % (KIND.encode(), VERSION)
_LAST_LINE = b"}}\n"
_DOCUMENT_LINE = re.compile(rb'"([\w./-]+)":(\{.*\}),?\n')
MAX_FILE_BYTES = 200_000_000  # About 100,000 games with their moves.


class TransferError(Exception):
    """The message is for the player, in their language."""


def _documents(games: Games) -> list[Document[Any]]:
    return [CORRECTIONS, BALANCES, *(each for game in games for each in game.documents)]


def _reading(results: Results, games: Games) -> Thinking[None]:
    for game in games:
        yield from results.catching_up(game)
    for document in _documents(games):
        results.store.load(document)
    _require_readable(results.store)


def _require_readable(store: Store) -> None:
    if store.unreadable:
        raise TransferError(_("{file} cannot be read just now.", file=store.unreadable[0]))


def _joining(ours: Results, theirs: Results, games: Games) -> Thinking[None]:
    """Add `theirs` to `ours`. If a document would grow too large, raise and change nothing."""
    changes = {}
    for document in _documents(games):
        changes[document] = join = methodcaller("joined", theirs.store.load(document))
        if len(document.to_bytes(join(ours.store.load(document)))) > MAX_BYTES:
            raise TransferError(_("{file} would grow too large.", file=document.name))
        yield
    for document, join in changes.items():
        ours.store.update(document, join)
    yield from ours.log.joining(theirs.log)


def exporting(results: Results, games: Games, backup: bytes = b"") -> Thinking[bytes]:
    """Return a file of all the progress here, and of all that an earlier `backup` holds."""
    contents = MemoryBackend()
    exported = Results(Store(contents, _refuse))
    yield from _reading(results, games)
    yield from _joining(exported, results, games)
    _require_readable(results.store)
    if backup:
        yield from _joining(exported, (yield from _opening(backup, games)), games)
    file = io.BytesIO()
    file.write(_FIRST_LINE)
    for count, (name, content) in enumerate(contents.documents.items(), 1):
        comma = b"," if count < len(contents.documents) else b""
        file.write(b'"%s":%s%s\n' % (name.encode(), content.strip(), comma))
        yield
    file.write(_LAST_LINE)
    return file.getvalue()


def exporting_to(path: Path, results: Results, games: Games) -> Thinking[None]:
    """Write the file. An export that is there is added to, and any other file is left alone."""
    content = yield from exporting(results, games, read(path) if path.is_file() else b"")
    yield
    try:
        if path.exists() and not path.is_file():  # A pipe or a terminal cannot be replaced.
            path.write_bytes(content)
        else:
            Folder(path.parent).write(path.name, content)
    except OSError as error:
        raise TransferError(
            _("It cannot be written ({reason}).", reason=reason_for(error))
        ) from None


def importing(results: Results, games: Games, content: bytes) -> Thinking[None]:
    """Add an exported file to the results. All of it is checked before anything changes."""
    theirs = yield from _opening(content, games)
    yield from _reading(results, games)
    yield from _joining(results, theirs, games)
    yield from _reading(results, games)


def read(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():  # A pipe would never answer.
            raise OSError(_("it is not a file"))
        if path.stat().st_size > MAX_FILE_BYTES:
            raise TransferError(_("That file is over 200 MB."))
        return path.read_bytes()
    except OSError as error:
        raise TransferError(
            _("That file cannot be read ({reason}).", reason=reason_for(error))
        ) from None


def _opening(content: bytes, games: Games) -> Thinking[Results]:
    """Return a file's progress as if it were another device's saves."""
    contents = MemoryBackend()
    contents.documents = (yield from _line_by_line(content)) or (yield from _all_at_once(content))
    results = Results(Store(contents, _refuse))
    results.on_old_fault = _refuse_part
    every: list[Document[Any]] = [*_documents(games), *results.log.documents()]
    for document in every:
        try:
            results.store.check(document)
        except (ValueError, UnreadableError) as fault:
            _refuse_part(document.name, fault)
        yield
    yield from _reading(results, games)
    return results


def _line_by_line(content: bytes) -> Thinking[dict[str, bytes]]:
    """Return the documents of a file that is laid out as it was written, or else none.

    Parsing a large file whole would stop the screen for a second.
    """
    lines, documents = io.BytesIO(content), {}
    if lines.readline(len(_FIRST_LINE)) != _FIRST_LINE:
        return {}
    while found := _DOCUMENT_LINE.fullmatch(line := lines.readline()):
        documents[found[1].decode()] = found[2]
        yield
    return documents if line + lines.read(1) == _LAST_LINE else {}


def _all_at_once(content: bytes) -> Thinking[dict[str, bytes]]:
    exported, documents = _parsed(content), {}
    if exported["version"] == 1:
        exported["documents"]["device.json"] = {"version": 1, "id": exported.get("origin")}
    for name, fields in exported["documents"].items():
        documents[name] = codec.dumps(fields).encode()
        yield
    return documents


def _parsed(content: bytes) -> dict[str, Any]:
    try:
        fields = codec.parse(content)
    except UnicodeDecodeError:
        raise TransferError(_("That file is not text in UTF-8.")) from None
    except ValueError as fault:
        if isinstance(fault, json.JSONDecodeError) and KIND in fault.doc[:200]:
            raise TransferError(_("That file is cut short or damaged. Copy it again.")) from None
        fields = None
    if (
        isinstance(fields, dict)
        and fields.get("kind") == KIND
        and type(fields.get("version")) is int
    ):
        if fields["version"] > VERSION:
            raise TransferError(_("That file is from a newer version."))
        if isinstance(fields.get("documents"), dict):
            return fields
    raise TransferError(_("That is not a file of Mano a Mano's progress."))


def _refuse(message: str) -> NoReturn:
    raise TransferError(message)


def _refuse_part(file: str, fault: Exception) -> NoReturn:
    if isinstance(fault, UnicodeDecodeError):
        _refuse(_("That file is not text in UTF-8."))
    if isinstance(fault, UnreadableError):
        _refuse(_("In that file, {fault}", fault=_(fault.reason, file=file)))
    _refuse(_("That file is damaged, in {file}.", file=file))
