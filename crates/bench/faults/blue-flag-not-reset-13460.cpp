#include <iostream>
#include <string>
#include <vector>
#include <set>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    string s[10];
    vector<int> first(4);
    for (int i = 0; i < n; i++) {
        cin >> s[i];
        for (int j = 0; j < m; j++) {
            if (s[i][j] == 'R') first[0] = i, first[1] = j;
            if (s[i][j] == 'B') first[2] = i, first[3] = j;
        }
    }
    int di[4] = {0, 1, 0, -1};
    int dj[4] = {1, 0, -1, 0};
    set<vector<int>> cur = {first};
    for (int t = 1; t <= 10; t++) {
        set<vector<int>> nxt;
        for (auto p : cur) {
            bool blueOut = false;
            for (int k = 0; k < 4; k++) {
                bool redOut = false;
                int ri = p[0], rj = p[1], bi = p[2], bj = p[3];
                int rc = 0, bc = 0;
                while (s[ri + di[k]][rj + dj[k]] != '#') {
                    ri += di[k]; rj += dj[k]; rc++;
                    if (s[ri][rj] == 'O') { redOut = true; break; }
                }
                while (s[bi + di[k]][bj + dj[k]] != '#') {
                    bi += di[k]; bj += dj[k]; bc++;
                    if (s[bi][bj] == 'O') { blueOut = true; break; }
                }
                if (blueOut) continue;
                if (redOut) {
                    cout << t << endl;
                    return 0;
                }
                if (ri == bi && rj == bj) {
                    if (rc > bc) ri -= di[k], rj -= dj[k];
                    else bi -= di[k], bj -= dj[k];
                }
                nxt.insert({ri, rj, bi, bj});
            }
        }
        cur = nxt;
    }
    cout << -1 << endl;
    return 0;
}
