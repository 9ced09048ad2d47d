#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < n; i++)
#define X first
#define Y second
using namespace std;

string a[10];
bool seen[10][10];
pair<int, int> ways[4] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int roll(int &x, int &y, pair<int, int> way) {
    int cells = 0;
    while (a[x][y] != 'O' && a[x + way.X][y + way.Y] != '#') x += way.X, y += way.Y, cells++;
    return cells;
}

int main() {
    int n, m;
    array<int, 5> start{};
    cin >> n >> m;
    rep(i, n) {
        cin >> a[i];
        rep(j, m) {
            if (a[i][j] == 'R') start[0] = i, start[1] = j;
            if (a[i][j] == 'B') start[2] = i, start[3] = j;
        }
    }
    queue<array<int, 5>> q;
    for (q.push(start); !q.empty() && q.front()[4] < 10; q.pop()) {
        rep(d, 4) {
            auto [rx, ry, bx, by, tilts] = q.front();
            int red = roll(rx, ry, ways[d]), blue = roll(bx, by, ways[d]);
            if (a[bx][by] == 'O') continue;
            if (a[rx][ry] == 'O') return cout << tilts + 1, 0;
            if (rx == bx && ry == by) {
                if (red > blue) rx -= ways[d].X, ry -= ways[d].Y;
                else bx -= ways[d].X, by -= ways[d].Y;
            }
            if (seen[rx][ry]) continue;
            seen[rx][ry] = true;
            q.push({rx, ry, bx, by, tilts + 1});
        }
    }
    cout << -1;
}
