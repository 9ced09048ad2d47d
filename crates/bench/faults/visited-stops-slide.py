import collections

def solution(board):
    maps = [list(s) for s in board]
    row, col = len(maps), len(maps[0])
    visit = [[0 for _ in range(col)] for _ in range(row)]

    def bfs(si, sj):
        dq = collections.deque()
        dq.append((si, sj))
        visit[si][sj] = 1
        while dq:
            ci, cj = dq.popleft()
            if maps[ci][cj] == 'G':
                return visit[ci][cj] - 1
            for di, dj in ((-1, 0), (0, 1), (1, 0), (0, -1)):
                ni, nj = ci, cj
                while True:
                    ti, tj = ni + di, nj + dj
                    if not (0 <= ti < row and 0 <= tj < col):
                        break
                    if maps[ti][tj] == 'D' or visit[ti][tj]:
                        break
                    ni, nj = ti, tj
                if visit[ni][nj] == 0:
                    visit[ni][nj] = visit[ci][cj] + 1
                    dq.append((ni, nj))
        return -1

    for i in range(row):
        for j in range(col):
            if maps[i][j] == 'R':
                return bfs(i, j)
