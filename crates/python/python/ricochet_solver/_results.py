"""The types of results. Their fields are those of the command's JSON, and Rust fills them in."""

from __future__ import annotations

# Importing `typing` would take longer than most runs of the command.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, Protocol

    class Drawing(Protocol):
        def svg(self) -> bytes: ...
        def png(self) -> bytes: ...
        def gif(self) -> bytes: ...


class InputError(ValueError):
    """Bad input. `line` and `column` count from 1, and are None if the fault has no place."""

    code: str
    line: int | None
    column: int | None
    fix: str


class Result:
    """`str()` gives the command's text. A field that the JSON leaves out is None."""

    def __init__(self, fields: dict[str, Any], text: str, drawing: Drawing | None) -> None:
        vars(self).update(fields, _text=text, _drawing=drawing)

    _text: str
    _drawing: Drawing | None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Result) and self.__getstate__() == other.__getstate__()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_drawing": None}

    def to_dict(self) -> dict[str, Any]:
        """The object that the command prints under `--format json`."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self.to_dict().items())
        return f"{type(self).__name__}({fields})"

    def _caption(self) -> str:
        return self._text.partition("\n\n")[0]

    def _repr_svg_(self) -> str | None:
        try:
            return self._drawing.svg().decode() if self._drawing else None
        except InputError:
            return None

    def _repr_html_(self) -> str:
        from html import escape
        from urllib.parse import quote

        svg = self._repr_svg_()
        if svg is None:
            return f"<pre>{escape(self._text)}</pre>"
        # As an image, its styles and IDs cannot meet those of the notebook's other pictures.
        image = f'<img alt="{escape(self._text)}" src="data:image/svg+xml,{quote(svg)}">'
        return f"<pre>{escape(self._caption())}</pre>{image}"


class Drawn(Result):
    """A result that always has a picture. One that is too large to draw raises InputError."""

    def _picture(self) -> Drawing:
        if self._drawing is None:
            raise LookupError("a copied or pickled result has no picture; call `render`")
        return self._drawing

    def svg(self) -> str:
        return self._picture().svg().decode()

    def png(self) -> bytes:
        return self._picture().png()

    def gif(self) -> bytes:
        """The route, played move by move."""
        return self._picture().gif()


class Picture(Drawn):
    """What `render` gives."""

    def _caption(self) -> str:
        return ""


class Solution(Drawn):
    """What `solve` gives. `length` and `moves` are None unless it is solved."""

    kind: str
    status: Literal["solved", "unsolvable", "over-limit", "stopped"]
    length: int | None
    moves: list[str] | None
    cells: int | None = None
    output: str | None = None
    name: str | None = None
    target: str | None = None
    at_least: int | None = None
    limit: Literal["time", "memory"] | None = None
    final: dict[str, list[int]] | None = None
    next_round: dict[str, Any] | None = None
    stated: int | None = None
    stated_is_right: bool | None = None
    solutions: list[list[str]] | None = None
    solutions_capped: bool | None = None
    visited: int | None = None
    seconds: float | None = None


class Analysis(Solution):
    """What `analyze` gives. `reasons` tells why a figure is None."""

    shortest_solutions: str | None
    reachable: int | None
    dead_ends: int | None
    effort: float | None
    touched: int | None = None
    census: list[int] | None = None
    failed_checks: list[str] | None = None
    farthest: dict[str, Any] | None = None
    distances: list[list[int | None]] | None = None
    dead_end_cells: list[list[int]] | None = None
    reasons: dict[str, str] | None = None


class Verdict(Drawn):
    """What `check` gives. It is true if the moves win."""

    kind: str
    wins: bool
    length: int
    optimal: bool | None
    shortest: int | None
    failed_move: int | None
    reason: str | None
    name: str | None = None
    final: dict[str, list[int]] | None = None
    next_round: dict[str, Any] | None = None

    def __bool__(self) -> bool:
        return self.wins


class Level(Drawn):
    """What `generate` gives. `str()` is the puzzle, which `solve` reads."""

    kind: str
    length: int | None
    moves: list[str] | None
    seed: int
    proven: bool | None = None
    board: list[str] | None = None
    # A level on ice, or in other characters, has these beside `board`.
    legend: str | None = None
    edge: str | None = None
    # The board game has the fields of its JSON puzzle instead of `board`.
    width: int | None = None
    height: int | None = None
    blocked: list[list[int]] | None = None
    walls: list[list[int | str]] | None = None
    robots: dict[str, list[int]] | None = None
    target: dict[str, Any] | None = None
    targets: list[dict[str, Any]] | None = None
    diagonals: list[dict[str, Any]] | None = None
    must_turn: bool | None = None
    no_rebound: bool | None = None
    game_id: str | None = None

    def _caption(self) -> str:
        return ""


class Findings(Result):
    """What `stress` gives. It is true if the function passed."""

    verdict: Literal["passed", "wrong-answer", "too-slow", "crashed"]
    boards_tried: int
    problem: str
    seed: int
    kinds: dict[str, int]
    cut_short: bool
    incomplete: bool
    unconfirmed: int
    warnings: list[str]
    board: list[str] | None = None
    input: str | None = None
    expected: str | None = None
    got: str | None = None
    likely_mistake: str | None = None
    clues: list[str] | None = None
    line: int | None = None
    repair: dict[str, Any] | None = None
    departure: dict[str, Any] | None = None
    prints: str | None = None

    def __bool__(self) -> bool:
        return self.verdict == "passed"

    def _caption(self) -> str:
        return self._text
