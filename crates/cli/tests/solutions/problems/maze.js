var search = function (maze, start, end, fallsIn) {
  const best = new Map([[`${start}`, [0, ""]]]);
  const queue = [start];
  for (const [r, c] of queue) {
    const [far, way] = best.get(`${[r, c]}`);
    for (const [dr, dc, letter] of [[0, 1, "r"], [1, 0, "d"], [0, -1, "l"], [-1, 0, "u"]]) {
      let [nr, nc, total] = [r, c, far];
      while (maze[nr + dr]?.[nc + dc] === 0 && !(fallsIn && nr === end[0] && nc === end[1])) {
        nr += dr;
        nc += dc;
        total++;
      }
      const old = best.get(`${[nr, nc]}`);
      if (!old || total < old[0] || (fallsIn && total === old[0] && way + letter < old[1])) {
        best.set(`${[nr, nc]}`, [total, way + letter]);
        queue.push([nr, nc]);
      }
    }
  }
  return best.get(`${end}`);
};
var hasPath = (maze, start, destination) => search(maze, start, destination, false) !== undefined;
var shortestDistance = (maze, start, destination) => search(maze, start, destination, false)?.[0] ?? -1;
var findShortestWay = (maze, ball, hole) => search(maze, ball, hole, true)?.[1] ?? "impossible";
