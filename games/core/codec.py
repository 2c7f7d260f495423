"""Frozen dataclasses to JSON and back, checked field by field against their annotations.

A dataclass that is part of a union has a `TAG`, which is written as its "type".
"""

import dataclasses
import json
import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

MAX_DEPTH = 32
# The metadata of a field that is left out while it is empty.
OMIT_IF_EMPTY = {"omit_if_empty": True}
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)
_PLAIN = (str, int, bool, float, NoneType)

_annotations: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
_fields: Callable[[Any], tuple[dataclasses.Field[Any], ...]] = cache(dataclasses.fields)


@cache
def _layout(kind: Any) -> tuple[str | None, list[tuple[str, bool]]]:
    """Its tag, and each field's name with whether to leave it out when empty."""
    names = [(each.name, "omit_if_empty" in each.metadata) for each in _fields(kind)]
    return getattr(kind, "TAG", None), names


class TooDeepError(ValueError):
    """The JSON is nested further than anything that we write."""


def parse(text: str) -> Any:
    """Parse JSON, measuring its depth first: a browser's Python cannot survive a full stack."""
    depth = 0
    tokens = (
        _STRING_OR_BRACKET.findall(text) if text.count("[") + text.count("{") > MAX_DEPTH else ()
    )
    for token in tokens:
        if token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1
        if depth > MAX_DEPTH:
            raise TooDeepError("nested too deeply")
    return json.loads(text)


def encode(value: object) -> Any:
    """Turn dataclasses, enums and tuples into what `json.dumps` takes."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {encode(key): encode(item) for key, item in value.items()}
    return {name: encode(content) for name, content in _contents(value).items()}


def _contents(value: Any) -> Any:
    tag, names = _layout(cast(Any, type(value)))
    data = {"type": tag} if tag else {}
    for name, omit_if_empty in names:
        content = getattr(value, name)
        if content or not omit_if_empty:
            data[name] = content
    return data


# As compact JSON text, if each enum is a str or an int. It is several times as fast as `encode`.
dumps: Callable[[object], str] = json.JSONEncoder(
    separators=(",", ":"), default=_contents, check_circular=False
).encode


def decode(kind: type[T], data: object) -> T:
    """Build a `kind` from parsed JSON, or raise ValueError naming the field at fault."""
    return cast(T, _decode(kind, data, "the top level"))


def _decode(kind: Any, data: object, where: str) -> object:
    if kind is Any:
        return data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return _decode_union(arguments, data, where)
    if origin is tuple:
        items = _expect(list, data, where)
        kinds = [arguments[0]] * len(items) if arguments[-1] is ... else arguments
        if len(kinds) != len(items):
            raise ValueError(f"{where} needs {len(kinds)} items")
        return tuple(_decode(each, item, where) for each, item in zip(kinds, items, strict=True))
    if origin is dict:
        return {
            _decode(arguments[0], key, where): _decode(arguments[1], item, where)
            for key, item in _expect(dict, data, where).items()
        }
    if issubclass(kind, Enum):
        for member in kind:
            if type(data) is type(member.value) and data == member.value:
                return member
        raise ValueError(f"{where} has an unknown value")
    if dataclasses.is_dataclass(kind):
        return _decode_fields(kind, _expect(dict, data, where))
    return _expect(kind, data, where)


def _decode_union(union: tuple[Any, ...], data: object, where: str) -> object:
    if data is None and NoneType in union:
        return None
    kinds = [kind for kind in union if kind is not NoneType]
    if len(kinds) == 1:
        return _decode(kinds[0], data, where)
    for kind in kinds:
        if not hasattr(kind, "TAG"):
            with suppress(ValueError):  # Its shape alone must tell it from the others.
                return _decode(kind, data, where)
        elif isinstance(data, dict) and data.get("type") == kind.TAG:
            return _decode(kind, data, where)
    _expect(dict, data, where)
    raise ValueError(f'{where} has an unknown "type"')


def _decode_fields(kind: Any, data: dict[str, object]) -> object:
    values = {}
    for field in _fields(kind):
        if field.name in data:
            annotation = _annotations(kind)[field.name]
            values[field.name] = _decode(annotation, data[field.name], f'"{field.name}"')
        elif field.default is field.default_factory is dataclasses.MISSING:
            raise ValueError(f'"{field.name}" is missing')
    return kind(**values)


def _expect(kind: type[T], data: object, where: str) -> T:
    # An exact match, because a bool is an int to isinstance.
    if type(data) is not kind:
        raise ValueError(f"{where} has the wrong type")
    return data
