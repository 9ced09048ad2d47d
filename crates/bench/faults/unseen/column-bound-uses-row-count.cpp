#include <string>
#include <vector>
#include <queue>
#define X first
#define Y second
using namespace std;

int n, m;
char arr[105][105];
int vis[105][105];
int dx[4] = {1,0,-1,0};
int dy[4] = {0,1,0,-1};

bool OOB(int x, int y){
    return x < 0 || x >= n || y < 0 || y >= n;
}

int solution(vector<string> board) {
    n = board.size();
    m = board[0].size();
    queue<pair<int,int>> Q;
    for(int i = 0; i < n; i++){
        for(int j = 0; j < m; j++){
            arr[i][j] = board[i][j];
            vis[i][j] = -1;
            if(arr[i][j] == 'R'){
                Q.push({i,j});
                vis[i][j] = 0;
            }
        }
    }
    while(!Q.empty()){
        auto cur = Q.front(); Q.pop();
        if(arr[cur.X][cur.Y] == 'G') return vis[cur.X][cur.Y];
        for(int dir = 0; dir < 4; dir++){
            int nx = cur.X, ny = cur.Y;
            while(!OOB(nx+dx[dir], ny+dy[dir]) && arr[nx+dx[dir]][ny+dy[dir]] != 'D'){
                nx += dx[dir];
                ny += dy[dir];
            }
            if(vis[nx][ny] >= 0) continue;
            vis[nx][ny] = vis[cur.X][cur.Y] + 1;
            Q.push({nx,ny});
        }
    }
    return -1;
}
