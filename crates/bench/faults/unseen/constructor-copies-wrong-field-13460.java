import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.HashSet;
import java.util.LinkedList;

class State {
    int redY, redX, blueY, blueX;

    State(int ry, int rx, int by, int bx) {
        redY = ry;
        redX = rx;
        blueY = by;
        blueX = rx;
    }

    int code() {
        return redY * 1000 + redX * 100 + blueY * 10 + blueX;
    }
}

public class Main {
    static String[] board;

    // {y, x, 이동 칸 수}, 구멍이면 null
    static int[] tilt(int y, int x, int vy, int vx) {
        int moved = 0;
        for (; board[y + vy].charAt(x + vx) != '#'; moved++) {
            y += vy;
            x += vx;
            if (board[y].charAt(x) == 'O') return null;
        }
        return new int[]{y, x, moved};
    }

    public static void main(String[] args) throws Exception {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] nm = in.readLine().split(" ");
        int w = Integer.parseInt(nm[1]);
        board = new String[Integer.parseInt(nm[0])];
        for (int i = 0; i < board.length; i++) board[i] = in.readLine().trim();
        int rp = String.join("", board).indexOf('R');
        int bp = String.join("", board).indexOf('B');

        int[] vy = {1, 0, -1, 0}, vx = {0, 1, 0, -1};
        LinkedList<State> q = new LinkedList<>();
        HashSet<Integer> seen = new HashSet<>();
        q.add(new State(rp / w, rp % w, bp / w, bp % w));

        for (int time = 1; time <= 10; time++) {
            int size = q.size();
            while (size-- > 0) {
                State s = q.removeFirst();
                for (int k = 0; k < 4; k++) {
                    int[] r = tilt(s.redY, s.redX, vy[k], vx[k]);
                    int[] b = tilt(s.blueY, s.blueX, vy[k], vx[k]);
                    if (b == null) continue;
                    if (r == null) {
                        System.out.println(time);
                        return;
                    }
                    if (r[0] == b[0] && r[1] == b[1]) {
                        int[] behind = r[2] > b[2] ? r : b;
                        behind[0] -= vy[k];
                        behind[1] -= vx[k];
                    }
                    State ns = new State(r[0], r[1], b[0], b[1]);
                    if (seen.add(ns.code())) q.add(ns);
                }
            }
        }
        System.out.println(-1);
    }
}
