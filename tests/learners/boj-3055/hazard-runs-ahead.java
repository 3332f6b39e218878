import java.awt.Point;
import java.util.*;

public class Main {
    static int R, C;
    static char[][] map;
    static int[][] delta = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    static ArrayDeque<Point> water = new ArrayDeque<>();

    static boolean isIn(int r, int c) { return r >= 0 && r < R && c >= 0 && c < C; }

    static void flood() {
        int size = water.size();
        while (size-- > 0) {
            Point p = water.poll();
            for (int[] d : delta) {
                int r = p.x + d[0], c = p.y + d[1];
                if (isIn(r, c) && map[r][c] == '.') {
                    map[r][c] = '*';
                    water.offer(new Point(r, c));
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        R = sc.nextInt();
        C = sc.nextInt();
        map = new char[R][];
        int[][] dist = new int[R][C];
        ArrayDeque<Point> q = new ArrayDeque<>();
        for (int r = 0; r < R; r++) {
            map[r] = sc.next().toCharArray();
            for (int c = 0; c < C; c++) {
                if (map[r][c] == '*') water.offer(new Point(r, c));
                if (map[r][c] == 'S') { q.offer(new Point(r, c)); dist[r][c] = 1; map[r][c] = '.'; }
            }
        }
        while (!q.isEmpty()) {
            flood();
            Point p = q.poll();
            for (int[] d : delta) {
                int r = p.x + d[0], c = p.y + d[1];
                if (!isIn(r, c) || dist[r][c] > 0) continue;
                if (map[r][c] == 'D') { System.out.println(dist[p.x][p.y]); return; }
                if (map[r][c] == '.') { dist[r][c] = dist[p.x][p.y] + 1; q.offer(new Point(r, c)); }
            }
        }
        System.out.println("KAKTUS");
    }
}
