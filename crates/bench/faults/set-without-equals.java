import java.util.*;

class Solution {
    static class Point {
        int x, y, count;

        Point(int x, int y, int count) {
            this.x = x;
            this.y = y;
            this.count = count;
        }
    }

    int[] dx = {-1, 1, 0, 0};
    int[] dy = {0, 0, -1, 1};

    public int solution(String[] board) {
        int n = board.length, m = board[0].length();
        Queue<Point> queue = new LinkedList<>();
        Set<Point> visited = new HashSet<>();
        for (int i = 0; i < n; i++) {
            if (board[i].contains("R")) {
                queue.add(new Point(i, board[i].indexOf("R"), 0));
            }
        }
        while (!queue.isEmpty()) {
            Point p = queue.poll();
            if (board[p.x].charAt(p.y) == 'G') return p.count;
            for (int i = 0; i < 4; i++) {
                int nx = p.x, ny = p.y;
                while (nx >= 0 && ny >= 0 && nx < n && ny < m && board[nx].charAt(ny) != 'D') {
                    nx += dx[i];
                    ny += dy[i];
                }
                Point next = new Point(nx - dx[i], ny - dy[i], p.count + 1);
                if (!visited.contains(next)) {
                    visited.add(next);
                    queue.add(next);
                }
            }
        }
        return -1;
    }
}
