from collections import deque

R, C = map(int, input().split())
board = [input() for _ in range(R)]
cells = [(i, j) for i in range(R) for j in range(C)]
waters = [(i, j) for i, j in cells if board[i][j] == "*"]


def flooded(i, j, t):
    return any(abs(i - a) + abs(j - b) <= t for a, b in waters)


start = next((i, j) for i, j in cells if board[i][j] == "S")
q = deque([(*start, 0)])
visited = {start}
answer = "KAKTUS"
while q:
    i, j, t = q.popleft()
    if board[i][j] == "D":
        answer = t
        break
    for a, b in (i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j):
        if not (0 <= a < R and 0 <= b < C) or (a, b) in visited or board[a][b] == "X":
            continue
        if board[a][b] == "D" or not flooded(a, b, t + 1):
            visited.add((a, b))
            q.append((a, b, t + 1))
print(answer)
