from collections import deque
dx = [1, -1, 0, 0]
dy = [0, 0, 1, -1]

def solution(board):
    n = len(board)
    m = len(board[0])
    dist = {}
    q = deque()
    for x in range(n):
        for y in range(m):
            if board[x][y] == "R":
                q.append((x, y))
                dist[(x, y)] = 0
            elif board[x][y] == "G":
                goal = (x, y)

    def bfs():
        while q:
            x, y = q.pop()
            for i in range(4):
                k = 1
                while 0 <= x+dx[i]*k < n and 0 <= y+dy[i]*k < m:
                    if board[x+dx[i]*k][y+dy[i]*k] == "D":
                        break
                    k += 1
                nxt = (x+dx[i]*(k-1), y+dy[i]*(k-1))
                if nxt in dist:
                    continue
                dist[nxt] = dist[(x, y)] + 1
                q.append(nxt)

    bfs()
    return dist.get(goal, -1)
