def solution(board):
    R = len(board)
    C = len(board[0])
    now = []
    for i in range(R):
        if 'R' in board[i]:
            now.append((i, board[i].find('R')))
    check = set(now)
    step = 0
    while now:
        nxt = []
        for a, b in now:
            if board[a][b] == 'G':
                return step
            # 상
            u = a
            while u - 1 > 0 and board[u - 1][b] != 'D':
                u -= 1
            # 하
            d = a
            while d + 1 < R and board[d + 1][b] != 'D':
                d += 1
            # 좌
            l = b
            while l - 1 >= 0 and board[a][l - 1] != 'D':
                l -= 1
            # 우
            r = b
            while r + 1 < C and board[a][r + 1] != 'D':
                r += 1
            for p in [(u, b), (d, b), (a, l), (a, r)]:
                if p not in check:
                    check.add(p)
                    nxt.append(p)
        now = nxt
        step += 1
    return -1
