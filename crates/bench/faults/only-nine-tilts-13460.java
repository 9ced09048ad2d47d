import java.util.*;

public class Main {
    static String[] board;

    static class Ball {
        int r, c, moved;
        Ball(int r, int c) { this.r = r; this.c = c; }
        boolean inHole() { return board[r].charAt(c) == 'O'; }
        Ball roll(int dr, int dc) {
            Ball b = new Ball(r, c);
            while (!b.inHole() && board[b.r + dr].charAt(b.c + dc) != '#') {
                b.r += dr;
                b.c += dc;
                b.moved++;
            }
            return b;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int N = sc.nextInt();
        int M = sc.nextInt();
        board = new String[N];
        Ball[] init = new Ball[2];
        for (int i = 0; i < N; i++) {
            board[i] = sc.next();
            if (board[i].indexOf('R') >= 0) init[0] = new Ball(i, board[i].indexOf('R'));
            if (board[i].indexOf('B') >= 0) init[1] = new Ball(i, board[i].indexOf('B'));
        }
        int[][] deltas = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        Set<String> seen = new HashSet<>();
        Queue<Ball[]> queue = new ArrayDeque<>();
        queue.offer(init);
        int time = 1;
        while (!queue.isEmpty() && time < 10) {
            int size = queue.size();
            while (size-- > 0) {
                Ball[] now = queue.poll();
                for (int[] d : deltas) {
                    Ball red = now[0].roll(d[0], d[1]);
                    Ball blue = now[1].roll(d[0], d[1]);
                    if (blue.inHole()) continue;
                    if (red.inHole()) {
                        System.out.println(time);
                        return;
                    }
                    if (red.r == blue.r && red.c == blue.c) {
                        if (red.moved > blue.moved) { red.r -= d[0]; red.c -= d[1]; }
                        else { blue.r -= d[0]; blue.c -= d[1]; }
                    }
                    if (seen.add(red.r + " " + red.c + " " + blue.r + " " + blue.c))
                        queue.offer(new Ball[]{red, blue});
                }
            }
            time++;
        }
        System.out.println(-1);
    }
}
