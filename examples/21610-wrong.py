"""A solution to 21610 that crashes on some inputs. Can you see why before sangeo does?"""

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]

n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = {(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)}


def wrap(index):
    if index < 0:
        return index % n
    if index >= n:
        return index - n
    return index


for _ in range(m):
    d, s = map(int, input().split())
    rained = {(wrap(r + DR[d - 1] * s), wrap(c + DC[d - 1] * s)) for r, c in clouds}
    for r, c in rained:
        water[r][c] += 1
    for r, c in rained:
        for nr, nc in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                water[r][c] += 1
    clouds = {(r, c) for r in range(n) for c in range(n) if water[r][c] >= 2} - rained
    for r, c in clouds:
        water[r][c] -= 2

print(sum(map(sum, water)))
