function solution(board) {
    var answer = 0;
    var map = board.map(s => s.split(''));
    var dx = [1, -1, 0, 0];
    var dy = [0, 0, 1, -1];
    var queue = [];
    for (let y = 0; y < map.length; y++) {
        for (let x = 0; x < map[0].length; x++) {
            if (map[y][x] == 'R') {
                queue.push([x, y]);
                map[y][x] = 'V';
            }
        }
    }
    function ok(x, y) {
        return x >= 0 && y >= 0 && x < map[0].length && y < map.length && map[y][x] != 'D';
    }
    // bfs
    while (queue.length > 0) {
        for (let i = 0; i < queue.length; i++) {
            let cur = queue.shift();
            for (let d = 0; d < 4; d++) {
                let x = cur[0], y = cur[1];
                while (ok(x + dx[d], y + dy[d])) {
                    x += dx[d];
                    y += dy[d];
                }
                if (map[y][x] == 'G') return answer + 1;
                if (map[y][x] != 'V') {
                    map[y][x] = 'V';
                    queue.push([x, y]);
                }
            }
        }
        answer++;
    }
    return -1;
}
