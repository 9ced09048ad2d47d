// Programmers 169199: breadth-first search over the cells on which the robot can stop.
// Every slide is one move, however long, so the queue meets cells in order of their fewest moves.
#include <stdbool.h>
#include <stddef.h>
#include <string.h>

enum { SIDE = 100 };

typedef struct {
    int row, column, moves;
} Stop;

int solution(const char* board[], size_t board_len) {
    const int rows = board_len, columns = strlen(board[0]);
    const int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
    bool seen[SIDE][SIDE] = {{false}};
    Stop queue[SIDE * SIDE];
    int head = 0, tail = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < columns; c++)
            if (board[r][c] == 'R') {
                seen[r][c] = true;
                queue[tail++] = (Stop){r, c, 0};
            }
    while (head < tail) {
        Stop here = queue[head++];
        // Only a stop on G counts. Sliding over it does not.
        if (board[here.row][here.column] == 'G') return here.moves;
        for (int d = 0; d < 4; d++) {
            int r = here.row, c = here.column;
            // Only D and the edge end a slide. R, G and visited cells are floor.
            while (0 <= r + dr[d] && r + dr[d] < rows && 0 <= c + dc[d] && c + dc[d] < columns &&
                   board[r + dr[d]][c + dc[d]] != 'D')
                r += dr[d], c += dc[d];
            // Marking a cell as it joins the queue lets it join only once, so the queue cannot overflow.
            if (!seen[r][c]) {
                seen[r][c] = true;
                queue[tail++] = (Stop){r, c, here.moves + 1};
            }
        }
    }
    return -1;
}
