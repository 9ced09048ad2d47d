from collections import deque


def solution(board: list[str]) -> int:
    rows, columns = len(board), len(board[0])
    start = divmod("".join(board).index("R"), columns)
    moves, queue = {start: 0}, deque([start])
    while queue:
        here = queue.popleft()
        if board[here[0]][here[1]] == "G":
            return moves[here]
        for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
            r, c = here
            while 0 <= r + dr < rows and 0 <= c + dc < columns and board[r + dr][c + dc] in ".G":
                r, c = r + dr, c + dc
            if (r, c) not in moves:
                moves[r, c] = moves[here] + 1
                queue.append((r, c))
    return -1
