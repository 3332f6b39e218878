def solution(board):
    stops = [(r, row.index("R")) for r, row in enumerate(board) if "R" in row]
    tilts = {stops[0]: 0}
    for r, c in stops:
        print("at", r, c, end=" ")
        if board[r][c] == "G":
            return tilts[r, c]
        for dr, dc in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            nr, nc = r, c
            while 0 <= nr + dr < len(board) and 0 <= nc + dc < len(board[0]) and board[nr + dr][nc + dc] != "D":
                nr, nc = nr + dr, nc + dc
            if (nr, nc) not in tilts:
                tilts[nr, nc] = tilts[r, c] + 1
                stops.append((nr, nc))
    return -1


print(solution(["R.G", "...", "..."]))
