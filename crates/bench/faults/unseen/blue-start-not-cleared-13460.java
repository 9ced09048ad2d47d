import java.util.Scanner;

public class Main {
    static char[][] arr;
    static int min = Integer.MAX_VALUE;
    static int[][] dir = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    static class Ball {
        int x, y;
        boolean out;
        Ball(int x, int y) { this.x = x; this.y = y; }

        void roll(int d, Ball other) {
            while (!out) {
                int nx = x + dir[d][0];
                int ny = y + dir[d][1];
                if (arr[nx][ny] == 'O') {
                    out = true;
                } else if (arr[nx][ny] == '.' && (other.out || nx != other.x || ny != other.y)) {
                    x = nx;
                    y = ny;
                } else {
                    break;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        arr = new char[n][m];
        Ball red = null, blue = null;
        for (int i = 0; i < n; i++) {
            String str = sc.next();
            for (int j = 0; j < m; j++) {
                arr[i][j] = str.charAt(j);
                if (arr[i][j] == 'R') {
                    red = new Ball(i, j);
                    arr[i][j] = '.';
                } else if (arr[i][j] == 'B') {
                    blue = new Ball(i, j);
                }
            }
        }
        play(red, blue, 1, -1);
        System.out.println(min == Integer.MAX_VALUE ? -1 : min);
    }

    static void play(Ball red, Ball blue, int depth, int before) {
        if (depth > 10) return;
        for (int d = 0; d < 4; d++) {
            if (d == before) continue;
            Ball r = new Ball(red.x, red.y);
            Ball b = new Ball(blue.x, blue.y);
            r.roll(d, b);
            b.roll(d, r);
            r.roll(d, b);
            if (b.out) continue;
            if (r.out) min = Math.min(min, depth);
            else play(r, b, depth + 1, d);
        }
    }
}
