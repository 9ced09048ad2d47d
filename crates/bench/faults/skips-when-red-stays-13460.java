import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Main {
	static char[][] arr;
	static int min = Integer.MAX_VALUE;
	static int[] dy = { 0, 0, 1, -1 }, dx = { 1, -1, 0, 0 };

	public static void main(String[] args) throws Exception {
		BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
		String[] nm = in.readLine().split(" ");
		arr = new char[Integer.parseInt(nm[0])][];
		int ry = 0, rx = 0, by = 0, bx = 0;
		for (int y = 0; y < arr.length; y++) {
			arr[y] = in.readLine().toCharArray();
			for (int x = 0; x < arr[y].length; x++) {
				if (arr[y][x] == 'R') { ry = y; rx = x; }
				else if (arr[y][x] == 'B') { by = y; bx = x; }
			}
		}
		search(ry, rx, by, bx, 0);
		System.out.println(min == Integer.MAX_VALUE ? -1 : min);
	}

	// 굴러가는 칸 수
	static int length(int y, int x, int d) {
		int k = 0;
		while (arr[y][x] != 'O' && arr[y + dy[d]][x + dx[d]] != '#') {
			y += dy[d];
			x += dx[d];
			k++;
		}
		return k;
	}

	static void search(int ry, int rx, int by, int bx, int depth) {
		if (depth > 10 || depth >= min) return;
		for (int d = 0; d < 4; d++) {
			int a = length(ry, rx, d);
			int b = length(by, bx, d);
			if (a == 0) continue;
			if (arr[by + dy[d] * b][bx + dx[d] * b] == 'O') continue;
			if (arr[ry + dy[d] * a][rx + dx[d] * a] == 'O') {
				min = Math.min(min, depth + 1);
				return;
			}
			if (ry + dy[d] * a == by + dy[d] * b && rx + dx[d] * a == bx + dx[d] * b) {
				if (a > b) a--;
				else b--;
			}
			search(ry + dy[d] * a, rx + dx[d] * a, by + dy[d] * b, bx + dx[d] * b, depth + 1);
		}
	}
}
