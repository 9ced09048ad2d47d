"""The command as it is shipped, on any system: the one in RICOCHET, or else the one from pip."""

import json
import os
import shutil
import subprocess
import sys
import time
import urllib.request

import pytest

RICOCHET = os.path.abspath(shutil.which(os.environ.get("RICOCHET", "ricochet")))
BOARD = "R..D\n....\nD.G.\n"
MARBLES = "3 5\n#####\n#ROB#\n#####\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The working folder and the temporary one both have Hangul and a space in their names."""
    for name in "내 풀이", "임시 폴더":
        (tmp_path / name).mkdir()
    for variable in "TMPDIR", "TMP", "TEMP":
        monkeypatch.setenv(variable, str(tmp_path / "임시 폴더"))
    monkeypatch.chdir(tmp_path / "내 풀이")
    return tmp_path / "내 풀이"


def save(name, text, encoding="utf-8"):
    with open(name, "w", encoding=encoding, newline="\r\n") as file:
        file.write(text)
    return os.path.abspath(name)


def run(*arguments, code=0, stdin=b""):
    done = subprocess.run([RICOCHET, *arguments], input=stdin, capture_output=True, timeout=300)
    assert done.returncode == code, (done.stdout + done.stderr).decode(errors="replace")
    return (done.stderr if code == 2 else done.stdout).decode()


def stress(path, *arguments, code=1):
    return json.loads(run("stress", path, "--format", "json", *arguments, code=code))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_solve(folder, encoding):
    path = save("첫 보드.txt", "// 첫 번째 보드\n" + BOARD, encoding)
    assert run("solve", path, "--format", "answer") == "2\n"
    assert run("solve", "--format", "answer", stdin=(folder / path).read_bytes()) == "2\n"


def test_the_board_game_on_two_threads():
    found = json.loads(run("solve", "564B+43+EE670C08+E6", "--threads", "2", "--format", "json"))
    assert found["length"] == 15


def test_korean_and_errors(folder):
    path = save("깨진 보드.txt", "R..\n..\n..G\n")
    error = run("solve", path, "--lang", "ko", code=2)
    assert "깨진 보드.txt, 2번째 줄" in error
    assert "없는 파일.txt" in run("solve", "없는 파일.txt", code=2)
    assert "stress" in run("--help")


def test_a_seed_gives_the_same_level_everywhere():
    level = run("generate", "--size", "5x5", "--moves", "5", "--seed", "1")
    assert level.split() == [".....", "D....", "....D", ".GR.D", ".D.D."]


@pytest.mark.parametrize("kind, start", [("svg", b"<svg"), ("png", b"\x89PNG"), ("gif", b"GIF89a")])
def test_render(folder, kind, start):
    board, out = save("보드.txt", BOARD), folder / f"경로 그림.{kind}"
    out.write_bytes(b"mine")
    run("render", board, "--out", out.name, code=2)
    assert out.read_bytes() == b"mine"
    run("render", board, "--out", out.name, "--force")
    assert start in out.read_bytes()[:100]
    assert set(os.listdir()) == {"보드.txt", out.name}


def test_export_tests(folder):
    run("export-tests", "--problem", "boj-13460", "--out", "시험 자료")
    inputs = sorted((folder / "시험 자료").glob("*.in"))
    assert len(inputs) > 10
    expected = "".join(path.with_suffix(".out").read_text() for path in inputs)
    assert run("solve", "--problem", "boj-13460", *inputs) == expected


