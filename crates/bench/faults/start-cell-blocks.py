from collections import deque

DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def find(board, ch):
    for r, row in enumerate(board):
        if ch in row:
            return (r, row.index(ch))

def can_go(board, r, c):
    if r < 0 or c < 0 or r >= len(board) or c >= len(board[0]):
        return False
    return board[r][c] == '.' or board[r][c] == 'G'

def solution(board):
    start = find(board, 'R')
    goal = find(board, 'G')
    dist = {start: 0}
    queue = deque([start])
    while queue:
        cur = queue.popleft()
        for dr, dc in DIRS:
            r, c = cur
            while can_go(board, r + dr, c + dc):
                r, c = r + dr, c + dc
            if (r, c) not in dist:
                dist[(r, c)] = dist[cur] + 1
                queue.append((r, c))
    return dist.get(goal, -1)
