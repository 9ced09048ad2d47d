function solution(board) {
    const map = board.map(v => v.split(''));
    const [N, M] = [map.length, map[0].length];
    const visited = new Array(N).fill(new Array(M).fill(false));
    const dir = [[0, 1], [0, -1], [1, 0], [-1, 0]];
    const queue = [];

    map.forEach((row, i) => row.forEach((v, j) => {
        if (v === 'R') queue.push([i, j, 0]);
    }));

    const isOk = (x, y) => x >= 0 && x < N && y >= 0 && y < M && map[x][y] !== 'D';

    while (queue.length) {
        const [x, y, cnt] = queue.shift();
        for (const [dx, dy] of dir) {
            let [nx, ny] = [x, y];
            while (isOk(nx + dx, ny + dy)) {
                nx += dx;
                ny += dy;
            }
            if (map[nx][ny] === 'G') return cnt + 1;
            if (visited[nx][ny]) continue;
            visited[nx][ny] = true;
            queue.push([nx, ny, cnt + 1]);
        }
    }
    return -1;
}
