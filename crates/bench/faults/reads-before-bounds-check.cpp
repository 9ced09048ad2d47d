#include <string>
#include <vector>
#include <deque>
#include <set>
#include <tuple>
using namespace std;

pair<int, int> slide(vector<string>& b, int y, int x, int vy, int vx)
{
    int h = b.size(), w = b[0].size();
    do
    {
        y += vy;
        x += vx;
    } while (b[y][x] != 'D' && y >= 0 && y < h && x >= 0 && x < w);
    return make_pair(y - vy, x - vx);
}

int solution(vector<string> board)
{
    int dir[4][2] = { {1, 0}, {-1, 0}, {0, 1}, {0, -1} };
    deque<tuple<int, int, int>> dq;
    set<pair<int, int>> done;
    for (int y = 0; y < board.size(); y++)
    {
        if (board[y].find('R') != string::npos)
            dq.emplace_back(y, board[y].find('R'), 0);
    }
    while (!dq.empty())
    {
        auto [y, x, cnt] = dq.front();
        dq.pop_front();
        if (board[y][x] == 'G')
            return cnt;
        if (!done.insert({y, x}).second)
            continue;
        for (auto& d : dir)
        {
            pair<int, int> p = slide(board, y, x, d[0], d[1]);
            dq.emplace_back(p.first, p.second, cnt + 1);
        }
    }
    return -1;
}
