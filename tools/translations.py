"""`python -m tools.translations` brings each `.po` up to date with the source, and compiles it."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from babel.messages import mofile, pofile
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

from games.core import language
from games.handlords.conquest import stage
from tools.art import ROOT

TRANSLATED = [code for code in language.LANGUAGES if code != "en"]
# Babel would stamp the time of each run, and the files would never compare equal.
_STAMP = datetime(2026, 1, 1, tzinfo=UTC)


def extracted() -> Catalog:
    template = Catalog(project="Mano a Mano", creation_date=_STAMP)
    found = extract_from_dir(ROOT / "games", keywords=DEFAULT_KEYWORDS)
    for file, _line, message, _comments, _context in found:
        template.add(message, locations=[(file, 0)])
    for path in stage.paths():
        for message in (stage.load(path).name, stage.load(path).story, stage.load(path).idea):
            template.add(message, locations=[(f"handlords/conquest/stages/{path.name}", 0)])
    return template


def read(code: str) -> Catalog:
    with (language.FOLDER / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, locale=code)


def compiled(catalog: Catalog) -> bytes:
    content = io.BytesIO()
    mofile.write_mo(content, catalog)
    return content.getvalue()


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """Each entry that is missing or stale, or whose placeholders differ from its message's."""
    translated = {message.id: message for message in catalog if message.id}
    wanted = {message.id for message in template if message.id}
    yield from (f"stale: {message!r}" for message in translated.keys() - wanted)
    for message in wanted:
        entry = translated.get(message)
        if entry is None or entry.fuzzy or not all(_forms(entry.string)):
            yield f"missing: {message!r}"
        elif list(map(_placeholders, _forms(message))) != list(
            map(_placeholders, _forms(entry.string))
        ):
            yield f"wrong placeholders: {message!r}"


def _forms(words: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return list(words) if isinstance(words, tuple | list) else [words or ""]


def _placeholders(words: str) -> set[str]:
    return set(re.findall(r"\{\w+\}", words))


def main() -> None:
    template = extracted()
    for code in TRANSLATED:
        catalog = read(code)
        catalog.update(template, no_fuzzy_matching=True)
        catalog.revision_date = _STAMP
        with (language.FOLDER / f"{code}.po").open("wb") as file:
            pofile.write_po(file, catalog, width=100, ignore_obsolete=True, include_lineno=False)
        (language.FOLDER / f"{code}.mo").write_bytes(compiled(read(code)))
        for fault in sorted(faults(read(code), template)):
            print(f"{code}.po: {fault}")


if __name__ == "__main__":
    main()
