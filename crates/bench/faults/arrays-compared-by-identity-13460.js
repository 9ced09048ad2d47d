const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = [];

rl.on("line", (line) => lines.push(line.trim())).on("close", () => {
  console.log(solve(lines.slice(1)));
  process.exit();
});

function solve(grid) {
  const where = (ch) => {
    const y = grid.findIndex((row) => row.includes(ch));
    return [y, grid[y].indexOf(ch)];
  };
  const inHole = (p) => grid[p[0]][p[1]] === "O";
  const roll = (p, d) => {
    let cur = [...p];
    while (!inHole(cur) && grid[cur[0] + d[0]][cur[1] + d[1]] !== "#") {
      cur = [cur[0] + d[0], cur[1] + d[1]];
    }
    return cur;
  };
  const gap = (p, q) => Math.abs(p[0] - q[0]) + Math.abs(p[1] - q[1]);

  const q = [{ red: where("R"), blue: where("B"), n: 0 }];
  const seen = {};
  for (let head = 0; head < q.length; head++) {
    const { red, blue, n } = q[head];
    if (n >= 10) break;
    for (const d of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let r = roll(red, d);
      let b = roll(blue, d);
      if (inHole(b)) continue;
      if (inHole(r)) return n + 1;
      if (r === b) {
        if (gap(r, red) > gap(b, blue)) r = [r[0] - d[0], r[1] - d[1]];
        else b = [b[0] - d[0], b[1] - d[1]];
      }
      if (!seen[r + "/" + b]) {
        seen[r + "/" + b] = true;
        q.push({ red: r, blue: b, n: n + 1 });
      }
    }
  }
  return -1;
}
