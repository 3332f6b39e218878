N, M = map(int, input().split())
maze = [input() for _ in range(N)]


def locate(ch):
    for y, row in enumerate(maze):
        if ch in row:
            return y, row.index(ch)


def roll(ball, dy, dx):
    y, x = ball
    if ball == hole or maze[y + dy][x + dx] == "#":
        return ball
    return roll((y + dy, x + dx), dy, dx)


hole = locate("O")
states = {(locate("R"), locate("B"))}
for count in range(1, 11):
    states = {(roll(r, *d), roll(b, *d)) for r, b in states for d in [(0, 1), (0, -1), (1, 0), (-1, 0)]}
    states = {(r, b) for r, b in states if b != hole}
    if any(r == hole for r, b in states):
        print(count)
        break
else:
    print(-1)
