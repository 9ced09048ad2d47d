class Solution {
    Pair<Integer, String> search(int[][] maze, int[] start, int[] end, boolean fallsIn) {
        int n = maze.length, m = maze[0].length;
        int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};
        int[][] far = new int[n][m];
        String[][] way = new String[n][m];
        Queue<int[]> queue = new ArrayDeque<>(List.of(start));
        way[start[0]][start[1]] = "";
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int x = at[0], y = at[1], total = far[x][y];
                String own = way[x][y] + "rdlu".charAt(d);
                while (!(fallsIn && x == end[0] && y == end[1]) && x + dr[d] >= 0 && x + dr[d] < n
                        && y + dc[d] >= 0 && y + dc[d] < m && maze[x + dr[d]][y + dc[d]] == 0) {
                    x += dr[d];
                    y += dc[d];
                    total++;
                }
                if (way[x][y] == null || total < far[x][y] || fallsIn && total == far[x][y] && own.compareTo(way[x][y]) < 0) {
                    far[x][y] = total;
                    way[x][y] = own;
                    queue.add(new int[] {x, y});
                }
            }
        }
        return way[end[0]][end[1]] == null ? new Pair<>(-1, "impossible") : new Pair<>(far[end[0]][end[1]], way[end[0]][end[1]]);
    }

    public boolean hasPath(int[][] maze, int[] start, int[] destination) {
        return search(maze, start, destination, false).getKey() >= 0;
    }

    public int shortestDistance(int[][] maze, int[] start, int[] destination) {
        return search(maze, start, destination, false).getKey();
    }

    public String findShortestWay(int[][] maze, int[] ball, int[] hole) {
        return search(maze, ball, hole, true).getValue();
    }
}
