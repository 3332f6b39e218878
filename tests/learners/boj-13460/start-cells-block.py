from collections import deque

h, w = map(int, input().split())
data = []
for i in range(h):
    data.append(list(input()))
    for j in range(w):
        if data[i][j] == "R":
            red = [i, j]
        elif data[i][j] == "B":
            blue = [i, j]


def push(ball, di, dj):
    i, j = ball
    while data[i + di][j + dj] == ".":
        i += di
        j += dj
    return [i, j], data[i + di][j + dj] == "O", abs(i - ball[0]) + abs(j - ball[1])


result = -1
dq = deque([(red, blue, 1)])
done = []
while dq and result == -1:
    red, blue, times = dq.popleft()
    if times > 10 or [red, blue] in done:
        continue
    done.append([red, blue])
    for di, dj in zip([0, 0, -1, 1], [-1, 1, 0, 0]):
        r, r_out, r_len = push(red, di, dj)
        b, b_out, b_len = push(blue, di, dj)
        if b_out:
            continue
        if r_out:
            result = times
        if r == b:
            behind = r if r_len > b_len else b
            behind[0] -= di
            behind[1] -= dj
        dq.append((r, b, times + 1))
print(result)
