/**
 * Programmers 169199: breadth-first search over the cells on which the robot can stop.
 * Every slide is one move, however long, so the queue meets cells in order of their fewest moves.
 *
 * @param {string[]} board
 * @returns {number}
 */
function solution(board) {
  const moves = board.map((row) => Array(row.length).fill(-1));
  const top = board.findIndex((row) => row.includes("R"));
  const left = board[top].indexOf("R");
  const queue = [[top, left]];
  moves[top][left] = 0;
  // The loop also visits what is pushed on the way.
  for (const [row, column] of queue) {
    // Only a stop on G counts. Sliding over it does not.
    if (board[row][column] === "G") return moves[row][column];
    for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
      let [r, c] = [row, column];
      // Only D and the edge end a slide. R, G and visited cells are floor.
      while ((board[r + dr]?.[c + dc] ?? "D") !== "D") {
        r += dr;
        c += dc;
      }
      // Marking a cell as it joins the queue lets it join only once.
      if (moves[r][c] === -1) {
        moves[r][c] = moves[row][column] + 1;
        queue.push([r, c]);
      }
    }
  }
  return -1;
}
