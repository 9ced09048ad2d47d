def solution(board):
    answer = -1
    h, w = len(board), len(board[0])
    for y in range(h):
        for x in range(w):
            if board[y][x] == "R":
                sx, sy = x, y

    todo = [[sx, sy, 0]]
    seen = set()
    seen.add((sx, sy))
    while len(todo) > 0:
        x, y, moves = todo.pop()
        if board[y][x] == "G":
            answer = moves
            break
        for mx, my in [[1, 0], [-1, 0], [0, 1], [0, -1]]:
            tx = x + mx
            ty = y + my
            while 0 <= tx < w and 0 <= ty < h and board[ty][tx] != "D":
                tx += mx
                ty += my
            # 한 칸 뒤로
            tx -= mx
            ty -= my
            if (tx, ty) in seen:
                continue
            seen.add((tx, ty))
            todo.append([tx, ty, moves + 1])
    return answer
