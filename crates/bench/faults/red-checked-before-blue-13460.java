import java.io.*;
import java.util.*;

public class Main {
    static char[][] map;
    static int[] dx = {-1, 0, 1, 0};
    static int[] dy = {0, 1, 0, -1};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int n = Integer.parseInt(st.nextToken());
        int m = Integer.parseInt(st.nextToken());
        map = new char[n][m];
        int[] start = new int[5];
        for (int i = 0; i < n; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < m; j++) {
                if (map[i][j] == 'R') { start[0] = i; start[1] = j; }
                if (map[i][j] == 'B') { start[2] = i; start[3] = j; }
            }
        }
        System.out.println(bfs(start));
    }

    static int[] move(int x, int y, int d) {
        int len = 0;
        while (map[x][y] != 'O' && map[x + dx[d]][y + dy[d]] != '#') {
            x += dx[d];
            y += dy[d];
            len++;
        }
        return new int[]{x, y, len};
    }

    static int bfs(int[] start) {
        boolean[][][][] v = new boolean[10][10][10][10];
        Queue<int[]> q = new LinkedList<>();
        q.add(start);
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            if (cur[4] == 10) return -1;
            for (int d = 0; d < 4; d++) {
                int[] r = move(cur[0], cur[1], d);
                int[] b = move(cur[2], cur[3], d);
                if (map[r[0]][r[1]] == 'O') return cur[4] + 1;
                if (map[b[0]][b[1]] == 'O') continue;
                if (r[0] == b[0] && r[1] == b[1]) {
                    int[] back = r[2] > b[2] ? r : b;
                    back[0] -= dx[d];
                    back[1] -= dy[d];
                }
                if (!v[r[0]][r[1]][b[0]][b[1]]) {
                    v[r[0]][r[1]][b[0]][b[1]] = true;
                    q.add(new int[]{r[0], r[1], b[0], b[1], cur[4] + 1});
                }
            }
        }
        return -1;
    }
}
