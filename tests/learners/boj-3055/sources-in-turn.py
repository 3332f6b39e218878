import sys
from collections import deque

input = sys.stdin.readline
R, C = map(int, input().split())
graph = [input().strip() for _ in range(R)]
INF = int(1e9)


def bfs(y, x, time, can_go):
    time[y][x] = 0
    queue = deque([(y, x)])
    while queue:
        y, x = queue.popleft()
        for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            ny, nx = y + dy, x + dx
            if 0 <= ny < R and 0 <= nx < C and time[ny][nx] == INF and can_go(ny, nx, time[y][x] + 1):
                time[ny][nx] = time[y][x] + 1
                queue.append((ny, nx))


def find(symbol):
    return [(i, j) for i in range(R) for j in range(C) if graph[i][j] == symbol]


water = [[INF] * C for _ in range(R)]
for i, j in find("*"):
    bfs(i, j, water, lambda y, x, t: graph[y][x] in ".S")
hog = [[INF] * C for _ in range(R)]
bfs(*find("S")[0], hog, lambda y, x, t: graph[y][x] in ".D" and t < water[y][x])
ey, ex = find("D")[0]
print(hog[ey][ex] if hog[ey][ex] != INF else "KAKTUS")
