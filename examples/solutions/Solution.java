// Programmers 169199: breadth-first search over the cells on which the robot can stop.
// Every slide is one move, however long, so the queue meets cells in order of their fewest moves.
import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    private static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] board) {
        int columns = board[0].length(), start = String.join("", board).indexOf('R');
        boolean[][] seen = new boolean[board.length][columns];
        // Each entry is a row, a column and the moves that lead there.
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {start / columns, start % columns, 0});
        seen[start / columns][start % columns] = true;
        while (!queue.isEmpty()) {
            int[] here = queue.remove();
            // Only a stop on G counts. Sliding over it does not.
            if (board[here[0]].charAt(here[1]) == 'G') return here[2];
            for (int[] step : STEPS) {
                int r = here[0], c = here[1];
                while (isFloor(board, r + step[0], c + step[1])) {
                    r += step[0];
                    c += step[1];
                }
                // Marking a cell as it joins the queue lets it join only once.
                if (!seen[r][c]) {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c, here[2] + 1});
                }
            }
        }
        return -1;
    }

    // Only D and the edge end a slide. R, G and visited cells are floor.
    private static boolean isFloor(String[] board, int r, int c) {
        return 0 <= r && r < board.length && 0 <= c && c < board[r].length() && board[r].charAt(c) != 'D';
    }
}
