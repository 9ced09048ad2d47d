#include <iostream>
#include <queue>
using namespace std;

struct INFO { int ry, rx, by, bx, cnt; };
char MAP[11][11];
bool Visit[11][11][11][11];
const int dy[] = { -1,1,0,0 };
const int dx[] = { 0,0,-1,1 };

int Move(int& y, int& x, int d) {
	int dist = 0;
	while (MAP[y][x] != 'O' && MAP[y + dy[d]][x + dx[d]] != '#') {
		y += dy[d]; x += dx[d];
		dist++;
	}
	return dist;
}

int main() {
	ios::sync_with_stdio(false); cin.tie(NULL);
	int N, M; cin >> N >> M;
	INFO s = {};
	for (int i = 0; i < N; i++)
		for (int j = 0; j < M; j++) {
			cin >> MAP[i][j];
			if (MAP[i][j] == 'R') { s.ry = i; s.rx = j; }
			if (MAP[i][j] == 'B') { s.by = i; s.bx = j; }
		}

	queue<INFO> q;
	q.push(s);
	Visit[s.ry][s.rx][s.by][s.bx] = true;
	while (!q.empty() && q.front().cnt < 10) {
		INFO cur = q.front(); q.pop();
		for (int d = 0; d < 4; d++) {
			INFO nx = cur;
			nx.cnt++;
			int rd = Move(nx.ry, nx.rx, d);
			int bd = Move(nx.by, nx.bx, d);
			if (MAP[nx.by][nx.bx] == 'O') continue;
			if (MAP[nx.ry][nx.rx] == 'O') {
				cout << nx.cnt << "\n";
				return 0;
			}
			if (nx.ry == nx.by && nx.rx == nx.bx) {
				if (rd < bd) { nx.ry -= dy[d]; nx.rx -= dx[d]; }
				else { nx.by -= dy[d]; nx.bx -= dx[d]; }
			}
			if (Visit[nx.ry][nx.rx][nx.by][nx.bx]) continue;
			Visit[nx.ry][nx.rx][nx.by][nx.bx] = true;
			q.push(nx);
		}
	}
	cout << -1 << "\n";
}
