/* Baekjoon 13460, in C that is also C++. */
#include <stdio.h>

char board[10][11], seen[110][110];
int queue[12100][3], tail;

int roll(int at, int step) {
    const char *cells = (const char *)board;
    while (cells[at] != 'O' && cells[at + step] != '#') at += step;
    return at;
}

int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int rows, columns, hole = 0, steps[] = {1, -1, 11, -11};
    scanf("%d %d", &rows, &columns);
    for (int r = 0; r < rows; r++) {
        scanf("%s", board[r]);
        for (int c = 0; c < columns; c++) {
            if (board[r][c] == 'R') queue[0][0] = 11 * r + c;
            if (board[r][c] == 'B') queue[0][1] = 11 * r + c;
            if (board[r][c] == 'O') hole = 11 * r + c;
        }
    }
    for (int head = 0; head <= tail && queue[head][2] < 10; head++)
        for (int d = 0; d < 4; d++) {
            int *from = queue[head], red = roll(from[0], steps[d]), blue = roll(from[1], steps[d]);
            if (blue == hole) continue;
            if (red == hole) return printf("%d", from[2] + 1), 0;
            if (red == blue) *((from[0] - from[1]) * steps[d] < 0 ? &red : &blue) -= steps[d];
            if (seen[red][blue]) continue;
            seen[red][blue] = 1;
            tail++;
            queue[tail][0] = red, queue[tail][1] = blue, queue[tail][2] = from[2] + 1;
        }
    printf("-1");
    return 0;
}
