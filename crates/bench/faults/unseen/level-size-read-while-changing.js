function solution(board) {
  var answer = 0;
  var dr = [-1, 0, 1, 0];
  var dc = [0, 1, 0, -1];
  var sr = board.findIndex((s) => s.includes("R"));
  var sc = board[sr].indexOf("R");
  var seen = new Set([`${sr},${sc}`]);
  var q = [{ r: sr, c: sc }];

  while (q.length > 0) {
    for (let t = 0; t < q.length; t++) {
      const cur = q.shift();
      if (board[cur.r][cur.c] == "G") {
        return answer;
      }
      // 4방향 미끄러지기
      for (let d = 0; d < 4; d++) {
        let r = cur.r;
        let c = cur.c;
        while (board[r]?.[c] && board[r][c] != "D") {
          r += dr[d];
          c += dc[d];
        }
        r -= dr[d];
        c -= dc[d];
        if (!seen.has(`${r},${c}`)) {
          seen.add(`${r},${c}`);
          q.push({ r, c });
        }
      }
    }
    answer++;
  }
  return -1;
}
