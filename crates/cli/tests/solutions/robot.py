# Programmers 169199. The tests set MISTAKE to a line of mistakes.jsonl.
import sys
from collections import deque

sys.setrecursionlimit(100_000)
MISTAKE = ""


def has(words):
    return MISTAKE.startswith(words)


def solution(board):
    rows, columns = len(board), len(board[0])
    start, goal = (divmod("".join(board).index(letter), columns) for letter in "RG")
    if has("Start fixed"):
        start = (0, columns - 1)
    if has("Slides from G"):
        start, goal = goal, start
    if has("Returns 1") and abs(start[0] - goal[0]) + abs(start[1] - goal[1]) == 1:
        return 1
    walls = "DR" if has("R still blocks") else "D"
    seen = {start}

    def slides(here):
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            path, r, c = [], here[0] + dr, here[1] + dc
            while 0 <= r < rows and 0 <= c < columns and board[r][c] not in walls:
                if has("A visited cell") and (r, c) in seen:
                    break
                path.append((r, c))
                r, c = r + dr, c + dc
            if path:
                yield path[:1] if has("Ordinary maze") else path

    def every_path(here, trail):
        if here == goal:
            return [len(trail) - 1]
        ends = [path[-1] for path in slides(here) if path[-1] not in trail]
        return sorted(length for end in ends for length in every_path(end, trail | {end}))[:1]

    if has("Enumerates"):
        return (every_path(start, {start}) + [-1])[0]
    queue = deque([(start, 0)])
    while queue:
        here, moves = queue.pop() if has("Stack") else queue.popleft()
        if here == goal:
            return moves
        seen.add(here)
        for path in slides(here):
            if has("Counts sliding") and goal in path:
                return moves + 1
            if path[-1] not in seen:
                queue.append((path[-1], moves + (len(path) if has("Counts cells") else 1)))
                if not has("Marks visited when"):
                    seen.add(path[-1])
            if has("Marks cells slid"):
                seen.update(path)
    return 0 if has("Template") else -1
