import pytest

import ricochet_solver as ricochet

LEGEND = "wall=# start=S exit=E grip=x pit=O"
LEVEL = ["S.x.O", "#...#", "..E.."]


def test_every_function_takes_a_legend():
    solved = ricochet.solve(LEVEL, legend=LEGEND)
    assert (solved.kind, solved.moves) == ("ice", ["R", "D"])
    assert "pit" in ricochet.check(LEVEL, "RR", legend=LEGEND).reason
    assert ricochet.analyze(LEVEL, legend=LEGEND, edge="pit").reachable == 2
    assert 'class="grip"' in ricochet.render(LEVEL, legend=LEGEND)._repr_svg_()
    assert ricochet.solve({"legend": LEGEND, "board": LEVEL}).length == 2


def test_a_maze_of_numbers_is_the_one_robot_puzzle():
    maze = [[0, 0, 1], [0, 0, 0]]
    solved = ricochet.solve(maze, legend="floor=0 wall=1", start=(0, 1), goal=(1, 2))
    assert (solved.kind, solved.length) == ("single", 2)


def test_a_generated_level_reads_back():
    level = ricochet.generate(legend=LEGEND, edge="pit", moves=5, seed=1)
    assert (level.kind, level.legend, level.edge) == ("ice", LEGEND, "pit")
    assert ricochet.solve(str(level)).length == 5
    plain = ricochet.generate(kind="single", legend="wall=1 floor=0 start=2 goal=3", seed=1)
    assert set("".join(plain.board)) == set("0123")


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({}, "other-alphabet"),
        ({"legend": "wall=# wall=x"}, "role-twice"),
        ({"legend": "wall=# start=S"}, "no-role"),
        ({"legend": LEGEND, "start": "0"}, "bad-argument"),
        ({"legend": LEGEND, "edge": "lava"}, "bad-argument"),
    ],
)
def test_bad_input_has_a_code(options, code):
    with pytest.raises(ValueError) as caught:
        ricochet.solve(LEVEL, **options)
    assert caught.value.code == code
