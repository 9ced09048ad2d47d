n, m = map(int, input().split())
grid = [input() for _ in range(n)]
stack, stops, touched = [(1, 1)], {(1, 1)}, {(1, 1)}
while stack:
    r, c = stack.pop()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        nr, nc = r, c
        while grid[nr + dr][nc + dc] == ".":
            nr, nc = nr + dr, nc + dc
            touched.add((nr, nc))
        if (nr, nc) not in stops:
            stops.add((nr, nc))
            stack.append((nr, nc))
print(len(touched))
