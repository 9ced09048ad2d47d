from collections import deque

def 굴리기(pos, d):
    y, x = pos
    while True:
        if 지도[y + d[0]][x + d[1]] == '#':
            return (y, x)
        y, x = y + d[0], x + d[1]
        if 지도[y][x] == 'O':
            return None

def 거리(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

n, m = map(int, input().split())
지도 = [input() for i in range(n)]
위치 = {지도[i][j]: (i, j) for i in range(n) for j in range(m)}

dq = deque()
dq.append((위치['R'], 위치['B'], 1))
visit = dict()
ans = -1
while dq and ans == -1:
    red, blue, t = dq.popleft()
    if t == 11:
        break
    if red in visit:
        continue
    visit[red] = True
    for d in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
        red2 = 굴리기(red, d)
        blue2 = 굴리기(blue, d)
        if blue2 is None:
            continue
        if red2 is None:
            ans = t
            break
        if red2 == blue2:  # 겹친 경우
            뒤 = (red2[0] - d[0], red2[1] - d[1])
            if 거리(red, red2) < 거리(blue, blue2):
                blue2 = 뒤
            else:
                red2 = 뒤
        dq.append((red2, blue2, t + 1))
print(ans)
