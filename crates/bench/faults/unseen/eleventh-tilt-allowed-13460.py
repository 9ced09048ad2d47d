import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
graph = [list(input().rstrip()) for _ in range(n)]
visited = [[[[False] * m for _ in range(n)] for _ in range(m)] for _ in range(n)]
dx, dy = (-1, 0, 1, 0), (0, 1, 0, -1)

for i in range(n):
    for j in range(m):
        if graph[i][j] == 'R':
            rx, ry = i, j
        if graph[i][j] == 'B':
            bx, by = i, j

def roll(x, y, i):
    step = 0
    while graph[x + dx[i]][y + dy[i]] != '#' and graph[x][y] != 'O':
        x += dx[i]
        y += dy[i]
        step += 1
    return x, y, step

def bfs(rx, ry, bx, by):
    q = deque([(rx, ry, bx, by, 0)])
    visited[rx][ry][bx][by] = True
    while q:
        rx, ry, bx, by, cnt = q.popleft()
        if cnt > 10:
            break
        for i in range(4):
            nrx, nry, rs = roll(rx, ry, i)
            nbx, nby, bs = roll(bx, by, i)
            if graph[nbx][nby] == 'O':
                continue
            if graph[nrx][nry] == 'O':
                return cnt + 1
            if (nrx, nry) == (nbx, nby):
                if rs > bs:
                    nrx, nry = nrx - dx[i], nry - dy[i]
                else:
                    nbx, nby = nbx - dx[i], nby - dy[i]
            if not visited[nrx][nry][nbx][nby]:
                visited[nrx][nry][nbx][nby] = True
                q.append((nrx, nry, nbx, nby, cnt + 1))
    return -1

print(bfs(rx, ry, bx, by))
