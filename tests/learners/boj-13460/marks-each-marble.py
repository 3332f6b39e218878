n, m = map(int, input().split())
s = "".join(input() for _ in range(n))
red_seen = [False] * len(s)
blue_seen = [False] * len(s)
todo = [(s.find("R"), s.find("B"), 0)]
red_seen[todo[0][0]] = blue_seen[todo[0][1]] = True
ans = -1
while todo and ans < 0:
    red, blue, k = todo.pop(0)
    if k == 10:
        break
    for d in [1, m, -1, -m]:
        r, b = red, blue
        while s[r] != "O" and s[r + d] != "#":
            r += d
        while s[b] != "O" and s[b + d] != "#":
            b += d
        if s[b] != "O" and s[r] == "O":
            ans = k + 1
        elif s[b] != "O":
            if r == b and abs(r - red) > abs(b - blue):
                r -= d
            elif r == b:
                b -= d
            if not (red_seen[r] and blue_seen[b]):
                red_seen[r] = blue_seen[b] = True
                todo.append((r, b, k + 1))
print(ans)
