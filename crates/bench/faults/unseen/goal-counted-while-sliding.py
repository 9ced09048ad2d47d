from collections import deque

def solution(board):
    세로, 가로 = len(board), len(board[0])
    for i, 줄 in enumerate(board):
        if 'R' in 줄:
            시작 = (i, 줄.index('R'))

    큐 = deque([(시작[0], 시작[1], 0)])
    방문 = {시작}
    while 큐:
        r, c, 횟수 = 큐.popleft()
        for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            a, b = r, c
            while 0 <= a + dr < 세로 and 0 <= b + dc < 가로 and board[a + dr][b + dc] != 'D':
                a += dr
                b += dc
                if board[a][b] == 'G':
                    return 횟수 + 1
            if (a, b) not in 방문:
                방문.add((a, b))
                큐.append((a, b, 횟수 + 1))
    return -1
