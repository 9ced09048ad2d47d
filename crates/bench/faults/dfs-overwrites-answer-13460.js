const fs = require('fs');
const [size, ...map] = fs.readFileSync(0, 'utf8').trim().split('\n');
const W = Number(size.split(' ')[1]);
const cells = map.map(s => s.trim()).join('');
const hole = cells.indexOf('O');
const steps = [-W, W, -1, 1];
let answer = -1;

function go(p, step) {
    while (p !== hole && cells[p + step] !== '#') {
        p += step;
    }
    return p;
}

// 모든 경우 탐색
function dfs(red, blue, depth) {
    if (depth > 10) return;
    for (let i = 0; i < 4; i++) {
        const step = steps[i];
        let nr = go(red, step);
        let nb = go(blue, step);
        if (nb === hole) continue;
        if (nr === hole) {
            answer = depth;
            return;
        }
        if (nr === nb) {
            if (Math.abs(nr - red) > Math.abs(nb - blue)) nr -= step;
            else nb -= step;
        }
        if (nr === red && nb === blue) continue;
        dfs(nr, nb, depth + 1);
    }
}

dfs(cells.indexOf('R'), cells.indexOf('B'), 1);
console.log(answer);
