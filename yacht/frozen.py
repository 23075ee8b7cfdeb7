"""Quicker forms of `@dataclass(frozen=True)` and `dataclasses.replace`.

`dataclass` writes and compiles six methods for each class, which would double the time that Yacht takes to
import. Its `replace` would take a fifth of the time from a press to its picture.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, dataclass_transform, overload

T = TypeVar("T")


@overload
def frozen(cls: type[T], /) -> type[T]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[T]], type[T]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: Any = None, /, *, kw_only: bool = False) -> Any:
    return _freeze(cls, kw_only) if cls else partial(_freeze, kw_only=kw_only)


if TYPE_CHECKING:
    from dataclasses import replace as replace  # mypy checks the changes only for this one.
else:

    def replace(value: T, /, **changes: Any) -> T:
        """A copy with these fields changed. What a `cached_property` has stored is left behind."""
        names, old, copy = value.__dataclass_fields__, vars(value), object.__new__(type(value))
        new = vars(copy)
        new.update(old if len(old) == len(names) else {name: old[name] for name in names})
        new.update(changes)
        if len(new) > len(names):
            raise TypeError(f"{type(value).__name__} takes {list(names)}, not {changes}")
        return copy


def _freeze(cls: Any, kw_only: bool) -> Any:
    cls.__doc__ = cls.__doc__ or cls.__name__  # Otherwise `dataclass` makes one up, which is slow too.
    dataclass(cls, kw_only=kw_only, init=False, eq=False, repr=False)
    compared = attrgetter("__class__", *(each.name for each in fields(cls) if each.compare))
    own_hash = vars(cls).get("__hash__")
    cls.__init__ = _init_of(cls)
    cls.__eq__ = lambda self, other: type(other) is type(self) and compared(self) == compared(other)
    cls.__hash__ = own_hash or (lambda self: hash(compared(self)))
    cls.__repr__ = _repr
    cls.__setattr__ = cls.__delattr__ = _refuse
    return cls


def _init_of(cls: Any) -> Callable[..., None]:
    """A `default_factory` is called only once, since what it makes is never changed."""
    defaults = {
        each.name: each.default if each.default_factory is MISSING else each.default_factory()
        for each in fields(cls)
    }
    required = {name for name, default in defaults.items() if default is MISSING}

    def init(self: Any, /, *values: Any, **named: Any) -> None:
        given = dict(zip(cls.__match_args__, values, strict=False), **named) if values else named
        own = vars(self)
        own.update(defaults)  # This keeps the fields in their order.
        own.update(given)
        if len(own) > len(defaults) or len(given) < len(values) + len(named) or not required <= given.keys():
            raise TypeError(f"{cls.__name__} takes {list(defaults)}, not {values} and {named}")

    return init


def _repr(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: Any, name: str, *_: Any) -> NoReturn:
    raise FrozenInstanceError(f"cannot change {name!r}")
