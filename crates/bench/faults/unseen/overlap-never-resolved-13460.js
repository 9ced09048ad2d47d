const readline = require('readline');
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
let lines = [];

rl.on('line', function (line) {
    lines.push(line.trim());
}).on('close', function () {
    let n = parseInt(lines[0].split(' ')[0]);
    let maze = lines.slice(1, n + 1);
    let min = 11;

    function where(ch) {
        let i = maze.findIndex(row => row.includes(ch));
        return [i, maze[i].indexOf(ch)];
    }

    function push(p, v) {
        let q = [...p];
        while (maze[q[0]][q[1]] != 'O' && maze[q[0] + v[0]][q[1] + v[1]] != '#') {
            q[0] += v[0];
            q[1] += v[1];
        }
        return q;
    }

    function dfs(ppal, pa, level) {
        if (level >= min) return;
        for (let v of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
            let a = push(ppal, v);
            let b = push(pa, v);
            if (maze[b[0]][b[1]] == 'O') continue; // 실패
            if (maze[a[0]][a[1]] == 'O') { // 성공
                min = level;
                return;
            }
            if (String(a) == String(ppal) && String(b) == String(pa)) continue;
            dfs(a, b, level + 1);
        }
    }

    dfs(where('R'), where('B'), 1);
    console.log(min == 11 ? -1 : min);
});
