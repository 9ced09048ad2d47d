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


def test_tiles_and_distances():
    legend = "wall=# start=S exit=E gem=*"
    assert ricochet.solve(["*.SE"], legend=legend).moves == ["L", "R"]
    assert ricochet.solve(["E#S."], legend=legend, edge="wrap").moves == ["R"]
    assert ricochet.solve("R..D .... D.G.", count="cells").cells == 4
    assert ricochet.analyze("R.. ... ..G").touched == 8


def test_a_sketch_keeps_its_fixed_cells():
    level = ricochet.generate(sketch=["R????D", "??????", "??????", "?????G"], moves=5, seed=1)
    assert (level.board[0][0], level.board[0][5], level.board[3][5]) == ("R", "D", "G")
    assert ricochet.solution(level.board) == 5
    assert ricochet.generate(sketch="R... .D.. ...G", hardest=True).proven


def test_a_census_counts_every_position():
    game = {"width": 3, "height": 3, "robots": {"red": [0, 0]}}
    game["target"] = {"at": [2, 2], "robot": "red"}
    assert ricochet.analyze(game, census=True).census == [1, 4, 4]
