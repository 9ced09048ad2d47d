"""Runs each variant on each board, in this one process. program/variants.rs has the protocol."""

import io
import itertools
import json
import operator
import os
import sys
import threading
import types
from typing import Any

from harness import prelude, spell

IS_FUNCTION = sys.argv[1] == "function"
PRELUDE = prelude()


def run(code: types.CodeType, steps: int, given: str, kept: int) -> list[str]:
    """The steps, the answer, the prints and the log of one run."""
    log: list[str] = []
    ticks, printed = itertools.repeat(None, steps), io.BytesIO()
    data = b"" if IS_FUNCTION else given.replace("|", "\n").encode()
    sys.stdin = stdin = io.TextIOWrapper(io.BytesIO(data))
    sys.stdout = stdout = io.TextIOWrapper(printed, "utf-8", write_through=True)

    def own_open(file: Any, *rest: Any, **more: Any) -> Any:
        return stdin if file in (0, "/dev/stdin") else open(file, *rest, **more)

    module = types.ModuleType("submitted" if IS_FUNCTION else "__main__")
    sys.modules[module.__name__] = module
    vars(module).update(PRELUDE)
    vars(module).update(ricochet_tick=ticks.__next__, ricochet_log=log.append, open=own_open)
    value, has_ended = "", False
    try:
        exec(code, vars(module))
        value, has_ended = spell(module.solution(given.split())) if IS_FUNCTION else "", True
    except SystemExit as end:
        has_ended = not IS_FUNCTION and not end.code
    except Exception:
        pass
    text = "" if stdout.closed else printed.getvalue()[:kept].decode(errors="replace")
    left = operator.length_hint(ticks)
    answer = "=" + (value if IS_FUNCTION else text) if has_ended and left > 0 else ""
    prints = text[:4000] if IS_FUNCTION or not answer else ""
    return [str(steps - left), answer, prints, "".join(log)[:kept]]


def main() -> None:
    head, *lines = sys.stdin.read().split("\n")[:-1]
    lives, kept, count = map(int, head.split())
    boards, replies = [line.split("\t") for line in lines[:count]], sys.stdout
    # Solutions start a thread only to get a deeper stack.
    vars(threading).update(stack_size=lambda size=0: 0)
    setattr(threading.Thread, "start", lambda thread: thread.run())  # noqa: B010
    setattr(threading.Thread, "join", lambda thread, timeout=None: None)  # noqa: B010
    vars(os).update(_exit=sys.exit)
    for line in lines[count:]:
        try:
            code, left = compile(json.loads(line), "submitted.py", "exec"), lives
        except (SyntaxError, ValueError):
            left = 0
        for steps, word, given in boards:
            if left == 0:
                break
            trip = run(code, int(steps), given, kept)
            left -= trip[1][1:].split()[:1] != [word]
            replies.write("\x1f".join([*trip, ""]))
        replies.write("\x1d")
        replies.flush()


main()
