"""A solution to 21610 with an everyday slip. Can you find its line before sangeo does?"""

DR = [0, -1, -1, -1, 0, 1, 1, 1]
DC = [-1, -1, 0, 1, 1, 1, 0, -1]

n, m = map(int, input().split())
water = [list(map(int, input().split())) for _ in range(n)]
clouds = [(n - 2, 0), (n - 2, 1), (n - 1, 0), (n - 1, 1)]

for _ in range(m):
    d, s = map(int, input().split())
    rained = {((r + DR[d - 1] * s) % n, (c + DC[d - 1] * s) % n) for r, c in clouds}
    for r, c in rained:
        water[r][c] += 1
    for r, c in rained:
        count = 0
        for nr, nc in ((r - 1, c - 1), (r - 1, c + 1), (r + 1, c - 1), (r + 1, c + 1)):
            if 0 <= nr < n and 0 <= nc < n and water[nr][nc] > 0:
                count += 1
            water[r][c] += count
    clouds = []
    for r in range(n):
        for c in range(n):
            if water[r][c] >= 2 and (r, c) not in rained:
                clouds.append((r, c))
                water[r][c] -= 2

print(sum(map(sum, water)))
