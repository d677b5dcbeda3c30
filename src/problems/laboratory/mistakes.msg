[mistake.up-to-three]
en: Fewer than three walls
ko: 벽을 덜 세움
as-if en: fewer than three walls could be built
as-if ko: 벽을 세 개보다 적게 세워도 되는
rule en: Exactly three walls are built on different empty cells, even if they only cost safe cells.
rule ko: 안전한 칸이 줄어들더라도 서로 다른 빈칸에 벽을 꼭 세 개 세웁니다.
look en: Counting before the third wall, or choosing one cell twice.
look ko: 벽 세 개를 세우기 전에 칸을 세거나, 같은 칸을 두 번 고르는지 보세요.

[mistake.wall-on-virus]
en: Wall on a virus
ko: 바이러스 위에 벽을 세움
as-if en: a wall could be built on a virus, and removed it
as-if ko: 바이러스가 있는 칸에 벽을 세워 없앨 수 있는
rule en: New walls go only on empty cells.
rule ko: 벽은 빈칸에만 세울 수 있습니다.
look en: != 1 where the choice of a cell needs == 0.
look ko: 칸을 고를 때 == 0 대신 != 1로 검사하는지 보세요.

[mistake.column-not-reset]
en: Column not reset
ko: 열을 처음부터 돌지 않음
as-if en: no new wall could be left of the one before it
as-if ko: 앞서 세운 벽보다 왼쪽 열에는 벽을 세우지 못하는
rule en: Any three empty cells may be chosen.
rule ko: 빈칸이라면 어느 세 칸이든 고를 수 있습니다.
look en: An inner loop that starts at the last wall's column in every row, not only in that wall's.
look ko: 안쪽 반복문이 다음 행에서도 직전 벽의 열부터 시작하는지 보세요.

[mistake.last-cell-missed]
en: Last cell missed
ko: 마지막 빈칸을 놓침
as-if en: the last empty cell never got a wall
as-if ko: 마지막 빈칸에는 벽을 세우지 않는
rule en: Any three empty cells may be chosen.
rule ko: 빈칸이라면 어느 세 칸이든 고를 수 있습니다.
look en: A loop that ends one early, or a test for the list's end before the test for three walls.
look ko: 반복이 하나 일찍 끝나거나, 벽이 세 개인지보다 목록의 끝인지를 먼저 검사하는지 보세요.

[mistake.diagonal-spread]
en: Spreads diagonally
ko: 대각선으로도 퍼짐
as-if en: viruses also spread diagonally
as-if ko: 바이러스가 대각선으로도 퍼지는
rule en: A virus spreads only up, down, left and right.
rule ko: 바이러스는 상하좌우로만 퍼집니다.
look en: The table of directions: it has four.
look ko: 방향 배열을 보세요. 네 방향이어야 합니다.

[mistake.first-virus-only]
en: Only one virus spreads
ko: 바이러스 하나만 퍼짐
as-if en: only the first virus spread
as-if ko: 첫 번째 바이러스만 퍼지는
rule en: Every virus spreads.
rule ko: 모든 바이러스가 퍼집니다.
look en: The start of the search: put all viruses in the queue.
look ko: 탐색을 시작할 때 바이러스를 모두 큐에 넣는지 보세요.

[mistake.spreads-once]
en: Spreads one cell only
ko: 한 칸만 퍼짐
as-if en: a virus spread only to its own neighbours
as-if ko: 바이러스가 바로 옆 칸까지만 퍼지는
rule en: A virus spreads onwards from each cell that it reaches.
rule ko: 바이러스는 새로 퍼진 칸에서 다시 퍼집니다.
look en: A newly infected cell that is not put in the queue.
look ko: 새로 감염된 칸을 큐에 넣는지 보세요.

[mistake.edges-spared]
en: Edges never infected
ko: 가장자리로 퍼지지 않음
as-if en: viruses never spread into the first row or column
as-if ko: 바이러스가 첫 행과 첫 열로는 퍼지지 않는
as-if-2 en: viruses never spread into the last row or column
as-if-2 ko: 바이러스가 마지막 행과 마지막 열로는 퍼지지 않는
rule en: A virus spreads to any empty neighbour, also along the edges.
rule ko: 가장자리 칸도 맞닿은 빈칸이면 바이러스가 퍼집니다.
look en: The range check: rows are 0 to N - 1, and columns 0 to M - 1.
look ko: 범위 검사를 보세요. 행은 0부터 N - 1까지, 열은 0부터 M - 1까지입니다.

[mistake.walls-count-as-safe]
en: New walls count as safe
ko: 새 벽을 안전한 칸으로 셈
as-if en: the three new walls were safe cells
as-if ko: 새로 세운 벽 세 개도 안전한 칸으로 세는
rule en: A cell with a new wall is no longer empty, and does not count.
rule ko: 벽을 세운 칸은 더는 빈칸이 아니므로 세지 않습니다.
look en: Empty cells less infected cells: take away 3 more.
look ko: 빈칸 수에서 감염된 칸 수를 뺀다면 3을 더 빼야 합니다.

[mistake.all-walls-safe]
en: All walls count as safe
ko: 벽을 모두 안전한 칸으로 셈
as-if en: every cell without a virus were safe, walls too
as-if ko: 바이러스만 없으면 벽도 안전한 칸으로 세는
rule en: Only empty cells can be safe.
rule ko: 안전한 칸은 빈칸 중에서만 셉니다.
look en: != 2, or "not visited", where the count needs == 0.
look ko: 칸을 셀 때 == 0 대신 != 2나 방문 여부만 검사하는지 보세요.

[mistake.largest-region]
en: Only the largest region
ko: 가장 큰 구역만 셈
as-if en: only the largest joined region of safe cells counted
as-if ko: 안전한 칸 중 가장 큰 덩어리만 세는
rule en: All safe cells count, joined or not.
rule ko: 안전한 칸은 서로 떨어져 있어도 모두 셉니다.
look en: A second search for regions. Just count the empty cells that are left.
look ko: 안전한 구역을 따로 탐색하는지 보세요. 남은 빈칸을 모두 세면 됩니다.
