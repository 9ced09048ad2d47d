def solution(board):
    H = len(board)
    W = len(board[0])
    mp = [list(s) for s in board]
    idx = ''.join(board).find('R')
    chk = [[0] * W for _ in range(H)]
    chk[idx // W][idx % W] = 1
    lst = [[idx // W, idx % W]]

    while lst:
        h, w = lst.pop(0)
        if mp[h][w] == 'G':
            return chk[h][w] - 1

        # 상
        up = h
        for i in range(h - 1, 0, -1):
            if mp[i][w] == 'D': break
            up = i
        # 하
        down = h
        for i in range(h + 1, H):
            if mp[i][w] == 'D': break
            down = i
        # 좌
        left = w
        for i in range(w - 1, -1, -1):
            if mp[h][i] == 'D': break
            left = i
        # 우
        right = w
        for i in range(w + 1, W):
            if mp[h][i] == 'D': break
            right = i

        for a, b in [(up, w), (down, w), (h, left), (h, right)]:
            if chk[a][b] == 0:
                chk[a][b] = chk[h][w] + 1
                lst.append([a, b])
    return -1
