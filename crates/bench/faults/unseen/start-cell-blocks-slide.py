def go(board, y, x, d):
    dy = [-1, 1, 0, 0]
    dx = [0, 0, -1, 1]
    while True:
        ny = y + dy[d]
        nx = x + dx[d]
        if ny < 0 or nx < 0 or ny >= len(board) or nx >= len(board[0]):
            break
        if board[ny][nx] == '.' or board[ny][nx] == 'G':
            y = ny
            x = nx
        else:
            break
    return [y, x]


def solution(board):
    answer = 0
    now = []
    for i in range(len(board)):
        for j in range(len(board[i])):
            if board[i][j] == 'R':
                now.append([i, j])
    been = now[:]

    # 한 턴씩 진행
    while len(now) > 0:
        answer += 1
        temp = []
        for p in now:
            for d in range(4):
                res = go(board, p[0], p[1], d)
                if board[res[0]][res[1]] == 'G':
                    return answer
                if res not in been:
                    been.append(res)
                    temp.append(res)
        now = temp
    return -1
