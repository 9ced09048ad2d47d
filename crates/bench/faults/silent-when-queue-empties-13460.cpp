#include <cstdio>
#include <cstdlib>
#include <queue>
using namespace std;

char g[12][12];
int n, m, d[144][144];
int mv[4] = {-12, 12, -1, 1};

char at(int p) { return g[p / 12][p % 12]; }

int go(int p, int k) {
	while (at(p) != 'O' && at(p + mv[k]) != '#') p += mv[k];
	return p;
}

void bfs(int sr, int sb) {
	queue<pair<int, int> > q;
	q.push(make_pair(sr, sb));
	d[sr][sb] = 1;
	while (!q.empty()) {
		int r = q.front().first, b = q.front().second;
		q.pop();
		if (d[r][b] > 10) {
			printf("-1\n");
			return;
		}
		for (int k = 0; k < 4; k++) {
			int nr = go(r, k), nb = go(b, k);
			if (at(nb) == 'O') continue;
			if (at(nr) == 'O') {
				printf("%d\n", d[r][b]);
				return;
			}
			if (nr == nb) {
				if (abs(nr - r) > abs(nb - b)) nr -= mv[k];
				else nb -= mv[k];
			}
			if (d[nr][nb] == 0) {
				d[nr][nb] = d[r][b] + 1;
				q.push(make_pair(nr, nb));
			}
		}
	}
}

int main() {
	int r = 0, b = 0;
	scanf("%d %d", &n, &m);
	for (int i = 0; i < n; i++) {
		scanf("%s", g[i]);
		for (int j = 0; j < m; j++) {
			if (g[i][j] == 'R') r = i * 12 + j;
			if (g[i][j] == 'B') b = i * 12 + j;
		}
	}
	bfs(r, b);
	return 0;
}
