import java.io.*;
import java.util.*;

public class Main {
	static int N, M;
	static char[][] map;
	static boolean[][][][] visited;
	static int[] dr = { -1, 1, 0, 0 };
	static int[] dc = { 0, 0, -1, 1 };

	public static void main(String[] args) throws IOException {
		BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
		StringTokenizer st = new StringTokenizer(br.readLine());
		N = Integer.parseInt(st.nextToken());
		M = Integer.parseInt(st.nextToken());
		map = new char[N][M];
		visited = new boolean[N][M][N][M];
		int[] start = new int[5];
		for (int i = 0; i < N; i++) {
			map[i] = br.readLine().toCharArray();
			for (int j = 0; j < M; j++) {
				if (map[i][j] == 'R') { start[0] = i; start[1] = j; }
				if (map[i][j] == 'B') { start[2] = i; start[3] = j; }
			}
		}
		System.out.println(bfs(start));
	}

	private static int bfs(int[] start) {
		Queue<int[]> queue = new ArrayDeque<>();
		queue.offer(start);
		while (!queue.isEmpty()) {
			int[] cur = queue.poll();
			if (cur[4] >= 10) return -1;
			boolean blueHole = false;

			for (int d = 0; d < 4; d++) {
				boolean redHole = false;
				int rr = cur[0], rc = cur[1], br = cur[2], bc = cur[3];
				// 빨간 구슬 이동
				while (map[rr + dr[d]][rc + dc[d]] != '#') {
					rr += dr[d];
					rc += dc[d];
					if (map[rr][rc] == 'O') { redHole = true; break; }
				}
				// 파란 구슬 이동
				while (map[br + dr[d]][bc + dc[d]] != '#') {
					br += dr[d];
					bc += dc[d];
					if (map[br][bc] == 'O') { blueHole = true; break; }
				}
				if (blueHole) continue;
				if (redHole) return cur[4] + 1;

				if (rr == br && rc == bc) {
					int redDist = Math.abs(rr - cur[0]) + Math.abs(rc - cur[1]);
					int blueDist = Math.abs(br - cur[2]) + Math.abs(bc - cur[3]);
					if (redDist > blueDist) { rr -= dr[d]; rc -= dc[d]; }
					else { br -= dr[d]; bc -= dc[d]; }
				}
				if (!visited[rr][rc][br][bc]) {
					visited[rr][rc][br][bc] = true;
					queue.offer(new int[] { rr, rc, br, bc, cur[4] + 1 });
				}
			}
		}
		return -1;
	}
}
