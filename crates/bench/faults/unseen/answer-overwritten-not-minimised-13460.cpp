#include <stdio.h>
#include <string.h>

int n, m, ans = -1;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {1, 0, -1, 0};

// 구멍에 빠지면 1 리턴
int one(char a[12][12], char who, int d)
{
    int r = -1, c = -1;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++)
            if (a[i][j] == who) r = i, c = j;
    if (r == -1) return 1;
    a[r][c] = '.';
    while (a[r + dr[d]][c + dc[d]] == '.') {
        r += dr[d];
        c += dc[d];
    }
    if (a[r + dr[d]][c + dc[d]] == 'O') return 1;
    a[r][c] = who;
    return 0;
}

void dfs(char a[12][12], int cnt, int last)
{
    if (cnt == 10) return;
    for (int d = 0; d < 4; d++) {
        if (last != -1 && d % 2 == last % 2) continue;
        char tmp[12][12];
        memcpy(tmp, a, sizeof(tmp));
        one(tmp, 'R', d);
        int blue = one(tmp, 'B', d);
        int red = one(tmp, 'R', d);
        if (blue) continue;
        if (red) {
            ans = cnt + 1;
            continue;
        }
        dfs(tmp, cnt + 1, d);
    }
}

int main(void)
{
    char a[12][12] = {0};
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", a[i]);
    dfs(a, 0, -1);
    printf("%d\n", ans);
    return 0;
}
