import java.util.*;

class Solution {
    public int solution(String[] board) {
        int height = board.length;
        int width = board[0].length();
        int[][] cost = new int[height][width];
        int goalX = 0, goalY = 0;
        LinkedList<int[]> list = new LinkedList<>();

        for (int y = 0; y < height; y++) {
            Arrays.fill(cost[y], height + width);
            for (int x = 0; x < width; x++) {
                char ch = board[y].charAt(x);
                if (ch == 'R') {
                    cost[y][x] = 0;
                    list.add(new int[] {x, y});
                } else if (ch == 'G') {
                    goalX = x;
                    goalY = y;
                }
            }
        }

        int[] mx = {1, 0, -1, 0};
        int[] my = {0, 1, 0, -1};
        while (list.size() > 0) {
            int[] p = list.removeFirst();
            for (int k = 0; k < 4; k++) {
                int x = p[0], y = p[1];
                while (true) {
                    if (x + mx[k] < 0 || x + mx[k] >= width) break;
                    if (y + my[k] < 0 || y + my[k] >= height) break;
                    if (board[y + my[k]].charAt(x + mx[k]) == 'D') break;
                    x += mx[k];
                    y += my[k];
                }
                if (cost[y][x] > cost[p[1]][p[0]] + 1) {
                    cost[y][x] = cost[p[1]][p[0]] + 1;
                    list.add(new int[] {x, y});
                }
            }
        }
        int answer = cost[goalY][goalX];
        return answer == height + width ? -1 : answer;
    }
}
