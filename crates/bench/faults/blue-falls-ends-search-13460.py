N, M = map(int, input().split())
arr = [input() for _ in range(N)]
pos = {}
for i in range(N):
    for j in range(M):
        pos[arr[i][j]] = (i, j)

def roll(p, d):
    i, j = p
    while arr[i + d[0]][j + d[1]] != '#':
        i, j = i + d[0], j + d[1]
        if arr[i][j] == 'O':
            break
    return (i, j)

def far(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])

def solve():
    states = {(pos['R'], pos['B'])}
    for turn in range(1, 11):
        new_states = set()
        for red, blue in sorted(states):
            for d in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                r = roll(red, d)
                b = roll(blue, d)
                if b == pos['O']:
                    return -1
                if r == pos['O']:
                    return turn
                if r == b:
                    if far(red, r) < far(blue, b):
                        b = (b[0] - d[0], b[1] - d[1])
                    else:
                        r = (r[0] - d[0], r[1] - d[1])
                new_states.add((r, b))
        states = new_states
    return -1

print(solve())
