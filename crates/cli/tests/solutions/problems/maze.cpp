class Solution {
    pair<int, string> search(vector<vector<int>>& maze, vector<int>& start, vector<int>& end, bool fallsIn) {
        int n = maze.size(), m = maze[0].size(), dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
        using Entry = tuple<int, string, int, int>;
        priority_queue<Entry, vector<Entry>, greater<Entry>> heap;
        vector<vector<bool>> done(n, vector<bool>(m));
        heap.push({0, "", start[0], start[1]});
        while (!heap.empty()) {
            auto [far, way, r, c] = heap.top();
            heap.pop();
            if (r == end[0] && c == end[1]) return {far, way};
            if (done[r][c]) continue;
            done[r][c] = true;
            for (int d = 0; d < 4; d++) {
                int x = r, y = c, total = far;
                while (x + dr[d] >= 0 && x + dr[d] < n && y + dc[d] >= 0 && y + dc[d] < m && maze[x + dr[d]][y + dc[d]] == 0) {
                    x += dr[d];
                    y += dc[d];
                    total++;
                    if (fallsIn && x == end[0] && y == end[1]) break;
                }
                if (!done[x][y]) heap.push({total, way + "rdlu"[d], x, y});
            }
        }
        return {-1, "impossible"};
    }

public:
    bool hasPath(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        return search(maze, start, destination, false).first >= 0;
    }
    int shortestDistance(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        return search(maze, start, destination, false).first;
    }
    string findShortestWay(vector<vector<int>>& maze, vector<int>& ball, vector<int>& hole) {
        return search(maze, ball, hole, true).second;
    }
};
