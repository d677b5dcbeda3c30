[mistake.wind-adds-up]
en: Every route adds heat
ko: 경로마다 온도를 더함
as-if en: a cell gained once for every route of the wind
as-if ko: 바람이 닿는 경로마다 온도가 오르는
rule en: A cell gains once for each heater, however many routes lead there.
rule ko: 여러 경로로 닿아도 온풍기 하나에 한 번만 오릅니다.
look en: A missing visited mark in the wind's search.
look ko: 바람을 퍼뜨릴 때 방문 표시가 빠졌는지 보세요.

[mistake.forward-then-aside]
en: Diagonal in the wrong order
ko: 대각선의 순서가 반대
as-if en: diagonal wind went ahead first and then aside
as-if ko: 대각선 바람이 앞으로 먼저 간 뒤 옆으로 가는
rule en: Going diagonally is a step aside and then a step ahead, and neither may cross a wall.
rule ko: 대각선으로는 옆으로 한 칸, 이어서 앞으로 한 칸 가며 두 번 모두 벽이 없어야 합니다.
look en: Which two walls the diagonal step tests.
look ko: 대각선으로 갈 때 어느 두 벽을 확인하는지 보세요.

[mistake.diagonals-ignore-walls]
en: Diagonals ignore walls
ko: 대각선에서 벽을 무시함
as-if en: no wall stopped diagonal wind
as-if ko: 대각선 바람은 벽에 막히지 않는
rule en: Going diagonally is a step aside and then a step ahead, and neither may cross a wall.
rule ko: 대각선으로는 옆으로 한 칸, 이어서 앞으로 한 칸 가며 두 번 모두 벽이 없어야 합니다.
look en: A wall test that is made only for the step straight ahead.
look ko: 앞으로 갈 때만 벽을 확인하는지 보세요.

[mistake.one-sided-walls]
en: Walls have one side
ko: 벽을 한쪽에만 기록함
as-if en: a wall stopped only what leaves the cell named in its line
as-if ko: 벽이 입력에 적힌 칸에서 나가는 쪽만 막는
rule en: A wall stops wind and heat both ways.
rule ko: 벽은 바람과 열을 양쪽 방향 모두 막습니다.
look en: A wall that is recorded on one cell, and not on its neighbour.
look ko: 벽을 건너편 칸에도 기록하는지 보세요.

[mistake.mix-through-walls]
en: Heat passes walls
ko: 열이 벽을 통과함
as-if en: walls did not stop mixing
as-if ko: 벽이 있어도 온도가 조절되는
rule en: Cells with a wall between them do not mix.
rule ko: 사이에 벽이 있는 두 칸은 온도가 조절되지 않습니다.
look en: A missing wall test in the mixing loop.
look ko: 온도를 조절할 때 벽을 확인하는지 보세요.

[mistake.mix-in-place]
en: Mixes in place
ko: 온도를 바로바로 바꿈
as-if en: each pair mixed on temperatures that earlier pairs had changed
as-if ko: 앞선 쌍이 바꾼 온도로 다음 쌍을 계산하는
rule en: All pairs act at once, on the temperatures from before the mixing.
rule ko: 모든 쌍은 조절 직전의 온도로 동시에 계산합니다.
look en: Writes to the array that the loop reads. Collect the changes in a second one.
look ko: 읽고 있는 배열에 바로 쓰는지 보세요. 변화량은 별도 배열에 모아야 합니다.

[mistake.corners-twice]
en: Corners cooled twice
ko: 모서리를 두 번 내림
as-if en: the corners were cooled twice
as-if ko: 모서리 칸이 두 번 식는
rule en: Each border cell above 0, corners included, loses exactly 1.
rule ko: 온도가 1 이상인 가장자리 칸은 모서리를 포함해 정확히 1씩 내려갑니다.
look en: A loop over rows and a loop over columns that both include the corners.
look ko: 행을 도는 반복문과 열을 도는 반복문이 모두 모서리를 포함하는지 보세요.

[mistake.corners-not-cooled]
en: Corners not cooled
ko: 모서리를 내리지 않음
as-if en: the corners were never cooled
as-if ko: 모서리 칸은 식지 않는
rule en: Each border cell above 0, corners included, loses exactly 1.
rule ko: 온도가 1 이상인 가장자리 칸은 모서리를 포함해 정확히 1씩 내려갑니다.
look en: Two loops that both leave the corners out.
look ko: 두 반복문이 모두 모서리를 빼는지 보세요.

[mistake.below-zero]
en: Cools below zero
ko: 0 아래로 내려감
as-if en: border cells lost 1 even at 0
as-if ko: 온도가 0인 가장자리 칸도 식는
rule en: Each border cell above 0, corners included, loses exactly 1.
rule ko: 온도가 1 이상인 가장자리 칸은 모서리를 포함해 정확히 1씩 내려갑니다.
look en: A missing test that the cell is above 0.
look ko: 온도가 0보다 큰지 확인하는 조건이 빠졌는지 보세요.

[mistake.above-k]
en: Must be above K
ko: K를 넘어야 멈춤
as-if en: the checked cells had to be above K
as-if ko: 조사하는 칸이 K보다 높아야 멈추는
rule en: Stop when every checked cell is at K or more.
rule ko: 조사하는 칸이 모두 K 이상이면 멈춥니다.
look en: > where the check needs >=.
look ko: >= 대신 >를 썼는지 보세요.

[mistake.one-check-enough]
en: One warm cell is enough
ko: 한 칸만 따뜻해도 멈춤
as-if en: one checked cell at K were enough
as-if ko: 조사하는 칸 하나만 K 이상이어도 멈추는
rule en: Stop when every checked cell is at K or more.
rule ko: 조사하는 칸이 모두 K 이상이면 멈춥니다.
look en: any where the check needs all.
look ko: all 대신 any로 판단하는지 보세요.

[mistake.round-limit]
en: Round 100 is not checked
ko: 100라운드를 조사하지 않음
as-if en: only 99 rounds were checked
as-if ko: 99라운드까지만 조사하는
rule en: Round 100 still counts. The answer is 101 only if it is not enough.
rule ko: 100라운드까지 조사하고, 그래도 끝나지 않을 때만 101입니다.
look en: >= 100 where giving up needs > 100.
look ko: 포기하는 조건에 > 100 대신 >= 100을 썼는지 보세요.
