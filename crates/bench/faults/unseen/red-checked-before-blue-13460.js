const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
const [N, M] = input.shift().split(" ").map(Number);
const board = input.map((el) => el.trim().split(""));
const dy = [-1, 1, 0, 0];
const dx = [0, 0, -1, 1];
let red, blue;

for (let y = 0; y < N; y++) {
  for (let x = 0; x < M; x++) {
    if (board[y][x] === "R") red = { y, x };
    else if (board[y][x] === "B") blue = { y, x };
  }
}

function moveBall({ y, x }, i) {
  let len = 0;
  while (board[y + dy[i]][x + dx[i]] !== "#") {
    y += dy[i];
    x += dx[i];
    len++;
    if (board[y][x] === "O") return { y, x, len, goal: true };
  }
  return { y, x, len, goal: false };
}

function bfs() {
  const queue = [[red, blue, 1]];
  const visited = {};
  while (queue.length) {
    const [r, b, count] = queue.shift();
    if (count > 10) return -1;
    for (let i = 0; i < 4; i++) {
      const nr = moveBall(r, i);
      const nb = moveBall(b, i);
      if (nr.goal) return count;
      if (nb.goal) continue;
      if (nr.y === nb.y && nr.x === nb.x) {
        const late = nr.len > nb.len ? nr : nb;
        late.y -= dy[i];
        late.x -= dx[i];
      }
      const key = [nr.y, nr.x, nb.y, nb.x].join("-");
      if (visited[key]) continue;
      visited[key] = true;
      queue.push([nr, nb, count + 1]);
    }
  }
  return -1;
}

console.log(bfs());
