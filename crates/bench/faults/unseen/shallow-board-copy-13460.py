N, M = map(int, input().split())
pan = []
for _ in range(N):
    pan.append(list(input().strip()))

def tilt(old, dr, dc):
    new = old[:]
    out = []
    rows = range(N) if dr <= 0 else range(N - 1, -1, -1)
    cols = range(M) if dc <= 0 else range(M - 1, -1, -1)
    for r in rows:
        for c in cols:
            if new[r][c] not in 'RB':
                continue
            ball = new[r][c]
            new[r][c] = '.'
            a, b = r, c
            while new[a + dr][b + dc] == '.':
                a += dr
                b += dc
            if new[a + dr][b + dc] == 'O':  # 구멍에 빠짐
                out.append(ball)
            else:
                new[a][b] = ball
    return new, out

def solve():
    boards = [pan]
    history = {str(pan)}
    for turn in range(1, 11):
        nxt = []
        for now in boards:
            for dr, dc in [(0, -1), (0, 1), (-1, 0), (1, 0)]:
                new, out = tilt(now, dr, dc)
                if out == ['R']:
                    return turn
                if not out and str(new) not in history:
                    history.add(str(new))
                    nxt.append(new)
        boards = nxt
    return -1

print(solve())
