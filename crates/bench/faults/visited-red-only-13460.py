from collections import deque

dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]

def tilt(r, c, k):
    dist = 0
    while board[r][c] != 'O' and board[r + dr[k]][c + dc[k]] != '#':
        r, c, dist = r + dr[k], c + dc[k], dist + 1
    return [r, c, dist]

N, M = map(int, input().split())
board = []
for r in range(N):
    line = input()
    board.append(line)
    if 'R' in line:
        red = [r, line.index('R')]
    if 'B' in line:
        blue = [r, line.index('B')]

check = [[0] * M for _ in range(N)]
check[red[0]][red[1]] = 1
Q = deque()
Q.append((red, blue, 1))
ans = -1
while Q and ans == -1:
    red, blue, t = Q.popleft()
    if t > 10:
        break
    for k in range(4):
        a = tilt(red[0], red[1], k)
        b = tilt(blue[0], blue[1], k)
        if board[b[0]][b[1]] != 'O':
            if board[a[0]][a[1]] == 'O':
                ans = t
                break
            if a[:2] == b[:2]:
                late = a if a[2] > b[2] else b
                late[0] -= dr[k]
                late[1] -= dc[k]
            if check[a[0]][a[1]] == 0:
                check[a[0]][a[1]] = 1
                Q.append((a, b, t + 1))
print(ans)
