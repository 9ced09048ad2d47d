#include <string>
#include <vector>
#include <queue>

using namespace std;

int dx[4] = {0, 0, 1, -1};
int dy[4] = {1, -1, 0, 0};

int solution(vector<string> board) {
    int n = board.size();
    int m = board[0].size();
    vector<vector<int>> dist(m, vector<int>(m, -1));
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (board[i][j] == 'R') {
                q.push({i, j});
                dist[i][j] = 0;
            }

    while (!q.empty()) {
        int x = q.front().first;
        int y = q.front().second;
        q.pop();
        if (board[x][y] == 'G') return dist[x][y];
        for (int i = 0; i < 4; i++) {
            int nx = x, ny = y;
            while (true) {
                int tx = nx + dx[i];
                int ty = ny + dy[i];
                if (tx < 0 || tx >= n || ty < 0 || ty >= m) break;
                if (board[tx][ty] == 'D') break;
                nx = tx;
                ny = ty;
            }
            if (dist[nx][ny] != -1) continue;
            dist[nx][ny] = dist[x][y] + 1;
            q.push({nx, ny});
        }
    }
    return -1;
}
