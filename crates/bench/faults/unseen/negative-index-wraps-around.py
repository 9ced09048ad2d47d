import heapq

def slide(board, pos, way):
    y, x = pos
    while 1:
        try:
            nxt = board[y + way[0]][x + way[1]]
        except IndexError:  # 맵 끝
            break
        if nxt == 'D':  # 장애물
            break
        y += way[0]
        x += way[1]
    return (y, x)

def solution(board):
    start = [(i, j) for i in range(len(board)) for j in range(len(board[0])) if board[i][j] == 'R'][0]
    ways = {'U': (-1, 0), 'D': (1, 0), 'L': (0, -1), 'R': (0, 1)}
    hq = [(0, start)]
    done = set()
    while hq:
        cnt, pos = heapq.heappop(hq)
        if pos in done:
            continue
        done.add(pos)
        if board[pos[0]][pos[1]] == 'G':
            return cnt
        for key in ways:
            heapq.heappush(hq, (cnt + 1, slide(board, pos, ways[key])))
    return -1