def test_serve(folder):
    command = [RICOCHET, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            address = next(w for w in server.stdout.readline().decode().split() if "http://" in w)
            web = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"<html" in web.open(address).read()
            body, headers = json.dumps({"text": BOARD}), {"Content-Type": "application/json"}
            request = urllib.request.Request(address + "api/read", body.encode(), headers)
            assert "R..D" in web.open(request).read().decode()
        finally:
            server.kill()


def test_stress_finds_a_mistake_in_python(folder, examples):
    code = "# 내 풀이\n" + (examples / "wrong.py").read_text("utf-8")
    found = stress(save("틀린 풀이.py", code, "cp949"))
    assert found["verdict"] == "wrong-answer"
    assert (
        run("solve", "--format", "answer", json.dumps(found["board"])) == found["expected"] + "\n"
    )
    assert os.listdir(os.environ["TMP"]) == []


@pytest.mark.parametrize("name", ["solution.py", "solution.js"])
def test_stress_passes_a_model(folder, examples, name):
    if name.endswith(".js") and not shutil.which("node") and "RICOCHET_NO_SKIP" not in os.environ:
        pytest.skip("Node is not installed")
    code = (examples / "solutions" / name).read_text("utf-8")
    found = stress(save("내 " + name, code), "--boards", "30", "--time-limit", "5", code=0)
    assert found["verdict"] == "passed" and found["boards_tried"] > 3


@pytest.mark.parametrize(
    "name, code",
    [
        ("구슬.py", "print(len(open(0).read().split()[2:]) * 100)"),
        (
            "구슬.js",
            "const rows = require('fs').readFileSync('/dev/stdin').toString().trim().split('\\n');"
            "console.log((rows.length - 1) * 100)",
        ),
    ],
)
def test_stress_feeds_a_program_as_baekjoon_does(folder, name, code):
    if name.endswith(".js") and not shutil.which("node") and "RICOCHET_NO_SKIP" not in os.environ:
        pytest.skip("Node is not installed")
    found = stress(save(name, code), "--problem", "boj-13460")
    assert (found["verdict"], found["got"]) == ("wrong-answer", str(len(found["board"]) * 100))


def test_stress_marks_a_class(folder, examples):
    os.mkdir("우리 반")
    save("우리 반/김 철수.py", (examples / "wrong.py").read_text("utf-8"))
    save("우리 반/이 영희.py", "def solution(board:")
    command = [RICOCHET, "stress", "우리 반", "--format", "json", "--time-limit", "5"]
    # Only Linux can confine the submissions.
    command += [] if sys.platform == "linux" else ["--trust"]
    rows = subprocess.run(command, capture_output=True, timeout=300).stdout.splitlines()
    marks = sorted((row["file"], row["verdict"]) for row in map(json.loads, rows))
    assert marks == [("김 철수.py", "wrong-answer"), ("이 영희.py", "invalid")]


def test_stress_shows_a_crash_under_the_files_own_name(folder):
    found = stress(save("내 풀이.py", "def solution(board):\n    raise KeyError('없음')\n"))
    assert found["verdict"] == "crashed"
    assert '"내 풀이.py", line 2' in found["got"] and "없음" in found["got"]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS does not tell a program's memory")
def test_stress_bounds_memory(folder):
    code = "def solution(board):\n    held = b'x' * (300 << 20)\n    while held: pass\n"
    found = stress(save("욕심.py", code), "--memory-limit", "100M")
    assert found["verdict"] == "crashed" and "memory" in found["got"]


def spinner(folder):
    """A solution that never returns, and whose child writes to a file for a minute."""
    beats = folder / "beats"
    beat = f"open({str(beats)!a}, 'a').write('.'); time.sleep(0.05)"
    child = f"import time\nfor _ in range(1200): {beat}"
    code = f"""import subprocess, sys
def solution(board):
    subprocess.Popen([sys.executable, "-c", {child!r}])
    while True: pass
"""
    return save("무한 루프.py", code), beats


def assert_still(beats):
    time.sleep(1)
    size = beats.stat().st_size
    time.sleep(1)
    assert beats.stat().st_size == size


def test_stress_ends_a_slow_program_and_its_children(folder):
    path, beats = spinner(folder)
    # On a busy machine the child may not get to its first write.
    beats.touch()
    assert stress(path, "--board-limit", "2")["verdict"] == "too-slow"
    assert_still(beats)


def test_a_killed_stress_leaves_nothing_running(folder):
    path, beats = spinner(folder)
    with subprocess.Popen([RICOCHET, "stress", "--trust", path], stderr=subprocess.PIPE) as tester:
        while not beats.exists():
            assert tester.poll() is None
            time.sleep(0.05)
        tester.kill()
    assert_still(beats)
