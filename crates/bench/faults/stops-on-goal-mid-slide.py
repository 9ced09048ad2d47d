from collections import deque

def solution(board):
    n = len(board)
    m = len(board[0])
    dx = [-1, 1, 0, 0]
    dy = [0, 0, -1, 1]
    visited = [[False] * m for _ in range(n)]
    q = deque()
    # 시작 위치 찾기
    for i in range(n):
        for j in range(m):
            if board[i][j] == 'R':
                q.append((i, j, 0))
                visited[i][j] = True

    while q:
        x, y, cnt = q.popleft()
        if board[x][y] == 'G':
            return cnt
        for d in range(4):
            nx, ny = x, y
            while 0 <= nx + dx[d] < n and 0 <= ny + dy[d] < m and board[nx + dx[d]][ny + dy[d]] != 'D':
                nx += dx[d]
                ny += dy[d]
                if board[nx][ny] == 'G':
                    break
            if not visited[nx][ny]:
                visited[nx][ny] = True
                q.append((nx, ny, cnt + 1))
    return -1
