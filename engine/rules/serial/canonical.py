"""The one plain form of a value, which files, messages and the hash are all made from.

A field that a struct gains after its release is marked `Later`, and is left out while it holds its
default. So whatever does not use it keeps the bytes, and the hash, that it always had.
"""

from functools import cache
from typing import Annotated, Any, NamedTuple, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Struct

_T = TypeVar("_T")
_LATER = "added after release 1"

Later: TypeAlias = Annotated[_T, _LATER]
"""Such a field needs a default, and goes after all that are not `Later`."""


class _Layout(NamedTuple):
    """Each field by its name, and by its key or index in the plain form."""

    nested: list[tuple[str, Any]]
    later: list[tuple[str, Any, object]]
    """With their defaults, last first."""


def canonical(value: object) -> Any:
    """Equal values give equal results: mappings and sets are sorted."""
    plain = _plain(value)
    _drop_unused(value, plain)
    return plain


def uses_later_fields(value: object) -> bool:
    return _drop_unused(value, _plain(value))


def _plain(value: object) -> Any:
    return msgspec.to_builtins(value, builtin_types=(bytes,), order="deterministic")


def _drop_unused(value: Any, plain: Any) -> bool:
    """True if any later field is in use."""
    used = False
    if isinstance(value, Struct):
        nested, later = _layout(type(value))
        for name, key, default in later:
            if getattr(value, name) != default:
                used = True
            # An array can only lose its tail.
            elif not used or isinstance(plain, dict):
                del plain[key]
        for name, key in nested:
            if key in plain if isinstance(plain, dict) else key < len(plain):
                used |= _drop_unused(getattr(value, name), plain[key])
    elif isinstance(value, dict):
        for key, item in value.items():
            used |= _drop_unused(item, plain[key])
    elif isinstance(value, tuple | list):
        for item, plain_item in zip(value, plain, strict=True):
            used |= _drop_unused(item, plain_item)
    return used


@cache
def _layout(kind: type[Struct]) -> _Layout:
    config, layout = kind.__struct_config__, _Layout([], [])
    for index, field in enumerate(msgspec.structs.fields(kind), start=config.tag is not None):
        key = index if config.array_like else field.encode_name
        if _holds_structs(field.type):
            layout.nested.append((field.name, key))
        if _LATER in getattr(field.type, "__metadata__", ()):
            made = field.default_factory
            default = field.default if made is msgspec.NODEFAULT else made()
            layout.later.insert(0, (field.name, key, default))
    return layout


def _holds_structs(hint: object) -> bool:
    if isinstance(hint, type) and issubclass(hint, Struct):
        return True
    return any(map(_holds_structs, get_args(hint)))
