import sys
from collections import deque


def solve(rows, cols, grid):
    # The water is first in the queue, so it is first in every minute.
    queue = deque((r, c, kind, 0) for kind in "*S" for r in range(rows) for c in range(cols) if grid[r][c] == kind)
    while queue:
        r, c, kind, time = queue.popleft()
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < rows and 0 <= nc < cols:
                if kind == "S" and grid[nr][nc] == "D":
                    return time + 1
                if grid[nr][nc] == ".":
                    grid[nr][nc] = kind
                    queue.append((nr, nc, kind, time + 1))
    return "KAKTUS"


# START
rows, cols = map(int, sys.stdin.readline().split())
print(solve(rows, cols, [list(sys.stdin.readline().strip()) for _ in range(rows)]))
