import sys
from collections import deque

N, M = map(int, sys.stdin.readline().split())
B = [sys.stdin.readline().rstrip() for _ in range(N)]
pos = {B[i][j]: complex(i, j) for i in range(N) for j in range(M)}


def at(p):
    return B[int(p.real)][int(p.imag)]


def go(p, d):
    while at(p) != "O" and at(p + d) != "#":
        p += d
    return p


def solve():
    queue = deque([(pos["R"], pos["B"], 1)])
    check = set()
    while queue and queue[0][2] <= 10:
        red, blue, cnt = queue.popleft()
        for d in -1, 1j, 1, -1j:
            r, b = go(red, d), go(blue, d)
            if at(b) == "O":
                return -1
            if at(r) == "O":
                return cnt
            if r == b:
                r, b = (r - d, b) if abs(r - red) > abs(b - blue) else (r, b - d)
            if (r, b) not in check:
                check.add((r, b))
                queue.append((r, b, cnt + 1))
    return -1


print(solve())
