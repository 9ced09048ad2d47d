import runpy
import signal
import sys

import pytest

import ricochet_solver as ricochet


def defined(code):
    space = {"right": ricochet.solution}
    exec(code, space)
    return space


def test_the_model_passes(examples):
    model = runpy.run_path(str(examples / "solutions/solution.py"))["solution"]
    findings = ricochet.stress(model, boards=60, time_limit=5)
    assert findings and findings.boards_tried > 3 and findings.board is None


def test_a_known_mistake_is_shrunk_and_named(examples):
    wrong = runpy.run_path(str(examples / "wrong.py"))["solution"]
    findings = ricochet.stress(wrong)
    assert not findings and findings.verdict == "wrong-answer" and "R" in findings.likely_mistake
    assert findings.line == findings.repair["line"] == 14
    assert findings.got == str(wrong(findings.board)) != findings.expected
    assert findings.expected == str(ricochet.solution(findings.board))
    assert len("".join(findings.board)) <= 12 and "<img" in findings._repr_html_()
    assert set(findings.to_dict()) <= set(ricochet.Findings.__annotations__)


@pytest.mark.parametrize("convert, passes", [(float, True), (str, False), (bool, False)])
def test_the_type_of_an_answer(convert, passes):
    assert bool(ricochet.stress(lambda it: convert(ricochet.solution(it)), boards=30)) == passes


def test_a_judge_that_reads_text():
    def marbles(text):
        return ricochet.solve(text, max_moves=limit).length or -1

    limit = 10
    assert ricochet.stress(marbles, problem="boj-13460", boards=30)
    limit = 11
    assert ricochet.stress(marbles, problem="boj-13460", boards=30).got == "11"


def test_a_crash_and_an_exit():
    findings = ricochet.stress(lambda board: board[1000])
    assert findings.verdict == "crashed" and "IndexError" in findings.got
    assert ricochet.stress(lambda board: sys.exit()).verdict == "crashed"


def test_an_endless_loop_is_ended_even_if_it_catches_errors():
    def stubborn(board):
        while True:
            try:
                sorted(board)
            except Exception:
                pass

    assert ricochet.stress(stubborn, board_limit=0.2).verdict == "too-slow"


def test_a_swelling_function_is_ended():
    def greedy(board):
        held = []
        while True:
            held.append(bytearray(b"x") * 4096)
            del held[100_000:]

    findings = ricochet.stress(greedy, memory_limit=20 << 20)
    assert findings.verdict == "crashed" and "memory" in findings.got


def test_debug_prints_are_dropped(capsys):
    assert ricochet.stress(lambda board: print("보드") or ricochet.solution(board), boards=10)
    print("after")
    assert capsys.readouterr().out == "after\n"


def test_ctrl_c_ends_the_hunt():
    usual = sys.stdout
    with pytest.raises(KeyboardInterrupt):
        ricochet.stress(lambda board: signal.raise_signal(signal.SIGINT))
    assert sys.stdout is usual


def test_every_board_meets_fresh_globals():
    space = defined(
        """
import collections, functools
calls, seen, grid, counts = 0, set(), [[0], [0]], collections.Counter(a=1)
def helper(path=[]):
    global calls
    calls += 1
    path.append(1)
    seen.add(len(seen))
    grid[1][0] += 1
    counts["a"] += 1
    return calls * len(path) * len(seen) * grid[1][0] * (counts["a"] - 1)
@functools.lru_cache(None)
def answer():
    return right(current)
def solution(board):
    global current
    current = board
    return answer() * helper()
"""
    )
    findings = ricochet.stress(space["solution"], boards=50)
    assert findings and findings.unconfirmed == 0
    assert (space["calls"], space["grid"], "current" in space) == (0, [[0], [0]], False)


class Forgetful:
    calls = 0

    def hasPath(self, maze, start, destination):
        Forgetful.calls += 1
        self.more = getattr(self, "more", 0) + 1
        assert Forgetful.calls == self.more == 1
        place = {"start": tuple(start), "goal": tuple(destination)}
        return ricochet.solve(maze, legend="floor=0 wall=1", **place).length is not None


def test_every_board_meets_fresh_objects_and_closures():
    assert ricochet.stress(Forgetful().hasPath, problem="leetcode-490", boards=30)
    calls = 0

    def solution(board):
        nonlocal calls
        calls += 1
        return ricochet.solution(board) * calls

    assert ricochet.stress(solution, boards=30)
