#include <bits/stdc++.h>

using namespace std;

struct Robot
{
    int row, col, moved;
};

int solution(vector<string> board)
{
    int answer = -1;
    const int R = board.size(), C = board[0].length();
    const int way[4][2] = { {-1, 0}, {1, 0}, {0, -1}, {0, 1} };
    vector<vector<bool>> check(R, vector<bool>(C, false));
    deque<Robot> dq;

    for (int i = 0; i < R; ++i)
    {
        size_t p = board[i].find('R');
        if (p != string::npos)
        {
            dq.push_back({ i, (int)p, 0 });
            check[i][p] = true;
        }
    }

    while (dq.size())
    {
        Robot now = dq.front();
        dq.pop_front();
        int r = now.row;
        int c = now.col;

        if (board[r][c] == 'G')
        {
            answer = now.moved;
            break;
        }

        for (int k = 0; k < 4; ++k)
        {
            // 부딪힐 때까지 이동
            while (true)
            {
                int tr = r + way[k][0];
                int tc = c + way[k][1];
                if (tr < 0 || tc < 0 || tr >= R || tc >= C) break;
                if (board[tr][tc] == 'D') break;
                r = tr;
                c = tc;
            }
            if (check[r][c] == false)
            {
                check[r][c] = true;
                dq.push_back({ r, c, now.moved + 1 });
            }
        }
    }
    return answer;
}
