a, b = map(int, input().split())
s = ''
for _ in range(a):
    s += input().strip()
hole = s.index('O')
result = 100

def mv(p, d):
    while p != hole and s[p + d] != '#':
        p += d
    return p

def back(R, B, depth, prev):
    global result
    if depth >= 10 or depth >= result:
        return
    for d in (-b, b, -1, 1):
        if abs(d) == prev:  # 같은 축은 볼 필요 없음
            continue
        nR = mv(R, d)
        nB = mv(B, d)
        if nB == hole:
            return
        if nR == hole:
            result = min(result, depth)
            return
        if nR == nB:
            if R * d > B * d:
                nB -= d
            else:
                nR -= d
        back(nR, nB, depth + 1, abs(d))

back(s.index('R'), s.index('B'), 1, 0)
if result == 100:
    print(-1)
else:
    print(result)
