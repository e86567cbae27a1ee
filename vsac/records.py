"""`@record`: a frozen dataclass that takes a quarter of the time to define.

`dataclass` compiles six methods for each class, which for some sixty classes was a quarter of
`vsac check`. Records share all but `__init__`, and the type checker is what keeps them frozen.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    # Without a docstring, `dataclass` makes one by inspecting the signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = dataclass(cls, eq=False, repr=False)
    key = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))

    def equals(self: T, other: object) -> bool:
        return type(other) is type(self) and key(self) == key(other)

    made.__eq__, made.__hash__, made.__repr__ = equals, lambda self: hash(key(self)), _shown
    return cls


def _shown(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
