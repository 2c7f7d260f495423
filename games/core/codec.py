"""Frozen dataclasses to JSON and back, checked field by field against their annotations.

A dataclass that is part of a union has a `TAG`, which is written as its "type".
"""

import dataclasses
import json
import re
from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from functools import cache, partial
from itertools import accumulate, repeat
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")
_Decoder = Callable[[object], object]

MAX_DEPTH = 32
# The metadata of a field that is left out while it is empty.
OMIT_IF_EMPTY = {"omit_if_empty": True}
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEEPER = {b"[": 1, b"{": 1, b"]": -1, b"}": -1}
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


def parse(text: str | bytes) -> Any:
    """Parse JSON, measuring its depth first: a browser's Python cannot survive a full stack."""
    content = text.encode(errors="replace") if isinstance(text, str) else text
    if content.count(b"[") + content.count(b"{") > MAX_DEPTH:
        tokens = _STRING_OR_BRACKET.findall(content)
        if max(accumulate(map(_DEEPER.get, tokens, repeat(0))), default=0) > MAX_DEPTH:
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
    return {name: encode(content) for name, content in fields_of(value).items()}


def fields_of(value: Any) -> Any:
    tag, names = _layout(cast(Any, type(value)))
    data = {"type": tag} if tag else {}
    for name, omit_if_empty in names:
        content = getattr(value, name)
        if content or not omit_if_empty:
            data[name] = content
    return data


# As compact JSON text, if each enum is a str or an int. It is several times as fast as `encode`.
dumps: Callable[[object], str] = json.JSONEncoder(
    separators=(",", ":"), default=fields_of, check_circular=False
).encode


def decode(kind: type[T], data: object) -> T:
    """Build a `kind` from parsed JSON, or raise ValueError naming the field at fault."""
    return cast(T, _decoder(cast(Any, kind), "the top level")(data))


@cache
def _decoder(kind: Any, where: str) -> _Decoder:
    """Return the function that decodes one type. Reading annotations is slow, so it is kept."""
    if kind is Any:
        return lambda data: data
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        return partial(_decode_union, arguments, where)
    if origin is tuple and arguments[-1] is ...:
        item = _decoder(arguments[0], where)
        return lambda data: tuple(map(item, _expect(list, where, data)))
    if origin is tuple:
        return partial(_decode_items, [_decoder(each, where) for each in arguments], where)
    if origin is dict:
        key, value = (_decoder(each, where) for each in arguments)
        return lambda data: {key(k): value(v) for k, v in _expect(dict, where, data).items()}
    if issubclass(kind, Enum):
        return partial(_decode_member, kind, where)
    if dataclasses.is_dataclass(kind):
        fields = [
            (
                each.name,
                _decoder(_annotations(kind)[each.name], f'"{each.name}"'),
                each.default is each.default_factory is dataclasses.MISSING,
            )
            for each in _fields(kind)
        ]
        return partial(_decode_fields, kind, fields, where)
    return partial(_expect, kind, where)


def _decode_items(decoders: list[_Decoder], where: str, data: object) -> object:
    items = _expect(list, where, data)
    if len(items) != len(decoders):
        raise ValueError(f"{where} needs {len(decoders)} items")
    return tuple(decoder(item) for decoder, item in zip(decoders, items, strict=True))


def _decode_member(kind: type[Enum], where: str, data: object) -> object:
    for member in kind:
        if type(data) is type(member.value) and data == member.value:
            return member
    raise ValueError(f"{where} has an unknown value")


def _decode_union(union: tuple[Any, ...], where: str, data: object) -> object:
    if data is None and NoneType in union:
        return None
    kinds = [kind for kind in union if kind is not NoneType]
    if len(kinds) == 1:
        return _decoder(kinds[0], where)(data)
    for kind in kinds:
        if not hasattr(kind, "TAG"):
            with suppress(ValueError):  # Its shape alone must tell it from the others.
                return _decoder(kind, where)(data)
        elif isinstance(data, dict) and data.get("type") == kind.TAG:
            return _decoder(kind, where)(data)
    _expect(dict, where, data)
    raise ValueError(f'{where} has an unknown "type"')


def _decode_fields(
    kind: Any, fields: list[tuple[str, _Decoder, bool]], where: str, data: object
) -> object:
    given, values = _expect(dict, where, data), {}
    for name, decoder, is_required in fields:
        if name in given:
            values[name] = decoder(given[name])
        elif is_required:
            raise ValueError(f'"{name}" is missing')
    return kind(**values)


def _expect(kind: type[T], where: str, data: object) -> T:
    # An exact match, because a bool is an int to isinstance.
    if type(data) is not kind:
        raise ValueError(f"{where} has the wrong type")
    return data
