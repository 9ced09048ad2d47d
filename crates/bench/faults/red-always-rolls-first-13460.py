n, m = map(int, input().split())
field = [list(input().strip()) for _ in range(n)]
way = [(-1, 0), (1, 0), (0, -1), (0, 1)]
best = 11

def push(me, other, d):
    x, y = me
    while True:
        nx, ny = x + way[d][0], y + way[d][1]
        if field[nx][ny] == '#' or (nx, ny) == other:
            return (x, y)
        if field[nx][ny] == 'O':
            return None
        x, y = nx, ny

# 백트래킹
def back(red, blue, cnt, last):
    global best
    if cnt >= best:
        return
    for d in range(4):
        if d == last:
            continue
        nr = push(red, blue, d)
        nb = push(blue, nr, d)
        if nb is None:
            continue
        if nr is None:
            best = cnt
            return
        if nr != red or nb != blue:
            back(nr, nb, cnt + 1, d)

for i in range(n):
    for j in range(m):
        if field[i][j] == 'R':
            R = (i, j)
        if field[i][j] == 'B':
            B = (i, j)
back(R, B, 1, -1)
print(best if best <= 10 else -1)
