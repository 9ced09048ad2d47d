#include <bits/stdc++.h>
using namespace std;

struct Node { int r, c, cost; };
const int dr[] = {-1, 0, 1, 0};
const int dc[] = {0, 1, 0, -1};
int H, W;

bool inside(int r, int c) { return 0 <= r && r < H && 0 <= c && c < W; }

int solution(vector<string> board) {
    H = board.size();
    W = board[0].length();
    Node start, goal;
    for (int r = 0; r < H; r++) {
        for (int c = 0; c < W; c++) {
            if (board[r][c] == 'R') start = {r, c, 0};
            if (board[r][c] == 'G') goal = {r, c, 0};
        }
    }

    bool possible = false;
    for (int k = 0; k < 4; k++) {
        int r = goal.r + dr[k], c = goal.c + dc[k];
        if (inside(r, c) && board[r][c] == 'D') possible = true;
    }
    if (!possible) return -1;

    bool seen[100][100] = {};
    queue<Node> q;
    q.push(start);
    seen[start.r][start.c] = true;
    while (q.size()) {
        Node now = q.front(); q.pop();
        if (now.r == goal.r && now.c == goal.c) return now.cost;
        for (int k = 0; k < 4; k++) {
            Node t = now;
            t.cost++;
            while (inside(t.r + dr[k], t.c + dc[k]) && board[t.r + dr[k]][t.c + dc[k]] != 'D') {
                t.r += dr[k];
                t.c += dc[k];
            }
            if (seen[t.r][t.c]) continue;
            seen[t.r][t.c] = true;
            q.push(t);
        }
    }
    return -1;
}
