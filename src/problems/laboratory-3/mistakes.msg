[mistake.all-active]
en: Every virus starts active
ko: 모든 바이러스가 활성으로 시작함
as-if en: all the viruses were active at second 0
as-if ko: 모든 바이러스가 0초부터 활성 상태인
rule en: Only the M chosen viruses are active at second 0.
rule ko: 0초에는 고른 M개만 활성 상태입니다.
look en: A queue that is filled from all viruses, or a chosen mark that is never cleared.
look ko: 큐에 바이러스를 전부 넣거나, 선택 표시를 되돌리지 않는지 보세요.

[mistake.first-choice-only]
en: Only the first choice counts
ko: 첫 번째 조합만 반영함
as-if en: only the first M viruses were tried
as-if ko: 맨 앞의 바이러스 M개만 골라 보는
rule en: Every combination of M viruses must be considered.
rule ko: 바이러스 M개의 모든 조합을 따져야 합니다.
look en: A visited array or a board that is not made afresh for each choice.
look ko: 방문 배열이나 지도를 조합마다 새로 만드는지 보세요.

[mistake.inactive-blocks]
en: Inactive viruses block
ko: 비활성 바이러스가 길을 막음
as-if en: the viruses that were not chosen were walls
as-if ko: 고르지 않은 바이러스가 벽인
rule en: An inactive virus becomes active after one second, just as an empty cell is filled, and
    spreads on.
rule ko: 비활성 바이러스도 빈칸처럼 1초 걸려 활성화된 뒤 이어서 퍼집니다.
look en: A step that is allowed only into 0, where it should be into anything but 1.
look ko: 1이 아닌 칸이 아니라 0인 칸으로만 이동하는지 보세요.

[mistake.inactive-is-instant]
en: Inactive viruses take no time
ko: 비활성 바이러스를 0초에 지나감
as-if en: entering an inactive virus's cell took no time
as-if ko: 비활성 바이러스 칸에 들어갈 때 시간이 걸리지 않는
rule en: An inactive virus becomes active after one second, just as an empty cell is filled, and
    spreads on.
rule ko: 비활성 바이러스도 빈칸처럼 1초 걸려 활성화된 뒤 이어서 퍼집니다.
look en: A time that is copied without + 1 on a virus's cell.
look ko: 바이러스 칸에서 시간에 1을 더하지 않고 그대로 넘기는지 보세요.

[mistake.inactive-adds-time]
en: Waits for inactive viruses
ko: 비활성 바이러스까지 기다림
as-if en: the time ran on until the last reachable virus was active
as-if ko: 닿을 수 있는 바이러스가 모두 활성화될 때까지 시간을 세는
rule en: Only the empty cells must be filled. Inactive viruses may remain.
rule ko: 빈칸만 모두 채우면 됩니다. 비활성 바이러스는 남아 있어도 됩니다.
look en: A largest time that is taken over all cells, rather than the empty ones.
look ko: 시간의 최댓값을 빈칸이 아니라 모든 칸에서 구하는지 보세요.

[mistake.inactive-is-empty]
en: Inactive viruses count as empty
ko: 비활성 바이러스를 빈칸으로 봄
as-if en: the viruses that were not chosen were empty cells
as-if ko: 고르지 않은 바이러스 칸이 빈칸인
rule en: Only the empty cells must be filled. Inactive viruses may remain.
rule ko: 빈칸만 모두 채우면 됩니다. 비활성 바이러스는 남아 있어도 됩니다.
look en: A 2 that is overwritten with 0, or a final check of every cell that is not a wall.
look ko: 2를 0으로 바꾸거나, 마지막에 벽이 아닌 칸을 모두 검사하는지 보세요.

[mistake.must-reach-viruses]
en: Every virus must be reached
ko: 모든 바이러스에 닿아야 함
as-if en: a choice failed when a virus was never reached
as-if ko: 닿지 못한 바이러스가 있으면 실패인
rule en: Only the empty cells must be filled. Inactive viruses may remain.
rule ko: 빈칸만 모두 채우면 됩니다. 비활성 바이러스는 남아 있어도 됩니다.
look en: A test for unvisited cells that leaves out only the walls.
look ko: 방문하지 않은 칸을 찾을 때 벽만 제외하는지 보세요.

[mistake.time-from-one]
en: Time is one too many
ko: 시간이 1 큼
as-if en: the chosen viruses were active at second 1
as-if ko: 고른 바이러스가 1초에 활성화되는
rule en: The chosen viruses are active at second 0.
rule ko: 고른 바이러스는 0초에 활성 상태입니다.
look en: Distances that start at 1, or a last round that fills nothing and is counted.
look ko: 거리를 1부터 세거나, 아무 칸도 채우지 않은 마지막 반복까지 세는지 보세요.

[mistake.no-empty-fails]
en: No empty cell is mishandled
ko: 빈칸이 없을 때 틀림
as-if en: the answer were -1 when no cell is empty
as-if ko: 빈칸이 없으면 답이 -1인
rule en: With no empty cell, the answer is 0.
rule ko: 처음부터 빈칸이 없으면 답은 0입니다.
look en: A test for being done that comes only after a cell is filled or a second has passed.
look ko: 칸을 채우거나 1초가 지난 뒤에야 끝났는지 검사하는지 보세요.
as-if-2 en: the answer were 1 when no cell is empty
as-if-2 ko: 빈칸이 없으면 답이 1인

[mistake.any-failure-fails]
en: One failure decides
ko: 하나만 실패해도 -1
as-if en: the answer were -1 as soon as one choice failed
as-if ko: 선택 하나만 실패해도 답이 -1인
rule en: The answer is -1 only if every choice fails.
rule ko: 모든 선택이 실패할 때만 답이 -1입니다.
look en: A -1 that goes into the minimum with the real times.
look ko: 실패를 뜻하는 -1을 최솟값 계산에 넣는지 보세요.

[mistake.small-start]
en: Minimum starts too low
ko: 최솟값의 초깃값이 작음
as-if en: a time of 1,000 or more were a failure
as-if ko: 1,000초 이상 걸리면 실패인
rule en: A winding corridor can take over 1,200 seconds.
rule ko: 구불구불한 통로에서는 1,200초 넘게 걸릴 수 있습니다.
look en: The value at which the best time starts.
look ko: 답을 담는 변수의 초깃값을 보세요.
