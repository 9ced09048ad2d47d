// Baekjoon 15653.
package 백준.골드;

import java.util.*;

public class 구슬탈출4 {
    static String cells = "";

    static int roll(int at, int step) {
        while (cells.charAt(at) != 'O' && cells.charAt(at + step) != '#') at += step;
        return at;
    }

    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), columns = in.nextInt();
        while (rows-- > 0) cells = cells.concat(in.next());
        Deque<State> queue = new ArrayDeque<>(List.of(new State(cells.indexOf('R'), cells.indexOf('B'), 0)));
        Set<Integer> seen = new HashSet<>();
        for (State from; (from = queue.poll()) != null; )
            for (int step : new int[] {1, -1, columns, -columns}) {
                int red = roll(from.red, step), blue = roll(from.blue, step);
                if (cells.charAt(blue) == 'O') continue;
                if (cells.charAt(red) == 'O') {
                    System.out.print(from.tilts + 1);
                    return;
                }
                if (red == blue && (from.red - from.blue) * step < 0) red -= step;
                else if (red == blue) blue -= step;
                if (seen.add(100 * red + blue)) queue.add(new State(red, blue, from.tilts + 1));
            }
        System.out.print(-1);
    }
}

class State {
    int red, blue, tilts;

    State(int red, int blue, int tilts) {
        this.red = red;
        this.blue = blue;
        this.tilts = tilts;
    }
}
