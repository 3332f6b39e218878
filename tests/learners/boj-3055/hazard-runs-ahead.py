n, m = map(int, input().split())
arr = [list(input()) for _ in range(n)]


def around(i, j):
    return [(a, b) for a, b in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)) if 0 <= a < n and 0 <= b < m]


now = [(i, j) for i in range(n) for j in range(m) if arr[i][j] == "S"]
seen = set(now)
minute = 0
while now:
    minute += 1
    # 물 먼저
    for i in range(n):
        for j in range(m):
            if arr[i][j] == "*":
                for a, b in around(i, j):
                    if arr[a][b] in ".S":
                        arr[a][b] = "*"
    nxt = []
    for i, j in now:
        for a, b in around(i, j):
            if arr[a][b] == "D":
                print(minute)
                exit()
            if arr[a][b] == "." and (a, b) not in seen:
                seen.add((a, b))
                nxt.append((a, b))
    now = nxt
print("KAKTUS")
