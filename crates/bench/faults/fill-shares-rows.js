function solution(board) {
    const n = board.length;
    const m = board[0].length;
    const visited = new Array(n).fill(new Array(m).fill(false));
    const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];
    const queue = [];

    board.forEach((row, i) => {
        const j = row.indexOf('R');
        if (j !== -1) {
            queue.push([i, j, 0]);
            visited[i][j] = true;
        }
    });

    while (queue.length) {
        const [x, y, count] = queue.shift();
        if (board[x][y] === 'G') return count;
        for (const [dx, dy] of dirs) {
            let nx = x;
            let ny = y;
            while (nx + dx >= 0 && nx + dx < n && ny + dy >= 0 && ny + dy < m && board[nx + dx][ny + dy] !== 'D') {
                nx += dx;
                ny += dy;
            }
            if (!visited[nx][ny]) {
                visited[nx][ny] = true;
                queue.push([nx, ny, count + 1]);
            }
        }
    }
    return -1;
}
