import ast
import json
import pathlib
import pickle
import random
import runpy
import signal
import subprocess
import sys
import threading
import time
from xml.etree import ElementTree

import pytest

import ricochet_solver as ricochet

BOARD = ["R..D", "....", "D.G."]
MARBLES = "3 5\n#####\n#ROB#\n#####"
GAME = "0765+41+2E21BD0F+1C"
# No level this long exists, so the search takes all of its time.
ENDLESS = {"size": (12, 12), "moves": 100, "time_limit": 60, "seed": 1}


def printed(*arguments):
    command = [sys.executable, "-m", "ricochet_solver", *arguments, "--lang", "en"]
    return subprocess.run(command, input=b"", capture_output=True).stdout.decode()


def test_solution_agrees_with_the_model(examples):
    model = runpy.run_path(str(examples / "solutions/solution.py"))["solution"]
    dice, answers = random.Random(1), set()
    for side in [*range(2, 12)] * 40 + [64, 65, 100, 300]:
        cells = dice.choices("D.", [1, 5], k=side * (side + 1))
        start, goal = dice.sample(range(len(cells)), 2)
        cells[start], cells[goal] = "R", "G"
        board = ["".join(cells[at : at + side]) for at in range(0, len(cells), side)]
        assert ricochet.solution(board) == ricochet.solution(tuple(board)) == model(board)
        answers.add(model(board))
    assert {-1, 1, 8} <= answers


@pytest.mark.parametrize(
    "function, arguments, options, flags",
    [
        ("solve", ["R.. ... .G."], {}, ""),
        ("solve", [MARBLES], {"max_solutions": 3}, "--all --max-solutions 3"),
        ("solve", [GAME], {"max_moves": 2}, "--max-moves 2"),
        ("solve", [GAME], {"target": "vortex", "must_turn": True}, "--target vortex --must-turn"),
        ("solve", [GAME], {"no_rebound": True}, "--no-rebound"),
        ("solve", [GAME], {"robot": {"red": (0, 0)}}, "--robot red=0,0"),
        ("check", [json.dumps(BOARD), "RD"], {}, ""),
        ("check", [GAME, "red:U"], {}, ""),
        ("analyze", [json.dumps(BOARD)], {}, ""),
        ("analyze", [MARBLES], {}, ""),
        ("generate", [], {"seed": 5, "moves": 7, "unique": True}, "--seed 5 --moves 7 --unique"),
        ("generate", [], {"seed": 5, "kind": "multi"}, "--seed 5 --kind multi"),
    ],
)
def test_results_are_the_commands(function, arguments, options, flags):
    result = getattr(ricochet, function)(*arguments, **options, lang="en")
    command = [function, *arguments, *flags.split()]
    assert result.to_dict() == json.loads(printed(*command, "--format", "json"))
    assert str(result) == printed(*command).rstrip()
    typed = {name for it in type(result).__mro__ for name in getattr(it, "__annotations__", {})}
    assert set(result.to_dict()) <= typed


def test_every_form_of_a_puzzle(tmp_path):
    text = "\r\n".join(BOARD)
    (tmp_path / "보드.txt").write_bytes(text.encode("utf-16"))
    forms = [BOARD, tuple(BOARD), text, repr(BOARD), text.encode("utf-16"), {"board": BOARD}]
    for form in [*forms, tmp_path / "보드.txt", [list(row) for row in BOARD]]:
        assert ricochet.solve(form).moves == ["R", "D"], form
    with pytest.raises(FileNotFoundError):
        ricochet.solve(tmp_path / "missing.txt")


def test_results_feed_each_other():
    first = ricochet.solve(GAME)
    assert ricochet.check(GAME, first.moves).optimal
    assert ricochet.solve(first.next_round, target="vortex").status == "solved"
    level = ricochet.generate(kind="marbles", moves=(5, 6))
    for form in str(level), level.board, level.to_dict():
        assert ricochet.solve(form).length == level.length
    assert not ricochet.check(BOARD, "R")


def test_packs():
    pack = ricochet.generate_pack(count=4, moves=(3, 6), curve=True, seed=1)
    assert [ricochet.solution(level.board) for level in pack] == [3, 4, 5, 6]
    pack = ricochet.generate_pack(count=2, unsolvable=True, size=(5, 5))
    assert [ricochet.solution(level.board) for level in pack] == [-1, -1]


def test_every_target():
    rounds = ricochet.solve_all(GAME, target="all", max_moves=1)
    assert len({it.target for it in rounds}) == 17
    with pytest.raises(ValueError, match="solve_all"):
        ricochet.solve(GAME, target="all")


def test_many_puzzles():
    text = "\n".join([*BOARD, "", "R..", "...", ".G."])
    assert [it.length for it in ricochet.solve_all(text)] == [2, None]
    with pytest.raises(ValueError) as caught:
        ricochet.solve(text)
    assert caught.value.line == 5 and "solve_all" in caught.value.fix


