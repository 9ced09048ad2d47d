import sys
from collections import deque


class Game:
    def __init__(self, rows):
        self.rows = rows

    def locate(self, ch):
        for y, row in enumerate(self.rows):
            if ch in row:
                return row.find(ch), y

    def slide(self, x, y, vx, vy):
        steps = 0
        while self.rows[y + vy][x + vx] != "#":
            x += vx
            y += vy
            steps += 1
            if self.rows[y][x] == "O":
                break
        return (x, y), steps

    def play(self):
        hole = self.locate("O")
        first = (self.locate("R"), self.locate("B"))
        count = {first: 0}
        queue = deque([first])
        while queue:
            state = queue.popleft()
            if count[state] == 10:
                continue
            for vx, vy in ((0, -1), (0, 1), (-1, 0), (1, 0)):
                red, rs = self.slide(*state[0], vx, vy)
                blue, bs = self.slide(*state[1], vx, vy)
                if red == blue:
                    if rs > bs:
                        red = (red[0] - vx, red[1] - vy)
                    else:
                        blue = (blue[0] - vx, blue[1] - vy)
                if blue == hole:
                    continue
                if red == hole:
                    return count[state] + 1
                if (red, blue) not in count:
                    count[(red, blue)] = count[state] + 1
                    queue.append((red, blue))
        return -1


print(Game(sys.stdin.read().split()[2:]).play())
