import java.util.ArrayDeque;

class Solution {
    static int[] di = {0, 1, 0, -1};
    static int[] dj = {1, 0, -1, 0};
    static char[][] map;
    static boolean[][] v;
    static int N, M;

    public int solution(String[] board) {
        N = board.length;
        M = board[0].length();
        map = new char[N][];
        v = new boolean[N][M];
        int si = 0, sj = 0;
        for(int i=0; i<N; i++){
            map[i] = board[i].toCharArray();
            for(int j=0; j<M; j++){
                if(map[i][j]=='R'){ si = i; sj = j; }
            }
        }
        return bfs(si, sj);
    }

    static int bfs(int si, int sj){
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.offer(new int[]{si, sj, 0});
        v[si][sj] = true;
        while(!q.isEmpty()){
            int[] t = q.poll();
            if(map[t[0]][t[1]]=='G') return t[2]; // 도착
            for(int d=0; d<4; d++){
                int ni = t[0]+di[d];
                int nj = t[1]+dj[d];
                while(0<=ni && ni<N && 0<=nj && nj<M && map[ni][nj]!='D' && !v[ni][nj]){
                    ni += di[d];
                    nj += dj[d];
                }
                // 한 칸 뒤로
                ni -= di[d];
                nj -= dj[d];
                if(v[ni][nj]) continue;
                v[ni][nj] = true;
                q.offer(new int[]{ni, nj, t[2]+1});
            }
        }
        return -1;
    }
}
