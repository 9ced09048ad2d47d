import sys
from collections import deque


class Marble:
    def __init__(self, r, c):
        self.r = r
        self.c = c

    def in_hole(self):
        return field[self.r][self.c] == "O"

    def step(self, dr, dc, other):
        if self.in_hole():
            return False
        nr, nc = self.r + dr, self.c + dc
        if field[nr][nc] == "#":
            return False
        if nr == other.r and nc == other.c:
            return False
        self.r, self.c = nr, nc
        return True


def main():
    start = [0, 0, 0, 0]
    for r, line in enumerate(field):
        if "R" in line:
            start[0:2] = r, line.index("R")
        if "B" in line:
            start[2:4] = r, line.index("B")
    table = {tuple(start): 0}
    queue = deque(table)
    while queue:
        state = queue.popleft()
        if table[state] >= 10:
            continue
        for dr, dc in zip([0, 0, 1, -1], [1, -1, 0, 0]):
            red, blue = Marble(*state[:2]), Marble(*state[2:])
            # 둘 다 멈출 때까지 한 칸씩
            while red.step(dr, dc, blue) or blue.step(dr, dc, red):
                pass
            if blue.in_hole():
                continue
            if red.in_hole():
                return table[state] + 1
            key = (red.r, red.c, blue.r, blue.c)
            if key not in table:
                table[key] = table[state] + 1
                queue.append(key)
    return -1


field = sys.stdin.read().split()[2:]
print(main())
