import java.io.*;
import java.util.*;

public class Main {
    static class Marble {
        int r, c, moved;

        Marble(int r, int c) { this.r = r; this.c = c; }

        Marble roll(int d) {
            Marble next = new Marble(r, c);
            while (board[next.r + dr[d]][next.c + dc[d]] != '#' && !next.inHole()) {
                next.r += dr[d];
                next.c += dc[d];
                next.moved++;
            }
            return next;
        }

        boolean inHole() { return board[r][c] == 'O'; }
    }

    static char[][] board = new char[10][];
    static int[] dr = {0, 1, 0, -1}, dc = {1, 0, -1, 0};

    static int bfs(Marble[] start) {
        boolean[][] visited = new boolean[10][10];
        visited[start[0].r][start[0].c] = true;
        List<Marble[]> level = Collections.singletonList(start);
        for (int count = 1; count <= 10; count++) {
            List<Marble[]> nextLevel = new ArrayList<>();
            for (Marble[] pair : level) {
                for (int d = 0; d < 4; d++) {
                    Marble red = pair[0].roll(d), blue = pair[1].roll(d);
                    if (blue.inHole()) continue;
                    if (red.inHole()) return count;
                    if (red.r == blue.r && red.c == blue.c) {
                        Marble back = red.moved > blue.moved ? red : blue;
                        back.r -= dr[d];
                        back.c -= dc[d];
                    }
                    if (visited[red.r][red.c]) continue;
                    visited[red.r][red.c] = true;
                    nextLevel.add(new Marble[] {red, blue});
                }
            }
            level = nextLevel;
        }
        return -1;
    }

    public static void main(String[] args) throws Exception {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().split(" ")[0]);
        Marble[] start = new Marble[2];
        for (int i = 0; i < n; i++) {
            String line = br.readLine();
            board[i] = line.toCharArray();
            if (line.contains("R")) start[0] = new Marble(i, line.indexOf('R'));
            if (line.contains("B")) start[1] = new Marble(i, line.indexOf('B'));
        }
        System.out.println(bfs(start));
    }
}
