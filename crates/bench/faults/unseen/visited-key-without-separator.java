import java.util.*;

class Solution {
    class Point {
        int r, c, cnt;

        Point(int r, int c, int cnt) {
            this.r = r;
            this.c = c;
            this.cnt = cnt;
        }

        String key() {
            return r + "" + c;
        }
    }

    public int solution(String[] board) {
        int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        Set<String> set = new HashSet<>();
        Queue<Point> que = new LinkedList<>();

        for (int i = 0; i < board.length; i++) {
            if (board[i].contains("R")) {
                Point start = new Point(i, board[i].indexOf("R"), 0);
                que.add(start);
                set.add(start.key());
            }
        }

        while (!que.isEmpty()) {
            Point p = que.poll();
            if (board[p.r].charAt(p.c) == 'G') return p.cnt;

            for (int[] d : deltas) {
                Point next = new Point(p.r, p.c, p.cnt + 1);
                while (canGo(board, next.r + d[0], next.c + d[1])) {
                    next.r += d[0];
                    next.c += d[1];
                }
                if (set.add(next.key())) que.add(next);
            }
        }
        return -1;
    }

    private boolean canGo(String[] board, int r, int c) {
        if (r < 0 || r >= board.length) return false;
        if (c < 0 || c >= board[0].length()) return false;
        return board[r].charAt(c) != 'D';
    }
}
