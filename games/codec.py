"""Frozen dataclasses to JSON and back, checked field by field against their annotations."""

import dataclasses
import json
import re
from collections.abc import Callable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")

MAX_DEPTH = 32
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*+"?|[\[\]{}]', re.DOTALL)


class TooDeepError(ValueError):
    """The JSON is nested further than anything that we write."""


def parse(text: str) -> Any:
    """Parse JSON, measuring its depth first: a browser's Python cannot survive a full stack."""
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > MAX_DEPTH:
            raise TooDeepError("nested too deeply")
    return json.loads(text)


def encode(value: object) -> Any:
    """Turn dataclasses, enums and tuples into what `json.dumps` takes."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, tuple):
        return [encode(item) for item in value]
    if isinstance(value, dict):
        return {encode(key): encode(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {name: encode(getattr(value, name)) for name in _annotations(type(value))}
    return value


@cache
def tag(kind: type) -> str:
    """A class's name in lower case with hyphens."""
    return re.sub("(?<=.)(?=[A-Z])", "-", kind.__name__).lower()


def tagged(value: object) -> dict[str, Any]:
    """For the `default` of `json.dumps`: a dataclass, marked so that a union can be decoded."""
    return {"type": tag(cast(Any, type(value))), **vars(value)}


def decode(kind: type[T], data: object) -> T:
    """Build a `kind` from parsed JSON, or raise ValueError naming the field at fault."""
    return cast(T, _decode(kind, data, "the top level"))


def _decode(kind: Any, data: object, where: str) -> object:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is UnionType:
        if data is None and NoneType in arguments:
            return None
        return _decode(_member(arguments, data, where), data, where)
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


def _member(union: tuple[Any, ...], data: object, where: str) -> Any:
    """Which of a union's types the data holds. Of several, its tag says."""
    kinds = [kind for kind in union if kind is not NoneType]
    if len(kinds) == 1:
        return kinds[0]
    named = _expect(dict, data, where).get("type")
    for kind in kinds:
        if tag(kind) == named:
            return kind
    raise ValueError(f'{where} has an unknown "type"')


def _decode_fields(kind: Any, data: dict[str, object]) -> object:
    values = {}
    for field in dataclasses.fields(kind):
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


_annotations: Callable[[Any], dict[str, Any]] = cache(get_type_hints)