def test_pictures():
    result = ricochet.solve({"board": BOARD, "name": "<script>"})
    assert ElementTree.fromstring(result.svg()).tag.endswith("svg")
    assert result.png().startswith(b"\x89PNG") and result.gif().startswith(b"GIF89a")
    assert "<img" in result._repr_html_() and "<script>" not in result._repr_html_()
    shown = {ricochet.render(BOARD, show=it).svg() for it in ("puzzle", "route", "distances")}
    assert len(shown) == 3 and ricochet.render(BOARD, route="RD").svg() in shown


def test_a_board_too_large_to_draw_is_shown_as_text():
    result = ricochet.solve(["R" + "." * 2000 + "G"], lang="en")
    assert result._repr_html_().startswith("<pre>1 move") and result._repr_svg_() is None
    with pytest.raises(ValueError):
        result.svg()


def test_results_and_errors_cross_processes():
    result = ricochet.solve(BOARD)
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result != ricochet.solve(MARBLES) and str(copy) == str(result)
    with pytest.raises(ValueError) as caught:
        ricochet.solve("")
    assert pickle.loads(pickle.dumps(caught.value)).code == caught.value.code


@pytest.mark.parametrize("function", [ricochet.solution, ricochet.solve, ricochet.analyze])
def test_a_bad_board_has_a_code_and_a_place(function):
    with pytest.raises(ValueError) as caught:
        function(["R...", "...", "...G"])
    assert (caught.value.code, caught.value.line) == ("ragged-row", 2)
    with pytest.raises(ValueError) as caught:
        function(["R...", "..R.", "...G"])
    assert (caught.value.line, caught.value.column) == (2, 3)


@pytest.mark.parametrize(
    "call, code",
    [
        (lambda: ricochet.solution("R.G"), "bad-argument"),
        (lambda: ricochet.solve(BOARD, max_move=1), "unknown-option"),
        (lambda: ricochet.solve(BOARD, threads=0), "bad-argument"),
        (lambda: ricochet.solve(BOARD, must_turn=True), "flag-needs-board-game"),
        (lambda: ricochet.render(BOARD, route="R", show="puzzle"), "conflicting-options"),
        (lambda: ricochet.generate(**{**ENDLESS, "time_limit": 0.1}), "no-level"),
    ],
)
def test_a_bad_call(call, code):
    with pytest.raises(ValueError) as caught:
        call()
    assert caught.value.code == code


def test_korean():
    assert "번" in str(ricochet.solve(BOARD, lang="ko"))
    with pytest.raises(ValueError, match="2번째 줄"):
        ricochet.solve(["R...", "...", "...G"], lang="ko")


ODD = [
    None,
    True,
    0,
    -1,
    2**32 - 1,
    2**64 - 1,
    2**70,
    1e300,
    float("nan"),
    "",
    "\ud800",
    "\0",
    b"\xff",
]
ODD += [[], [""], ["G\n."], ["R.", 1], [[]], (0, 0), (9, 1), (2**31, 2**31), {}, {1: {2}}, object()]


@pytest.mark.parametrize("value", ODD, ids=range(len(ODD)))
def test_an_odd_puzzle_is_a_value_error(value):
    for function in ricochet.solution, ricochet.solve, ricochet.analyze, ricochet.render:
        with pytest.raises(ValueError):
            function(value)


def stubbed_options():
    """Each function of the stubs, with the name of each of its options."""
    stubs = ast.parse(pathlib.Path(ricochet.__file__).with_name("_native.pyi").read_text("utf-8"))
    options = {"TypedDict": []}
    for node in stubs.body:
        if isinstance(node, ast.ClassDef):
            inherited = [name for base in node.bases for name in options[base.id]]
            options[node.name] = inherited + [field.target.id for field in node.body]
        elif isinstance(node, ast.FunctionDef) and node.args.kwarg:
            yield from ((node.name, it) for it in options[node.args.kwarg.annotation.slice.id])


@pytest.mark.parametrize("function, option", list(stubbed_options()))
def test_every_option_is_known_and_survives_odd_values(function, option):
    # The options of the board game must reach it, and no value may make a call long.
    puzzle = BOARD if option == "time_limit" else GAME
    arguments = {"check": [puzzle, "red:U"], "stress": [lambda board: 0]}
    arguments.update(generate=[], generate_pack=[])
    refused = set()
    for value in ODD:
        try:
            options = {"time_limit": 0, option: value}
            getattr(ricochet, function)(*arguments.get(function, [puzzle]), **options)
        except ValueError as error:
            refused.add(error.code)
    assert "bad-argument" in refused and "unknown-option" not in refused


def test_limits_stop_a_search():
    result = ricochet.solve("7650+42+E2302B12+C9", time_limit=0)
    assert (result.status, result.limit, result.length) == ("stopped", "time", None)
    assert ricochet.solve("7650+42+E2302B12+C9", memory_limit=1 << 20).limit == "memory"


@pytest.mark.parametrize("threads", [1, 2])
@pytest.mark.parametrize(
    "search",
    [
        lambda threads: ricochet.generate(**ENDLESS, threads=threads),
        lambda threads: ricochet.analyze(GAME, memory_limit=4 << 30, threads=threads),
    ],
)
def test_other_threads_run_and_ctrl_c_ends_a_search(search, threads):
    # The timer's thread can raise the signal only if the search has let go of the lock.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    began = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        search(threads)
    assert time.monotonic() - began < 30
