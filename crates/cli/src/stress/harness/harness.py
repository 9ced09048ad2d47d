"""`check FILE` compiles a solution. `function FILE` and `program FILE` run it for each board."""

import atexit
import json
import numbers
import os
import signal
import sys
import threading
import traceback
import types
from typing import Any, Callable

# The exit code of a fork that has replied.
ANSWERED = 113
CRASH = b"@ricochet-crash@"


def spell(value: Any) -> str:
    """7.0 equals 7, but True and "7" do not."""
    if isinstance(value, numbers.Integral) and not isinstance(value, bool):
        return str(int(value))
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return (json.dumps if isinstance(value, (bool, str)) else repr)(value)[:4000].replace("\n", " ")


def prelude() -> "dict[str, Any]":
    """The names that the judge imports for every solution."""
    return {name: it for name, it in vars(__import__("ricochet_prelude")).items() if name[0] != "_"}


def guarded(work: Callable[[], Any]) -> Any:
    """Ends the process on an error, showing only the solution's frames."""
    try:
        return work()
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.stderr.flush()
        os._exit(1)


def has_ended_with(wanted: int, child: int) -> bool:
    """Waits for a fork. If it crashed, the harness ends likewise, unless it is to go on."""
    status = os.waitpid(child, 0)[1]
    if os.WIFEXITED(status) and os.WEXITSTATUS(status) == wanted:
        return True
    if "RICOCHET_GO_ON" in os.environ:
        return False
    if os.WIFSIGNALED(status):
        signal.pthread_kill(threading.get_ident(), os.WTERMSIG(status))
    os._exit(os.WEXITSTATUS(status))


def run_script(code: types.CodeType) -> None:
    """Runs it as the main program, and ends without the cost of taking the interpreter down."""
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    try:
        exec(code, module.__dict__)
    except SystemExit as end:
        if end.code:
            raise
    for thread in threading.enumerate():
        if thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    os._exit(0)


def serve_program(code: types.CodeType) -> None:
    for _ in os.fdopen(os.dup(0)):
        child = os.fork()
        if child == 0:
            os.dup2(os.open("../ricochet-board", os.O_RDONLY), 0)
            return run_script(code)
        os.write(1, (b"" if has_ended_with(0, child) else CRASH) + b"@ricochet-answer@\n")


def serve_function(code: types.CodeType) -> None:
    boards, replies = os.fdopen(os.dup(0)), os.dup(1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    module = sys.modules["submitted"] = types.ModuleType("submitted")
    vars(module).update(prelude())
    guarded(lambda: exec(code, module.__dict__))

    def answer(line: str) -> None:
        value = spell(guarded(lambda: module.solution(line.split())))
        os.write(replies, f"@ricochet-answer@{value}\n".encode(errors="replace"))

    for line in boards:
        if not hasattr(os, "fork"):
            return answer(line)
        child = os.fork()
        if child == 0:
            answer(line)
            os._exit(ANSWERED)
        if not has_ended_with(ANSWERED, child):
            os.write(replies, b"@ricochet-answer@" + CRASH + b"\n")


if __name__ == "__main__":
    mode, path = sys.argv[1:]
    with open(path, encoding="utf-8") as file:
        compiled = guarded(lambda: compile(file.read(), path, "exec"))
    # The frames of this file must not count against the solution's depth.
    sys.setrecursionlimit(sys.getrecursionlimit() + 10)
    if mode == "function":
        serve_function(compiled)
    elif mode == "program":
        serve_program(compiled)
