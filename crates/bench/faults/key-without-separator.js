const makeKey = (r, c) => `${r}${c}`;

function slide(board, r, c, dr, dc) {
  while (true) {
    const cell = board[r + dr]?.[c + dc];
    if (cell === undefined || cell === "D") return { r, c };
    r += dr;
    c += dc;
  }
}

function solution(board) {
  const sr = board.findIndex((v) => v.includes("R"));
  const sc = board[sr].indexOf("R");
  const seen = new Set([makeKey(sr, sc)]);
  let level = [{ r: sr, c: sc }];
  let answer = 0;

  while (level.length > 0) {
    answer++;
    const next = [];
    for (const { r, c } of level) {
      for (const [dr, dc] of [[0, 1], [0, -1], [1, 0], [-1, 0]]) {
        const p = slide(board, r, c, dr, dc);
        if (board[p.r][p.c] === "G") return answer;
        const key = makeKey(p.r, p.c);
        if (seen.has(key)) continue;
        seen.add(key);
        next.push(p);
      }
    }
    level = next;
  }
  return -1;
}
