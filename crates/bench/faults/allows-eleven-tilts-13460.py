import sys
from collections import deque
input = sys.stdin.readline

n, m = map(int, input().split())
graph = [list(input().rstrip()) for _ in range(n)]
for i in range(n):
    for j in range(m):
        if graph[i][j] == 'R':
            rx, ry = i, j
        elif graph[i][j] == 'B':
            bx, by = i, j

def move(x, y, dx, dy):
    c = 0
    while graph[x + dx][y + dy] != '#' and graph[x][y] != 'O':
        x += dx
        y += dy
        c += 1
    return x, y, c

def bfs(rx, ry, bx, by):
    q = deque([(rx, ry, bx, by, 0)])
    visited = [(rx, ry, bx, by)]
    while q:
        rx, ry, bx, by, depth = q.popleft()
        if depth > 10:
            break
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            nrx, nry, rc = move(rx, ry, dx, dy)
            nbx, nby, bc = move(bx, by, dx, dy)
            if graph[nbx][nby] == 'O':
                continue
            if graph[nrx][nry] == 'O':
                return depth + 1
            # 두 구슬이 겹칠 때
            if nrx == nbx and nry == nby:
                if rc > bc:
                    nrx -= dx
                    nry -= dy
                else:
                    nbx -= dx
                    nby -= dy
            if (nrx, nry, nbx, nby) not in visited:
                visited.append((nrx, nry, nbx, nby))
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1

print(bfs(rx, ry, bx, by))
