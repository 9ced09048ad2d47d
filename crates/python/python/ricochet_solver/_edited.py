"""Makes edited copies of a function, which leave it and its module as they are."""

from __future__ import annotations

import functools
import inspect
import io
import itertools
import operator
import sys
import textwrap
from collections.abc import Callable
from types import FunctionType
from typing import Any

from ._state import names_in

compiled = functools.lru_cache(maxsize=1)(compile)


class Editable:
    """The source of a function and of its helpers, each on its own lines of the file."""

    def __init__(self, function: Callable[..., object]) -> None:
        self.name, self.text, self.entry = "solution", "", ""
        self.names: dict[str, Any] = {}
        self.reset(0)
        inner = inspect.unwrap(function)
        if not isinstance(inner, FunctionType) or inner.__name__ == "<lambda>":
            return
        self.name, self.entry = inner.__code__.co_filename, inner.__name__
        lines: dict[int, str] = {}
        try:
            self.names = {**inner.__globals__, **inspect.getclosurevars(inner).nonlocals}
            self.gather(inner, lines)
        except (OSError, ValueError):
            return
        self.text = "".join(lines.get(number, "\n") for number in range(1, max(lines) + 1))

    def gather(self, function: FunctionType, lines: dict[int, str]) -> None:
        own, first = inspect.getsourcelines(function)
        if first not in lines:
            lines.update(enumerate(textwrap.dedent("".join(own)).splitlines(keepends=True), first))
            for name in [*names_in(function.__code__), *function.__code__.co_freevars]:
                used = self.names.get(name)
                if isinstance(used, FunctionType) and used.__code__.co_filename == self.name:
                    self.gather(used, lines)

    def reset(self, steps: int) -> None:
        self.steps, self.ticks = steps, itertools.repeat(None, steps)
        self.log: list[str] = []
        self.prints = io.StringIO()

    def load(self, text: str, steps: int = 0) -> Any:
        """The function as `text` defines it, with so many `steps` if it counts them."""
        self.reset(steps)
        # The caller has set the real one aside.
        sys.stdout = self.prints
        names = {**self.names, "ricochet_tick": self.ticks.__next__}
        names["ricochet_log"] = self.log.append
        exec(compiled(text, self.name, "exec"), names)
        return names[self.entry]

    def report(self, kept: int) -> tuple[int, str, str]:
        """The steps, the prints and the log since the last `load`."""
        steps = self.steps - operator.length_hint(self.ticks)
        return steps, self.prints.getvalue()[:kept], "".join(self.log)[:kept]
