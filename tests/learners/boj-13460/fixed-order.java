import java.util.*;

public class Main {
    static StringBuilder map = new StringBuilder();

    // 구멍에 빠지면 -1
    static int move(int ball, int other, int dir) {
        while (true) {
            int next = ball + dir;
            if (map.charAt(next) == 'O') return -1;
            if (map.charAt(next) == '#' || next == other) return ball;
            ball = next;
        }
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        int height = scanner.nextInt(), width = scanner.nextInt();
        while (height-- > 0) map.append(scanner.next());
        Map<Integer, Integer> depth = new HashMap<>();
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(map.indexOf("R") * 100 + map.indexOf("B"));
        depth.put(queue.peek(), 0);
        int answer = -1;
        while (answer == -1 && !queue.isEmpty()) {
            int state = queue.remove();
            if (depth.get(state) == 10) break;
            for (int dir : Arrays.asList(-1, 1, -width, width)) {
                int red = move(state / 100, state % 100, dir);
                int blue = move(state % 100, red, dir);
                if (blue == -1) continue;
                if (red == -1) answer = depth.get(state) + 1;
                else if (depth.putIfAbsent(red * 100 + blue, depth.get(state) + 1) == null) queue.add(red * 100 + blue);
            }
        }
        System.out.print(answer);
    }
}
