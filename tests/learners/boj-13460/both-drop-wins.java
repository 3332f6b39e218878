import java.util.*;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt(), m = sc.nextInt();
        String map = "";
        for (int i = 0; i < n; i++) map += sc.next();
        int hole = map.indexOf('O');
        boolean[][] visited = new boolean[n * m][n * m];
        Queue<int[]> q = new ArrayDeque<>();
        q.add(new int[] {map.indexOf('R'), map.indexOf('B'), 1});
        while (!q.isEmpty() && q.peek()[2] <= 10) {
            int[] cur = q.poll();
            for (int d : new int[] {-m, 1, m, -1}) {
                int red = cur[0], blue = cur[1];
                boolean moved = true;
                // 한 칸씩 같이 굴린다
                while (moved && blue != hole) {
                    moved = false;
                    if (map.charAt(red + d) != '#' && red + d != blue) { red += d; moved = true; }
                    if (red == hole) { System.out.println(cur[2]); return; }
                    if (map.charAt(blue + d) != '#' && blue + d != red) { blue += d; moved = true; }
                }
                if (blue != hole && !visited[red][blue]) {
                    visited[red][blue] = true;
                    q.add(new int[] {red, blue, cur[2] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
