from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from typing_extensions import TypeAlias, Unpack

from ._results import Analysis, Findings, Level, Picture, Solution, Verdict

# Text in any form that the command reads, a file or its bytes, rows, or a JSON puzzle.
_Puzzle: TypeAlias = str | bytes | Path | Sequence[str | Sequence[str | int]] | dict[str, Any]

class _Common(TypedDict, total=False):
    lang: Literal["en", "ko"] | None
    time_limit: float | None
    memory_limit: int | None

class _Search(_Common, total=False):
    threads: int | None
    must_turn: bool
    no_rebound: bool
    diagonals: bool
    legend: str | None
    edge: Literal["wall", "pit", "wrap"] | None

class _Read(_Search, total=False):
    target: str | None
    start: tuple[int, int] | None
    goal: tuple[int, int] | None
    exit: tuple[int, int] | None
    robot: dict[str, tuple[int, int]] | dict[str, list[int]] | None

class _Solve(_Read, total=False):
    problem: str | None
    max_moves: int | None
    count: Literal["moves", "cells"] | None
    stats: bool
    all: bool
    max_solutions: int | None

class _Analyze(_Read, total=False):
    census: bool
    unique: bool
    no_dead_ends: bool

class _Render(_Read, total=False):
    show: Literal["puzzle", "route", "distances", "search"]
    names: bool
    coordinates: bool
    route: str | Sequence[str] | None

class _Generate(_Search, total=False):
    kind: str | None
    problem: str | None
    sketch: _Puzzle | None
    target: str | None
    size: tuple[int, int] | str | None
    moves: int | tuple[int, int] | None
    hardest: bool
    unsolvable: bool
    unique: bool
    no_dead_ends: bool
    max_obstacles: int | None
    robots: int | None
    seed: int | None

class _Pack(_Generate, total=False):
    count: int | None
    curve: bool

class _Stress(_Common, total=False):
    problem: str | None
    seed: int | None
    boards: int | None
    board_limit: float | None
    no_repair: bool

VERSION: str

def solution(board: Sequence[str]) -> int: ...
def solve(puzzle: _Puzzle, **options: Unpack[_Solve]) -> Solution: ...
def solve_all(puzzles: _Puzzle, **options: Unpack[_Solve]) -> list[Solution]: ...
def check(puzzle: _Puzzle, moves: str | Sequence[str], **options: Unpack[_Read]) -> Verdict: ...
def analyze(puzzle: _Puzzle, **options: Unpack[_Analyze]) -> Analysis: ...
def render(puzzle: _Puzzle, **options: Unpack[_Render]) -> Picture: ...
def generate(**options: Unpack[_Generate]) -> Level: ...
def generate_pack(**options: Unpack[_Pack]) -> list[Level]: ...
def stress(function: Callable[..., object], **options: Unpack[_Stress]) -> Findings: ...
def command(arguments: list[str]) -> int: ...
