import sys
sys.setrecursionlimit(10**6)
INF = int(1e9)

class Game:
    def __init__(self, board):
        self.board = board
        self.cost = [[INF for _ in row] for row in board]

    def find(self, ch):
        for r in range(len(self.board)):
            c = self.board[r].find(ch)
            if c != -1:
                return r, c

    def can(self, r, c):
        return r in range(len(self.board)) and c in range(len(self.board[0])) and self.board[r][c] != 'D'

    def dfs(self, r, c, depth):
        self.cost[r][c] = depth
        for d in [(-1, 0), (0, 1), (1, 0), (0, -1)]:
            nr, nc = r, c
            while self.can(nr + d[0], nc + d[1]):
                nr, nc = nr + d[0], nc + d[1]
            if self.cost[nr][nc] == INF:
                self.dfs(nr, nc, depth + 1)

def solution(board):
    g = Game(board)
    sr, sc = g.find('R')
    er, ec = g.find('G')
    g.dfs(sr, sc, 0)
    answer = g.cost[er][ec]
    return answer if answer < INF else -1
