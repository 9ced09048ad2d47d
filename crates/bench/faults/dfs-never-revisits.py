import sys
sys.setrecursionlimit(10 ** 6)

dy = [0, 0, 1, -1]
dx = [1, -1, 0, 0]

def solution(board):
    H, W = len(board), len(board[0])
    used = [[False] * W for _ in range(H)]
    result = []

    def go(y, x, k):
        while 0 <= y + dy[k] < H and 0 <= x + dx[k] < W:
            if board[y + dy[k]][x + dx[k]] == 'D':
                break
            y += dy[k]
            x += dx[k]
        return y, x

    def dfs(y, x, depth):
        if board[y][x] == 'G':
            result.append(depth)
            return
        used[y][x] = True
        for k in range(4):
            ny, nx = go(y, x, k)
            if not used[ny][nx]:
                dfs(ny, nx, depth + 1)

    for y in range(H):
        for x in range(W):
            if board[y][x] == 'R':
                dfs(y, x, 0)
    return min(result) if result else -1
