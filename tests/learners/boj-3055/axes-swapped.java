import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        char[][] a = new char[n][];
        LinkedList<int[]> q = new LinkedList<>();
        for (int y = 0; y < n; y++) {
            a[y] = in.next().toCharArray();
            for (int x = 0; x < m; x++) {
                if (a[y][x] == '*') q.addFirst(new int[] {x, y, 0});
                if (a[y][x] == 'S') q.addLast(new int[] {x, y, 0});
            }
        }
        String result = "KAKTUS";
        search:
        while (!q.isEmpty()) {
            int[] p = q.poll();
            char me = a[p[1]][p[0]];
            for (int d = 0; d < 4; d++) {
                int x = p[0] + "2011".charAt(d) - '1', y = p[1] + "1120".charAt(d) - '1';
                if (x < 0 || x >= n || y < 0 || y >= m) continue;
                if (me == 'S' && a[y][x] == 'D') {
                    result = "" + (p[2] + 1);
                    break search;
                }
                if (a[y][x] == '.') {
                    a[y][x] = me;
                    q.add(new int[] {x, y, p[2] + 1});
                }
            }
        }
        System.out.println(result);
    }
}
