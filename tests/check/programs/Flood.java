import java.io.*;
import java.util.*;

public class Main {
    public static void main(String[] args) throws Exception {
        // START
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        char[][] grid = new char[Integer.parseInt(header.nextToken())][];
        for (int r = 0; r < grid.length; r++) grid[r] = in.readLine().toCharArray();
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        for (char kind : "*S".toCharArray())
            for (int r = 0; r < grid.length; r++)
                for (int c = 0; c < grid[r].length; c++)
                    if (grid[r][c] == kind) queue.add(new int[] {r, c, 0});
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            char kind = grid[at[0]][at[1]];
            for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length) continue;
                if (kind == 'S' && grid[r][c] == 'D') {
                    System.out.println(at[2] + 1);
                    return;
                }
                if (grid[r][c] != '.') continue;
                grid[r][c] = kind;
                queue.add(new int[] {r, c, at[2] + 1});
            }
        }
        System.out.println("KAKTUS");
    }
}
