import java.util.ArrayDeque;
import java.util.Deque;

class Solution {
    static final int[][] DIR = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    char[][] map;

    public int solution(String[] board) {
        map = new char[board.length][];
        boolean[][] check = new boolean[board.length][board[0].length()];
        Deque<int[]> dq = new ArrayDeque<>();
        for (int r = 0; r < board.length; r++) {
            map[r] = board[r].toCharArray();
            for (int c = 0; c < map[r].length; c++) {
                if (map[r][c] == 'R') {
                    dq.offer(new int[]{r, c, 0});
                    check[r][c] = true;
                }
            }
        }

        while (!dq.isEmpty()) {
            int[] now = dq.poll();
            int r = now[0];
            int c = now[1];
            if (map[r][c] == 'G') return now[2];
            for (int[] d : DIR) {
                // 미끄러지기
                while (isOpen(r + d[0], c + d[1])) {
                    r += d[0];
                    c += d[1];
                }
                if (check[r][c]) continue;
                check[r][c] = true;
                dq.offer(new int[]{r, c, now[2] + 1});
            }
        }
        return -1;
    }

    boolean isOpen(int r, int c) {
        return r >= 0 && r < map.length && c >= 0 && c < map[0].length && map[r][c] != 'D';
    }
}
