import java.util.*;

public class Main {
    record Pos(int r, int c) {}
    record Node(Pos red, Pos blue) {}

    static final int[] DR = {0, 0, -1, 1}, DC = {-1, 1, 0, 0};
    static List<String> grid = new ArrayList<>();

    static char at(int r, int c) {
        return grid.get(r).charAt(c);
    }

    static Pos search(char ch) {
        int r = 0;
        while (grid.get(r).indexOf(ch) < 0) r++;
        return new Pos(r, grid.get(r).indexOf(ch));
    }

    static Pos toEnd(Pos p, int d) {
        int r = p.r(), c = p.c();
        while (at(r + DR[d], c + DC[d]) != '#') {
            r += DR[d];
            c += DC[d];
        }
        return new Pos(r, c);
    }

    static int getAnswer() {
        Pos hole = search('O');
        Node first = new Node(search('R'), search('B'));
        Map<Node, Integer> dist = new HashMap<>();
        Deque<Node> dq = new ArrayDeque<>();
        dist.put(first, 0);
        dq.addLast(first);

        while (!dq.isEmpty()) {
            Node now = dq.pollFirst();
            int cnt = dist.get(now) + 1;
            if (cnt > 10) break;
            for (int d = 0; d < 4; d++) {
                Pos red = toEnd(now.red(), d);
                Pos blue = toEnd(now.blue(), d);
                if (blue.equals(hole)) continue;
                if (red.equals(hole)) return cnt;
                if (red.equals(blue)) {
                    // 원래 뒤에 있던 구슬을 한 칸 물린다
                    Pos back = new Pos(red.r() - DR[d], red.c() - DC[d]);
                    int gap = (now.red().r() - now.blue().r()) * DR[d] + (now.red().c() - now.blue().c()) * DC[d];
                    if (gap > 0) blue = back;
                    else red = back;
                }
                Node next = new Node(red, blue);
                if (dist.putIfAbsent(next, cnt) == null) dq.addLast(next);
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int n = scan.nextInt();
        scan.nextInt();
        for (int i = 0; i < n; i++) grid.add(scan.next());
        System.out.print(getAnswer());
    }
}
