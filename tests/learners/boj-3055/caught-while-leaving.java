import java.io.*;
import java.util.*;

public class Main {
    static int[] dx = {0, 1, 0, -1}, dy = {1, 0, -1, 0};

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        int R = Integer.parseInt(st.nextToken()), C = Integer.parseInt(st.nextToken());
        char[][] map = new char[R][];
        Queue<int[]> water = new LinkedList<>(), go = new LinkedList<>();
        for (int i = 0; i < R; i++) {
            map[i] = br.readLine().toCharArray();
            for (int j = 0; j < C; j++) {
                if (map[i][j] == '*') water.add(new int[] {i, j});
                else if (map[i][j] == 'S') go.add(new int[] {i, j});
            }
        }
        int time = 0;
        while (!go.isEmpty()) {
            time++;
            for (int size = water.size(); size > 0; size--) {
                int[] w = water.poll();
                for (int k = 0; k < 4; k++) {
                    int x = w[0] + dx[k], y = w[1] + dy[k];
                    if (x >= 0 && y >= 0 && x < R && y < C && (map[x][y] == '.' || map[x][y] == 'S')) {
                        map[x][y] = '*';
                        water.add(new int[] {x, y});
                    }
                }
            }
            for (int size = go.size(); size > 0; size--) {
                int[] cur = go.poll();
                if (map[cur[0]][cur[1]] == '*') continue; // 물에 빠짐
                for (int k = 0; k < 4; k++) {
                    int x = cur[0] + dx[k], y = cur[1] + dy[k];
                    if (x < 0 || y < 0 || x >= R || y >= C) continue;
                    if (map[x][y] == 'D') {
                        System.out.println(time);
                        return;
                    }
                    if (map[x][y] == '.') {
                        map[x][y] = 'S';
                        go.add(new int[] {x, y});
                    }
                }
            }
        }
        System.out.println("KAKTUS");
    }
}
