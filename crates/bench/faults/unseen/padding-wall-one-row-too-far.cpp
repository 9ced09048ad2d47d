#include <string>
#include <vector>
#include <algorithm>
#define rep(i,a,b) for(int i=(a);i<=(b);i++)
#define MAX 987654321
using namespace std;

int wall[110][110], best[110][110];
int my[] = {0,0,1,-1}, mx[] = {1,-1,0,0};

void go(int y, int x, int c) {
	if (best[y][x] <= c) return;
	best[y][x] = c;
	rep(d,0,3) {
		int yy = y, xx = x;
		while (!wall[yy + my[d]][xx + mx[d]]) yy += my[d], xx += mx[d];
		go(yy, xx, c + 1);
	}
}

int solution(vector<string> board) {
	int h = board.size(), w = board[0].size();
	int sy = 0, sx = 0, ey = 0, ex = 0;
	rep(i,0,109) rep(j,0,109) { wall[i][j] = 0; best[i][j] = MAX; }

	//테두리 벽 세우기
	rep(i,0,h+1) wall[i][0] = 1;
	rep(i,0,h+1) wall[i][w+1] = 1;
	rep(j,0,w+1) wall[0][j] = 1;
	rep(j,0,w+1) wall[h+2][j] = 1;

	rep(i,1,h) rep(j,1,w) {
		char ch = board[i-1][j-1];
		if (ch == 'D') wall[i][j] = 1;
		if (ch == 'R') sy = i, sx = j;
		if (ch == 'G') ey = i, ex = j;
	}
	go(sy, sx, 0);
	if (best[ey][ex] == MAX) return -1;
	return best[ey][ex];
}
