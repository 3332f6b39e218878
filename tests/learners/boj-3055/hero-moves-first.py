from collections import deque

r, c = map(int, input().split())
forest = [list(input()) for _ in range(r)]
dist = [[0] * c for _ in range(r)]
q = deque()
for symbol in "S*":
    for i in range(r):
        for j in range(c):
            if forest[i][j] == symbol:
                q.append((i, j, symbol))


def bfs():
    while q:
        x, y, who = q.popleft()
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < r and 0 <= ny < c:
                if who == "S" and forest[nx][ny] == "D":
                    return dist[x][y] + 1
                if forest[nx][ny] == ".":
                    forest[nx][ny] = who
                    dist[nx][ny] = dist[x][y] + 1
                    q.append((nx, ny, who))
    return "KAKTUS"


print(bfs())
