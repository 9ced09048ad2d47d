#include <bits/stdc++.h>
using namespace std;

struct P { int y, x; };
vector<string> v;
int ans = 987654321;
// 상 하 좌 우
int dy[4] = {-1, 1, 0, 0}, dx[4] = {0, 0, -1, 1};

bool fall(P &p, int dir) {
    while (v[p.y + dy[dir]][p.x + dx[dir]] != '#') {
        p.y += dy[dir];
        p.x += dx[dir];
        if (v[p.y][p.x] == 'O') return true;
    }
    return false;
}

void dfs(P r, P b, int cnt) {
    if (cnt > 10 || cnt >= ans) return;
    for (int dir = 0; dir < 4; dir++) {
        P nr = r, nb = b;
        bool redIn = fall(nr, dir);
        bool blueIn = fall(nb, dir);
        if (blueIn) continue;
        if (redIn) {
            ans = min(ans, cnt);
            return;
        }
        if (nr.y == nb.y && nr.x == nb.x) {
            switch (dir) {
            case 0: r.y < b.y ? nb.y++ : nr.y++; break;
            case 1: r.y > b.y ? nb.y-- : nr.y--; break;
            case 2: r.x < b.x ? nb.x++ : nr.x++; break;
            case 3: r.x < b.x ? nb.x-- : nr.x--; break;
            }
        }
        if (nr.y == r.y && nr.x == r.x && nb.y == b.y && nb.x == b.x) continue;
        dfs(nr, nb, cnt + 1);
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    int n, m;
    cin >> n >> m;
    v.resize(n);
    P r, b;
    for (int i = 0; i < n; i++) {
        cin >> v[i];
        for (int j = 0; j < m; j++) {
            if (v[i][j] == 'R') r = {i, j};
            else if (v[i][j] == 'B') b = {i, j};
        }
    }
    dfs(r, b, 1);
    cout << (ans == 987654321 ? -1 : ans) << '\n';
}
