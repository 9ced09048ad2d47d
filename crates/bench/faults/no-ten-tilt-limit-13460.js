const input = require('fs').readFileSync('/dev/stdin').toString().trim().split('\n');
const [N, M] = input[0].split(' ').map(Number);
const board = input.slice(1).map((v) => v.trim().split(''));
let red, blue;
for (let i = 0; i < N; i++) {
  for (let j = 0; j < M; j++) {
    if (board[i][j] === 'R') red = [i, j];
    if (board[i][j] === 'B') blue = [i, j];
  }
}

const move = (x, y, dx, dy) => {
  let len = 0;
  while (board[x + dx][y + dy] !== '#' && board[x][y] !== 'O') {
    x += dx;
    y += dy;
    len++;
  }
  return [x, y, len];
};

const bfs = () => {
  const queue = [[...red, ...blue, 0]];
  const visited = new Set([[...red, ...blue].join()]);
  while (queue.length) {
    const [rx, ry, bx, by, cnt] = queue.shift();
    for (const [dx, dy] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      let [a, b, rl] = move(rx, ry, dx, dy);
      let [c, d, bl] = move(bx, by, dx, dy);
      if (board[c][d] === 'O') continue;
      if (board[a][b] === 'O') return cnt + 1;
      if (a === c && b === d) {
        if (rl > bl) [a, b] = [a - dx, b - dy];
        else [c, d] = [c - dx, d - dy];
      }
      const key = [a, b, c, d].join();
      if (visited.has(key)) continue;
      visited.add(key);
      queue.push([a, b, c, d, cnt + 1]);
    }
  }
  return -1;
};

console.log(bfs());
