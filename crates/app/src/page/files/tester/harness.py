"""Runs a solution inside Pyodide, each time as if it were a new process on the judge."""

import atexit
import functools
import itertools
import json
import linecache
import math
import numbers
import operator
import os
import shutil
import sys
import threading
import time
import traceback
import types
from typing import Any, Callable

NAME = "solution.py"
INPUT = "/tmp/input"
FOLDER = "/tmp/run"
# What the loop in `slowness` takes in CPython on a judge's machine, or less.
JUDGES_SECONDS = 0.02
# Python's own limit, and room for the frames of this file.
RECURSION_LIMIT = 1010

atexit._clear()
OUTPUT = os.dup(1)
os.unlink("/dev/stdin")
os.symlink(INPUT, "/dev/stdin")
os.mkdir(FOLDER)
vars(os).update(_exit=sys.exit)
# The page supplies it. It interrupts the code after so many seconds.
allow: Callable[[float], None] = globals()["allow"]

# There are no threads here. Solutions start one only to get a deeper stack.
setattr(threading, "stack_size", lambda size=0: 0)  # noqa: B010
setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010


def slowness() -> float:
    """How many times as long as on a judge's machine a fixed loop takes here."""
    began, seen = time.perf_counter(), set()
    for number in range(200_000):
        seen.add((number & 63, number >> 12))
    return (time.perf_counter() - began) / JUDGES_SECONDS


def spell(value: Any) -> str:
    """7.0 equals 7, but True and "7" do not."""
    is_whole = isinstance(value, numbers.Integral) and not isinstance(value, bool)
    if is_whole or (isinstance(value, float) and value.is_integer()):
        return str(int(value))
    return (json.dumps if isinstance(value, (bool, str)) else repr)(value)[:4000]


@functools.lru_cache(maxsize=2)
def compiled(source: str) -> types.CodeType:
    return compile(source, NAME, "exec")


@functools.lru_cache(maxsize=2)
def imported(prelude: str) -> dict[str, Any]:
    """The names that the judge imports for every solution."""
    names: dict[str, Any] = {}
    exec(prelude, names)
    return names


def connect(text: str) -> None:
    """Gives the solution fresh standard streams and an empty folder, whatever the last run did."""
    if os.listdir(FOLDER):
        os.chdir("/")
        shutil.rmtree(FOLDER)
        os.mkdir(FOLDER)
    os.chdir(FOLDER)
    sys.stdin = sys.stdout = sys.__stderr__
    with open(INPUT, "w", encoding="utf-8") as file:
        file.write(text)
    for number, opened in enumerate([os.open(INPUT, os.O_RDONLY), os.dup(OUTPUT)]):
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = open(0, encoding="utf-8", closefd=False)
    sys.stdout = open(1, "w", encoding="utf-8", closefd=False)


def execute(code: types.CodeType, is_function: bool, text: str, **hooks: Any) -> dict[str, Any]:
    # Programmers imports a function's file, and Baekjoon runs a program's.
    module = types.ModuleType("solution" if is_function else "__main__")
    sys.modules[module.__name__], namespace = module, vars(module)
    namespace.update(hooks, __file__=NAME)
    try:
        exec(code, namespace)
        if is_function:
            return {"end": "answer", "output": spell(namespace["solution"](json.loads(text)))}
        return {"end": "answer"}
    except SystemExit as exit:
        status = exit.code if isinstance(exit.code, int) else int(exit.code is not None)
        return {"end": "exit", "code": status} if status or is_function else {"end": "answer"}
    finally:
        allow(math.inf)
        atexit._run_exitfuncs()
        # Files that the solution left open are written out as they go.
        namespace.clear()
        if not sys.stdout.closed:
            sys.stdout.flush()


def words(error: BaseException) -> str:
    """The error, with the solution's last few frames and none of this file's."""
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename == NAME][-6:]
    return "".join(report.format(chain=False))[-4000:]


def run(prelude: str, source: str, is_function: bool, text: str, steps: int, seconds: float) -> str:
    """What came of one run, in JSON."""
    ran: dict[str, Any]
    log: list[str] = []
    ticks = itertools.repeat(None, steps)
    linecache.cache[NAME] = (len(source), None, source.splitlines(keepends=True), NAME)
    try:
        code = compiled(source)
    except (SyntaxError, ValueError) as error:
        line = getattr(error, "lineno", None)
        return json.dumps({"end": "bad-syntax", "words": words(error), "line": line})
    sys.setrecursionlimit(RECURSION_LIMIT)
    connect("" if is_function else text)
    try:
        allow(seconds)
        hooks = {"ricochet_tick": ticks.__next__, "ricochet_log": log.append}
        ran = execute(code, is_function, text, **imported(prelude), **hooks)
    except ModuleNotFoundError as error:
        ran = {"end": "lacks", "lacks": error.name}
    except MemoryError:
        ran = {"end": "out-of-memory"}
    except KeyboardInterrupt:
        ran = {"end": "out-of-time"}
    except BaseException as error:
        # Nobody reads why a variant failed, and wording it takes long.
        is_variant = operator.length_hint(ticks) < steps
        ran = {"end": "exit", "code": 1, "words": "" if is_variant else words(error)}
    left = operator.length_hint(ticks)
    ran = ran if left > 0 else {"end": "out-of-time"}
    return json.dumps({**ran, "steps": steps - left, "log": "".join(log)})
