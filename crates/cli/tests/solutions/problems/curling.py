def throw(r, c, count):
    global best
    if count >= best or count > 10:
        return
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r + dr, c + dc
        while 0 <= nr < h and 0 <= nc < w and grid[nr][nc] in (0, 2):
            nr, nc = nr + dr, nc + dc
        if not (0 <= nr < h and 0 <= nc < w):
            continue
        if grid[nr][nc] == 3:
            best = min(best, count)
        elif (nr - dr, nc - dc) != (r, c):
            grid[nr][nc] = 0
            throw(nr - dr, nc - dc, count + 1)
            grid[nr][nc] = 1


best = 99
while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    grid = [list(map(int, input().split())) for _ in range(h)]
    r, c = next((r, row.index(2)) for r, row in enumerate(grid) if 2 in row)
    throw(r, c, 1)
    print(best if best < 99 else -1)
    best = 99
