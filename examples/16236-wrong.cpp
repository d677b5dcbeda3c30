// A solution to 16236 with one mistake. Can you see it before sangeo does?
#include <iostream>
#include <queue>
#include <vector>

struct Visit {
    int row, column, seconds;
};

static int n, sea[20][20], shark_size = 2;

// Up, left, right, down: so the first fish found is the topmost and leftmost.
static Visit find_prey(Visit shark)
{
    const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};
    std::vector<bool> seen(n * n);
    std::queue<Visit> queue;
    seen[shark.row * n + shark.column] = true;
    for (queue.push(shark); !queue.empty(); queue.pop()) {
        Visit at = queue.front();
        if (sea[at.row][at.column] > 0 && sea[at.row][at.column] < shark_size)
            return at;
        for (int d = 0; d < 4; d++) {
            int r = at.row + dr[d], c = at.column + dc[d];
            if (r < 0 || r >= n || c < 0 || c >= n || seen[r * n + c] || sea[r][c] > shark_size)
                continue;
            seen[r * n + c] = true;
            queue.push({r, c, at.seconds + 1});
        }
    }
    return shark;
}

int main()
{
    Visit shark{};
    std::cin >> n;
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) {
            std::cin >> sea[r][c];
            if (sea[r][c] == 9)
                shark = {r, c, 0};
        }
    }

    for (int eaten = 0;;) {
        sea[shark.row][shark.column] = 0;
        Visit prey = find_prey(shark);
        if (prey.seconds == shark.seconds)
            break;
        shark = prey;
        if (++eaten == shark_size) {
            shark_size++;
            eaten = 0;
        }
    }
    std::cout << shark.seconds << '\n';
}
