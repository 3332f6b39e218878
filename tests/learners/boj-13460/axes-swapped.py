from collections import deque

width, height = map(int, input().split())
rows = [input() for _ in range(width)]
walls, marks = set(), {}
for y in range(height):
    for x in range(width):
        if rows[y][x] == "#":
            walls.add((x, y))
        marks[rows[y][x]] = (x, y)


def tilt(balls, dx, dy):
    after = {}
    for name in sorted(balls, key=lambda k: -(balls[k][0] * dx + balls[k][1] * dy)):
        x, y = balls[name]
        while (x, y) != marks["O"] and (x + dx, y + dy) not in walls | set(after.values()):
            x, y = x + dx, y + dy
        if (x, y) != marks["O"]:
            after[name] = (x, y)
    return after


history = [{"R": marks["R"], "B": marks["B"]}]
line = deque([(history[0], 0)])
while line and "R" in line[0][0]:
    balls, turns = line.popleft()
    for step in (1, 0), (0, 1), (-1, 0), (0, -1):
        new = tilt(balls, *step)
        if turns < 10 and "B" in new and new not in history:
            history.append(new)
            line.append((new, turns + 1))
print(line[0][1] if line else -1)
