import java.util.*;

class Solution {
    String[] b;

    int[] move(int y, int x, int dir) {
        switch (dir) {
            case 0: // 위
                while (y > 0 && b[y - 1].charAt(x) != 'D') y--;
                break;
            case 1: // 아래
                while (y < b.length - 1 && b[y + 1].charAt(x) != 'D') y++;
                break;
            case 2: // 왼쪽
                while (x > 0 && b[y].charAt(x - 1) != 'D') x--;
            case 3: // 오른쪽
                while (x < b[0].length() - 1 && b[y].charAt(x + 1) != 'D') x++;
                break;
        }
        return new int[] {y, x};
    }

    public int solution(String[] board) {
        int answer = -1;
        b = board;
        int[][] count = new int[b.length][b[0].length()];
        List<int[]> list = new ArrayList<>();
        for (int i = 0; i < b.length; i++) {
            Arrays.fill(count[i], -1);
            int j = b[i].indexOf('R');
            if (j >= 0) {
                count[i][j] = 0;
                list.add(new int[] {i, j});
            }
        }

        for (int idx = 0; idx < list.size(); idx++) {
            int y = list.get(idx)[0];
            int x = list.get(idx)[1];
            if (b[y].charAt(x) == 'G') {
                answer = count[y][x];
                break;
            }
            for (int dir = 0; dir < 4; dir++) {
                int[] to = move(y, x, dir);
                if (count[to[0]][to[1]] == -1) {
                    count[to[0]][to[1]] = count[y][x] + 1;
                    list.add(to);
                }
            }
        }
        return answer;
    }
}
