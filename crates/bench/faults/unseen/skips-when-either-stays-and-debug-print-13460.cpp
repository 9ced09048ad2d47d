#include <iostream>
#include <string>
#include <vector>
#include <tuple>
#include <cstdlib>

class Puzzle {
public:
    std::string cells;
    int width;

    int slide(int p, int delta) {
        while (cells[p + delta] != '#') {
            p += delta;
            if (cells[p] == 'O') break;
        }
        return p;
    }

    int solve() {
        bool used[100][100] = {};
        int deltas[4] = {1, -1, width, -width};
        std::vector<std::tuple<int, int, int>> v;
        v.emplace_back(cells.find('R'), cells.find('B'), 0);

        for (size_t head = 0; head < v.size(); head++) {
            int red, blue, turn;
            std::tie(red, blue, turn) = v[head];
            if (turn == 10) break;
            for (int delta : deltas) {
                int red2 = slide(red, delta);
                int blue2 = slide(blue, delta);
                if (cells[blue2] == 'O') continue;
                if (cells[red2] == 'O') return turn + 1;
                if (red2 == blue2) {
                    std::cout << red2 << " " << blue2 << std::endl;
                    if (abs(red2 - red) > abs(blue2 - blue)) red2 -= delta;
                    else blue2 -= delta;
                }
                if (red2 == red || blue2 == blue) continue;
                if (!used[red2][blue2]) {
                    used[red2][blue2] = true;
                    v.emplace_back(red2, blue2, turn + 1);
                }
            }
        }
        return -1;
    }
};

int main() {
    Puzzle p;
    int height;
    std::cin >> height >> p.width;
    while (height--) {
        std::string row;
        std::cin >> row;
        p.cells += row;
    }
    std::cout << p.solve() << std::endl;
    return 0;
}
