"""A judge starts a new process for each board, so one call's leftovers must not reach the next."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterator
from copy import copy
from types import CellType, CodeType, FunctionType, MethodType
from typing import Any

ABSENT = object()


def names_in(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from names_in(constant)


def attributes(kind: type) -> dict[str, object]:
    return {name: value for name, value in vars(kind).items() if not name.startswith("__")}


class State:
    """All that a function can reach in its own module: variables, objects, defaults and caches."""

    def __init__(self, function: Callable[..., object]) -> None:
        inner = getattr(function, "__wrapped__", function)
        self.globals: dict[str, Any] = getattr(inner, "__globals__", {})
        self.values: dict[str, object] = {}
        self.contents: list[tuple[Any, Any]] = []
        self.caches: list[Any] = []
        self.cells: list[tuple[CellType, object]] = []
        self.classes: list[tuple[type, dict[str, object]]] = []
        seen: dict[int, object] = {}
        waiting: list[Any] = [function]
        while waiting:
            value = waiting.pop()
            if id(value) not in seen:
                seen[id(value)] = value
                waiting.extend(self.keep(value))

    def owns(self, kind: type) -> bool:
        return kind.__module__ == self.globals.get("__name__")

    def keep(self, value: Any) -> list[object]:
        """Remembers `value`, and returns what it leads to."""
        if isinstance(value, (list, deque, bytearray, set, dict)):
            self.contents.append((value, copy(value)))
            return list(value.values() if isinstance(value, dict) else value)
        if isinstance(value, tuple):
            return list(value)
        if isinstance(value, FunctionType) and value.__globals__ is self.globals:
            # Python keeps its own things under such names.
            names = (name for name in names_in(value.__code__) if not name.startswith("__"))
            used = {name: self.globals.get(name, ABSENT) for name in names}
            self.values.update(used)
            return [*used.values(), value.__defaults__, value.__kwdefaults__, value.__closure__]
        if isinstance(value, CellType) and value != CellType():
            self.cells.append((value, value.cell_contents))
            return [value.cell_contents]
        if isinstance(value, MethodType):
            return [value.__self__, value.__func__]
        if isinstance(value, type) and self.owns(value):
            self.classes.append((value, attributes(value)))
            return list(attributes(value).values())
        if self.owns(type(value)):
            return [type(value), getattr(value, "__dict__", None)]
        if hasattr(type(value), "cache_clear"):
            self.caches.append(value)
        return [value.__wrapped__] if callable(value) and hasattr(value, "__wrapped__") else []

    def restore(self) -> None:
        """Refills containers in place, since other names may refer to them."""
        for name, value in self.values.items():
            if value is ABSENT:
                self.globals.pop(name, None)
            else:
                self.globals[name] = value
        for container, content in self.contents:
            container.clear()
            (container.update if isinstance(container, (set, dict)) else container.extend)(content)
        for cell, value in self.cells:
            cell.cell_contents = value
        for kind, kept in self.classes:
            for name, value in attributes(kind).items():
                if name not in kept:
                    delattr(kind, name)
                elif value is not kept[name]:
                    setattr(kind, name, kept[name])
        for cache in self.caches:
            cache.cache_clear()
