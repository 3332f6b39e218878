R, C = map(int, input().split())
rows = [input() for _ in range(R)]
where = {(i, j): rows[i][j] for i in range(R) for j in range(C)}
water = {p for p in where if where[p] == "*"}
hog = {p for p in where if where[p] == "S"}


def step(points, allowed):
    near = {(i + a, j + b) for i, j in points for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0))}
    return {p for p in near if where.get(p, "X") in allowed}


t = 0
while hog and all(where[p] != "D" for p in hog):
    water |= step(water, ".S")
    hog = step(hog, ".D") - water
    t += 1
print(t if hog else "KAKTUS")
