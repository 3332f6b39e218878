from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
flat = "".join(board)
start = divmod(flat.index("R"), m) + divmod(flat.index("B"), m)


def move(x, y, dx, dy):
    count = 0
    while board[x + dx][y + dy] != "#" and board[x][y] != "O":
        x, y, count = x + dx, y + dy, count + 1
    return x, y, count


def bfs():
    q = deque([(*start, 0)])
    visited = [start]
    depth = 0
    while q:
        # 10번 넘으면 실패
        if depth >= 10:
            break
        rx, ry, bx, by, depth = q.popleft()
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            nrx, nry, rc = move(rx, ry, dx, dy)
            nbx, nby, bc = move(bx, by, dx, dy)
            if board[nbx][nby] == "O":
                continue
            if board[nrx][nry] == "O":
                return depth + 1
            if (nrx, nry) == (nbx, nby):
                if rc > bc:
                    nrx, nry = nrx - dx, nry - dy
                else:
                    nbx, nby = nbx - dx, nby - dy
            if (nrx, nry, nbx, nby) not in visited:
                visited.append((nrx, nry, nbx, nby))
                q.append((nrx, nry, nbx, nby, depth + 1))
    return -1


print(bfs())
