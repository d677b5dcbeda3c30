[mistake.camera-blocks]
en: Cameras block the view
ko: CCTV가 시야를 가림
as-if en: another camera stopped the view, as a wall does
as-if ko: 다른 CCTV가 벽처럼 시야를 가리는
rule en: A camera sees through other cameras. Only a wall or the edge stops it.
rule ko: 다른 CCTV 너머도 감시합니다. 시야는 벽이나 사무실 끝에서만 멈춥니다.
look en: A loop that stops at any cell other than 0. Stop only at 6.
look ko: 0이 아닌 칸에서 반복을 멈추는지 보세요. 6에서만 멈춰야 합니다.

[mistake.through-walls]
en: Sees through walls
ko: 벽 너머를 봄
as-if en: walls did not stop the view
as-if ko: 벽 너머까지 감시하는
rule en: The view ends at the first wall.
rule ko: 시야는 처음 만나는 벽에서 끝납니다.
look en: continue where a wall needs break.
look ko: 벽에서 break 대신 continue를 썼는지 보세요.

[mistake.watched-blocks]
en: Watched cells block the view
ko: 감시된 칸에서 멈춤
as-if en: the view stopped at a cell that an earlier camera watches
as-if ko: 앞선 CCTV가 감시하는 칸에서 시야가 멈추는
rule en: Views may cross. Only a wall or the edge stops one.
rule ko: 시야는 서로 겹쳐도 됩니다. 벽이나 사무실 끝에서만 멈춥니다.
look en: A stopping test, such as >= 6, that your own mark also passes.
look ko: >= 6 같은 멈춤 조건에 감시 표시로 쓴 값도 걸리는지 보세요.

[mistake.watched-camera-lost]
en: A watched camera is lost
ko: 감시 표시가 CCTV를 덮어씀
as-if en: a camera in the view of an earlier one watched nothing
as-if ko: 앞선 CCTV의 시야에 든 CCTV가 사라지는
rule en: Every camera watches, also one that another camera sees.
rule ko: 다른 CCTV의 시야에 든 CCTV도 그대로 감시합니다.
look en: A mark written over a camera's type. Mark only empty cells.
look ko: CCTV가 있는 칸에 감시 표시를 덮어쓰는지 보세요. 빈칸에만 표시해야 합니다.

[mistake.one-cell-view]
en: Sees one cell only
ko: 한 칸만 봄
as-if en: a camera watched only the cells next to it
as-if ko: CCTV가 바로 옆 칸만 감시하는
rule en: A camera watches every cell up to the first wall or the edge.
rule ko: CCTV는 벽이나 사무실 끝을 만날 때까지 모든 칸을 감시합니다.
look en: An if where a loop should go on along the line.
look ko: 한 방향으로 계속 나아가는 반복문 대신 if 하나만 있는지 보세요.

[mistake.near-edges-unseen]
en: First row and column unseen
ko: 첫 행과 열을 보지 못함
as-if en: no view entered the first row or column
as-if ko: 첫 행과 첫 열은 감시하지 못하는
rule en: A view goes on to the very edge of the office.
rule ko: 시야는 사무실의 맨 끝 칸까지 닿습니다.
look en: > 0 where the range check needs >= 0.
look ko: 범위 검사에서 >= 0 대신 > 0을 썼는지 보세요.

[mistake.greedy]
en: Greedy turns
ko: 방향을 탐욕적으로 고름
as-if en: each camera in order kept the turn that watches the most new cells
as-if ko: CCTV마다 당장 가장 많이 보이는 방향으로 정해 버리는
rule en: The answer is the best over all combinations of turns.
rule ko: 모든 방향 조합 가운데 가장 좋은 것이 답입니다.
look en: A turn that is fixed before later cameras are tried. Recurse on every turn.
look ko: 뒤의 CCTV를 돌려 보기 전에 방향을 확정하는지 보세요. 모든 방향에서 재귀해야 합니다.

[mistake.three-turns]
en: One turn is missing
ko: 한 방향을 빠뜨림
as-if en: cameras turned only 0°, 90° or 180° clockwise
as-if ko: CCTV를 시계 방향으로 0°, 90°, 180°만 돌려 보는
rule en: Types 1, 3 and 4 have four different turns.
rule ko: 1번, 3번, 4번 CCTV는 놓는 방향이 네 가지입니다.
look en: The loop over turns, or the last entry of each type's table.
look ko: 회전 반복문의 범위나 종류별 방향 표의 마지막 항목을 보세요.

[mistake.never-turned]
en: Never turned
ko: 돌리지 않음
as-if en: cameras could not be turned
as-if ko: CCTV를 돌릴 수 없는
rule en: Each camera may be turned by any multiple of 90°.
rule ko: CCTV는 90° 단위로 마음대로 돌릴 수 있습니다.
look en: A turn that is chosen but never added to the directions.
look ko: 고른 회전을 감시 방향에 실제로 더하는지 보세요.

[mistake.turn-together]
en: All turn together
ko: 모두 함께 돌림
as-if en: all cameras took the same turn
as-if ko: 모든 CCTV를 같은 각도로 돌리는
rule en: Each camera is turned apart from the others.
rule ko: CCTV는 저마다 따로 돌립니다.
look en: One loop over four turns, where each camera needs its own.
look ko: 네 방향 반복문이 전체에 하나뿐인지 보세요. CCTV마다 따로 골라야 합니다.

[mistake.never-undone]
en: Marks never undone
ko: 표시를 되돌리지 않음
as-if en: every camera watched all four directions
as-if ko: 모든 CCTV가 네 방향을 다 감시하는
rule en: A camera has one turn at a time, and watches only its directions.
rule ko: CCTV는 한 번에 한 가지로만 놓이고, 그때의 방향만 감시합니다.
look en: Marks that stay from the last try, as after a shallow copy of the grid.
look ko: 격자를 얕게 복사하는 등의 이유로 이전 시도의 표시가 남는지 보세요.

[mistake.cameras-can-be-blind]
en: Cameras count as blind
ko: CCTV 칸을 사각지대로 셈
as-if en: a camera's own cell were blind unless another watched it
as-if ko: 다른 CCTV가 보지 않는 CCTV 칸도 사각지대로 세는
rule en: Only empty cells can be blind.
rule ko: 사각지대는 빈칸 중에서만 셉니다.
look en: A count of unmarked cells that leaves out only walls.
look ko: 표시되지 않은 칸을 셀 때 벽만 빼고 세는지 보세요.

[mistake.walls-are-blind]
en: Walls count as blind
ko: 벽을 사각지대로 셈
as-if en: walls were blind cells
as-if ko: 벽도 사각지대로 세는
rule en: Only empty cells can be blind.
rule ko: 사각지대는 빈칸 중에서만 셉니다.
look en: A count of unmarked cells that does not leave out walls.
look ko: 표시되지 않은 칸을 셀 때 벽을 빼는지 보세요.
