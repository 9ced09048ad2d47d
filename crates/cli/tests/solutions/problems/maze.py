class Solution:
    def roll(self, maze: List[List[int]], r: int, c: int, dr: int, dc: int, hole=None):
        steps = 0
        while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and maze[r + dr][c + dc] == 0:
            r, c, steps = r + dr, c + dc, steps + 1
            if [r, c] == hole:
                break
        return r, c, steps

    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        queue, seen = deque([tuple(start)]), {tuple(start)}
        while queue:
            r, c = queue.popleft()
            if [r, c] == destination:
                return True
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                nr, nc, _ = self.roll(maze, r, c, dr, dc)
                if (nr, nc) not in seen:
                    seen.add((nr, nc))
                    queue.append((nr, nc))
        return False

    def shortestDistance(self, maze: List[List[int]], start: List[int], destination: List[int]) -> int:
        heap, best = [(0, start[0], start[1])], defaultdict(lambda: inf)
        while heap:
            far, r, c = heappop(heap)
            if [r, c] == destination:
                return far
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                nr, nc, steps = self.roll(maze, r, c, dr, dc)
                if far + steps < best[nr, nc]:
                    best[nr, nc] = far + steps
                    heapq.heappush(heap, (far + steps, nr, nc))
        return -1

    def findShortestWay(self, maze: List[List[int]], ball: List[int], hole: List[int]) -> str:
        heap, best = [(0, "", ball[0], ball[1])], defaultdict(lambda: (inf, ""))
        while heap:
            far, way, r, c = heappop(heap)
            if [r, c] == hole:
                return way
            for dr, dc, letter in (0, 1, "r"), (1, 0, "d"), (0, -1, "l"), (-1, 0, "u"):
                nr, nc, steps = self.roll(maze, r, c, dr, dc, hole)
                if steps > 0 and (far + steps, way + letter) < best[nr, nc]:
                    best[nr, nc] = far + steps, way + letter
                    heappush(heap, (far + steps, way + letter, nr, nc))
        return "impossible"
