"""A solution to 23290 with one mistake. Can you see it before sangeo does?"""

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]

m, s = map(int, input().split())
board = [[[0] * 8 for _ in range(4)] for _ in range(4)]
for _ in range(m):
    r, c, d = map(int, input().split())
    board[r - 1][c - 1][d - 1] += 1
sr, sc = (int(x) - 1 for x in input().split())
smell = [[0] * 4 for _ in range(4)]
cells = [(r, c) for r in range(4) for c in range(4)]


def move_fish():
    moved = [[[0] * 8 for _ in range(4)] for _ in range(4)]
    for r, c in cells:
        for d in range(8):
            for i in range(8):
                nd = (d - i) % 8
                nr, nc = r + DR[nd], c + DC[nd]
                if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc) and not smell[nr][nc]:
                    moved[nr][nc][nd] += board[r][c][d]
                    break
            else:
                moved[r][c][d] += board[r][c][d]
    return moved


def best_path(moved, r, c, path):
    if len(path) == 3:
        return sum(sum(moved[y][x]) for y, x in set(path)), path
    best = (-1, [])
    for nr, nc in ((r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)):
        if 0 <= nr < 4 and 0 <= nc < 4:
            found = best_path(moved, nr, nc, path + [(nr, nc)])
            if found[0] > best[0]:
                best = found
    return best


for _ in range(s):
    moved = move_fish()
    for sr, sc in best_path(moved, sr, sc, [])[1]:
        if any(moved[sr][sc]):
            moved[sr][sc] = [0] * 8
            smell[sr][sc] = 2
    for r, c in cells:
        if smell[r][c]:
            smell[r][c] -= 1
        for d in range(8):
            board[r][c][d] += moved[r][c][d]

print(sum(sum(board[r][c]) for r, c in cells))
