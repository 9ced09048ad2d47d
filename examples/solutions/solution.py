"""Programmers 169199: breadth-first search over the cells on which the robot can stop.

Every slide is one move, however long, so the queue meets cells in order of their fewest moves.
"""

from collections import deque


def solution(board: list[str]) -> int:
    rows, columns = len(board), len(board[0])
    start = divmod("".join(board).index("R"), columns)
    moves = {start: 0}
    queue = deque([start])
    while queue:
        here = queue.popleft()
        # Only a stop on G counts. Sliding over it does not.
        if board[here[0]][here[1]] == "G":
            return moves[here]
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = here
            # Only D and the edge end a slide. R, G and visited cells are floor.
            while 0 <= r + dr < rows and 0 <= c + dc < columns and board[r + dr][c + dc] != "D":
                r, c = r + dr, c + dc
            # Marking a cell as it joins the queue lets it join only once.
            if (r, c) not in moves:
                moves[r, c] = moves[here] + 1
                queue.append((r, c))
    return -1
