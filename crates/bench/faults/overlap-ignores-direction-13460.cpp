#include <iostream>
#include <queue>
using namespace std;

struct State { int rx, ry, bx, by, cnt; };
int N, M;
char a[11][11];
bool visited[11][11][11][11];
int dx[] = {1, -1, 0, 0};
int dy[] = {0, 0, 1, -1};

void roll(int &x, int &y, int &len, int d) {
    while (a[x + dx[d]][y + dy[d]] != '#' && a[x][y] != 'O') {
        x += dx[d];
        y += dy[d];
        len++;
    }
}

int main() {
    cin >> N >> M;
    State s = {};
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < M; j++) {
            cin >> a[i][j];
            if (a[i][j] == 'R') { s.rx = i; s.ry = j; }
            if (a[i][j] == 'B') { s.bx = i; s.by = j; }
        }
    }
    queue<State> q;
    q.push(s);
    while (!q.empty()) {
        State cur = q.front();
        q.pop();
        if (cur.cnt >= 10) break;
        for (int d = 0; d < 4; d++) {
            State n = cur;
            int rl = 0, bl = 0;
            roll(n.rx, n.ry, rl, d);
            roll(n.bx, n.by, bl, d);
            n.cnt++;
            if (a[n.bx][n.by] == 'O') continue;
            if (a[n.rx][n.ry] == 'O') {
                cout << n.cnt;
                return 0;
            }
            if (n.rx == n.bx && n.ry == n.by) {
                if (cur.rx + cur.ry > cur.bx + cur.by) { n.rx -= dx[d]; n.ry -= dy[d]; }
                else { n.bx -= dx[d]; n.by -= dy[d]; }
            }
            if (visited[n.rx][n.ry][n.bx][n.by]) continue;
            visited[n.rx][n.ry][n.bx][n.by] = true;
            q.push(n);
        }
    }
    cout << -1;
}
