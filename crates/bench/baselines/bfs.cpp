// The baseline for one robot: prints the answer for each board in a file of plain rows.
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int solution(const std::vector<std::string>& board) {
    const int rows = board.size(), columns = board[0].size();
    const int down[] = {-1, 1, 0, 0}, right[] = {0, 0, -1, 1};
    std::vector<int> moves(rows * columns, -1);
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++)
        if (size_t column = board[row].find('R'); column != std::string::npos) {
            moves[row * columns + column] = 0;
            queue.emplace(row, column);
        }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, column] = queue.front();
        for (int way = 0; way < 4; way++) {
            int r = row + down[way], c = column + right[way];
            while (0 <= r && r < rows && 0 <= c && c < columns && board[r][c] != 'D') r += down[way], c += right[way];
            r -= down[way], c -= right[way];
            if (moves[r * columns + c] >= 0) continue;
            moves[r * columns + c] = moves[row * columns + column] + 1;
            if (board[r][c] == 'G') return moves[r * columns + c];
            queue.emplace(r, c);
        }
    }
    return -1;
}

int main(int, char** arguments) {
    std::ios::sync_with_stdio(false);
    std::ifstream file(arguments[1]);
    std::vector<std::string> board;
    for (std::string line; std::getline(file, line);) {
        if (!line.empty()) {
            board.push_back(line);
        } else if (!board.empty()) {
            std::cout << solution(board) << '\n';
            board.clear();
        }
    }
    if (!board.empty()) std::cout << solution(board) << '\n';
}
