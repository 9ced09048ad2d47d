// SWERC 2014.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const [robots, width, , limit] = words.slice(0, 4).map(Number);
const edge = "W".repeat(width + 1);
const cells = edge + words.slice(4).join("W") + "W" + edge;

function search() {
  let layer = [[..."1234".slice(0, robots)].map((robot) => cells.indexOf(robot))];
  const seen = new Set();
  for (let moves = 1; moves <= limit; moves++) {
    const next = [];
    for (const from of layer)
      for (let robot = 0; robot < robots; robot++)
        for (const step of [1, -1, width + 1, -width - 1]) {
          let at = from[robot];
          while (cells[at + step] !== "W" && !from.includes(at + step)) at += step;
          if (robot === 0 && cells[at] === "X") return moves;
          const to = from.slice();
          to[robot] = at;
          const key = to.reduce((key, cell) => key * 132 + cell);
          if (!seen.has(key)) seen.add(key), next.push(to);
        }
    layer = next;
  }
  return "NO SOLUTION";
}

console.log(search());
