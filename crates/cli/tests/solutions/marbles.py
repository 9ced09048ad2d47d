# Baekjoon's marbles. The tests set PROBLEM, and MISTAKE to a line of mistakes.jsonl.
from collections import deque

PROBLEM = "boj-13460"
MISTAKE = ""


def has(words):
    return MISTAKE.startswith(words)


board = [input() for _ in range(int(input().split()[0]))]
red, blue, hole = (complex(*divmod("".join(board).index(x), len(board[0]))) for x in "RBO")


def roll(at, step, other):
    while board[int((at + step).real)][int((at + step).imag)] != "#":
        if has("Red moves first") and at + step == other != hole:
            break
        at += step
        if at == hole and not has("Marble falls only"):
            break
    return at


def search():
    limit = 9 if has("Rejects") else 11 if has("Allows 11") else 10
    if has("Ignores") or PROBLEM == "boj-15653":
        limit = 10**9
    queue, seen = deque([(red, blue, "")]), {red, (red, blue)}
    while queue and len(queue[0][2]) < limit:
        r0, b0, route = queue.popleft()
        for letter, step in ("L", -1j), ("D", 1), ("R", 1j), ("U", -1):
            r = roll(r0, step, b0)
            b = roll(b0, step, r)
            if r == b and (r != hole or has("Marble falls only")) and not has("Marbles may share"):
                if (abs(r - r0) > abs(b - b0)) != has("After a collision"):
                    r -= step
                else:
                    b -= step
            if r == hole and (b != hole or has("Blue follows")):
                return route + letter
            if b == hole and has("One losing"):
                return None
            if b == hole and (r == hole or not has("Search goes on")):
                continue
            key = r if has("Visited set") else (r, b)
            if key not in seen:
                seen.add(key)
                queue.append((r, b, route + letter))


route = search()
if PROBLEM == "boj-13459":
    print(int(route is not None), end="")
else:
    print(len(route) if route else -1)
    if route and PROBLEM == "boj-15644":
        print(route)
