// Programmers 169199: breadth-first search over the cells on which the robot can stop.
// Every slide is one move, however long, so the queue meets cells in order of their fewest moves.
#include <queue>
#include <string>
#include <utility>
#include <vector>

using namespace std;

int solution(vector<string> board) {
    const int rows = board.size(), columns = board[0].size();
    const pair<int, int> steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    // Only D and the edge end a slide. R, G and visited cells are floor.
    auto is_floor = [&](int r, int c) {
        return 0 <= r && r < rows && 0 <= c && c < columns && board[r][c] != 'D';
    };
    vector<vector<int>> moves(rows, vector<int>(columns, -1));
    queue<pair<int, int>> stops;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (board[r][c] == 'R') {
                moves[r][c] = 0;
                stops.push({r, c});
            }
    for (; !stops.empty(); stops.pop()) {
        auto [row, column] = stops.front();
        // Only a stop on G counts. Sliding over it does not.
        if (board[row][column] == 'G') return moves[row][column];
        for (auto [dr, dc] : steps) {
            int r = row, c = column;
            while (is_floor(r + dr, c + dc)) r += dr, c += dc;
            // Marking a cell as it joins the queue lets it join only once.
            if (moves[r][c] == -1) {
                moves[r][c] = moves[row][column] + 1;
                stops.push({r, c});
            }
        }
    }
    return -1;
}
