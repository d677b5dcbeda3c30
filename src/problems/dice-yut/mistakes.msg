[mistake.no-blocking]
en: Pieces share cells
ko: 말이 겹침
as-if en: pieces could share any cell
as-if ko: 말이 어느 칸에서든 겹칠 수 있는
rule en: A piece cannot end its move on another piece, except on the finish.
rule ko: 도착 칸이 아니라면 다른 말이 있는 칸에서 이동을 마칠 수 없습니다.
look en: A test of the end cell that is missing, or a mark that is cleared too soon.
look ko: 이동을 마칠 칸을 검사하는지, 표시를 너무 일찍 지우지 않는지 보세요.

[mistake.same-number-same-cell]
en: Cells told by their numbers
ko: 적힌 수로 칸을 구별함
as-if en: a piece also blocked the other cell with its number
as-if ko: 같은 수가 적힌 다른 칸의 말에도 막히는
rule en: 16, 22, 24, 26, 28 and 30 are each on two different cells.
rule ko: 16, 22, 24, 26, 28, 30은 각각 서로 다른 두 칸에 적혀 있습니다.
look en: Scores compared where cells should be.
look ko: 칸이 아니라 점수를 비교하는지 보세요.

[mistake.routes-never-meet]
en: Routes never meet
ko: 합쳐지는 길을 따로 봄
as-if en: pieces that came by different routes could share 25, 30, 35 and 40
as-if ko: 다른 길로 온 말끼리는 25, 30, 35, 40에서 겹칠 수 있는
rule en: The inner routes share 25, 30 and 35, and all routes share 40.
rule ko: 안쪽 길은 25, 30, 35를 함께 쓰고, 40은 모든 길이 함께 씁니다.
look en: A position kept as a route and an index, and compared as such.
look ko: 위치를 경로 번호와 인덱스로 두고 그대로 비교하는지 보세요.

[mistake.two-forties]
en: Two cells for 40
ko: 40이 두 칸
as-if en: the rim and the inner route each had their own 40
as-if ko: 바깥 길의 40과 안쪽 길의 40이 다른 칸인
rule en: The inner routes share 25, 30 and 35, and all routes share 40.
rule ko: 안쪽 길은 25, 30, 35를 함께 쓰고, 40은 모든 길이 함께 씁니다.
look en: The cell after 35 and the cell after 38: they must be the same.
look ko: 35 다음 칸과 38 다음 칸이 같은 칸인지 보세요.

[mistake.cannot-pass]
en: Pieces cannot pass
ko: 말을 지나치지 못함
as-if en: a piece could not pass another
as-if ko: 다른 말을 지나쳐 갈 수 없는
rule en: Only the cell where the move ends must be free.
rule ko: 이동을 마치는 칸만 비어 있으면 됩니다.
look en: A test for other pieces inside the loop of steps.
look ko: 한 걸음마다 다른 말이 있는지 검사하는지 보세요.

[mistake.inner-thirty-blue]
en: The inner 30 is blue
ko: 안쪽 30도 파란 칸
as-if en: a move from the inner 30 went first to 28
as-if ko: 안쪽의 30에서 출발해도 28로 가는
rule en: Only 10, 20 and 30 on the rim are blue, and a move that begins there takes the blue arrow
    as its first step.
rule ko: 파란 칸은 바깥 길의 10, 20, 30뿐이고, 그 칸에서 출발할 때만 첫 걸음으로 파란 화살표를
    따릅니다.
look en: A blue cell recognised by its score.
look ko: 점수를 보고 파란 칸인지 판단하는지 보세요.

[mistake.blue-when-passing]
en: Turns while passing
ko: 지나가다가 꺾음
as-if en: the blue arrow were also taken in the middle of a move
as-if ko: 이동 도중에도 파란 화살표를 따르는
rule en: Only 10, 20 and 30 on the rim are blue, and a move that begins there takes the blue arrow
    as its first step.
rule ko: 파란 칸은 바깥 길의 10, 20, 30뿐이고, 그 칸에서 출발할 때만 첫 걸음으로 파란 화살표를
    따릅니다.
look en: The test for a blue cell inside the loop of steps, rather than before it.
look ko: 파란 칸 검사가 걸음 반복문 앞이 아니라 안에 있는지 보세요.

[mistake.blue-never-taken]
en: Blue arrows unused
ko: 파란 화살표를 쓰지 않음
as-if en: pieces always stayed on the rim
as-if ko: 말이 항상 바깥 길로만 가는
rule en: Only 10, 20 and 30 on the rim are blue, and a move that begins there takes the blue arrow
    as its first step.
rule ko: 파란 칸은 바깥 길의 10, 20, 30뿐이고, 그 칸에서 출발할 때만 첫 걸음으로 파란 화살표를
    따릅니다.
look en: A test for a blue cell that is never true, such as an index compared with a score.
look ko: 인덱스를 점수와 비교하는 등 파란 칸 검사가 항상 거짓인지 보세요.

[mistake.blue-arrow-free]
en: The blue arrow costs no step
ko: 파란 화살표를 걸음으로 세지 않음
as-if en: the blue arrow did not count as a step
as-if ko: 파란 화살표는 걸음으로 세지 않는
rule en: Only 10, 20 and 30 on the rim are blue, and a move that begins there takes the blue arrow
    as its first step.
rule ko: 파란 칸은 바깥 길의 10, 20, 30뿐이고, 그 칸에서 출발할 때만 첫 걸음으로 파란 화살표를
    따릅니다.
look en: A roll that is not lowered by 1 after the blue arrow.
look ko: 파란 화살표를 따른 뒤 남은 걸음을 1 줄이는지 보세요.

[mistake.finish-holds-one]
en: The finish holds one piece
ko: 도착 칸에 말 하나만
as-if en: a piece on the finish blocked it
as-if ko: 도착 칸에도 말이 하나만 들어갈 수 있는
rule en: Any number of pieces may be on the finish.
rule ko: 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.
look en: The test for other pieces: the finish is its exception.
look ko: 말이 겹치는지 검사할 때 도착 칸을 빼는지 보세요.

[mistake.exact-finish]
en: The finish needs an exact roll
ko: 눈이 딱 맞아야 도착
as-if en: a piece could not finish with steps left over
as-if ko: 걸음이 남으면 도착할 수 없는
rule en: A piece stops on reaching the finish, however many steps are left.
rule ko: 도착 칸에 닿으면 걸음이 남아 있어도 거기서 멈춥니다.
look en: A move that is skipped when its index passes the end of the route.
look ko: 인덱스가 경로의 끝을 넘으면 그 이동을 건너뛰는지 보세요.

[mistake.stuck-on-forty]
en: Stuck on 40
ko: 40에서 움직이지 못함
as-if en: a piece on 40 could never move again
as-if ko: 40에 선 말은 더 움직일 수 없는
rule en: 40 is an ordinary cell, and the finish comes after it.
rule ko: 40은 보통 칸이고, 도착 칸은 그다음에 있습니다.
look en: The test for a finished piece: >= where it needs >.
look ko: 도착한 말을 가려낼 때 > 대신 >=를 썼는지 보세요.

[mistake.forty-is-finish]
en: 40 is the finish
ko: 40을 도착으로 봄
as-if en: a piece on 40 had finished, and blocked nothing
as-if ko: 40에 선 말은 이미 도착해 다른 말을 막지 않는
rule en: 40 is an ordinary cell, and the finish comes after it.
rule ko: 40은 보통 칸이고, 도착 칸은 그다음에 있습니다.
look en: A board with no cell after 40.
look ko: 말판에 40 다음 칸이 있는지 보세요.

[mistake.wasted-roll]
en: A roll may be wasted
ko: 차례를 건너뜀
as-if en: a blocked piece could be chosen, to spend the roll
as-if ko: 막힌 말을 골라 차례만 넘길 수 있는
as-if-2 en: a finished piece could be chosen, to spend the roll
as-if-2 ko: 도착한 말을 골라 차례만 넘길 수 있는
rule en: Every roll must move a piece.
rule ko: 매번 말 하나를 반드시 움직여야 합니다.
look en: A sequence of choices that goes on after an impossible one, rather than being dropped.
look ko: 불가능한 선택이 나왔을 때 그 경우를 버리지 않고 다음 눈으로 넘어가는지 보세요.

[mistake.finish-scores-forty]
en: The finish scores 40
ko: 도착 칸이 40점
as-if en: reaching the finish scored 40
as-if ko: 도착 칸에 들어가면 40점을 얻는
rule en: The finish scores nothing.
rule ko: 도착 칸은 0점입니다.
look en: An index held at the last numbered cell, whose score is then added.
look ko: 끝을 넘은 인덱스를 40 칸에 맞춘 뒤 그 점수를 더하는지 보세요.

[mistake.greedy]
en: Greedy
ko: 당장의 점수만 봄
as-if en: each roll went to the piece that scored most at once
as-if ko: 매번 당장 점수가 가장 높은 말을 고르는
rule en: The answer is the best over all choices of four pieces for ten rolls.
rule ko: 답은 열 번 동안 말 네 개를 고르는 모든 방법 중 최댓값입니다.
look en: One choice a roll, with no backtracking.
look ko: 백트래킹 없이 눈마다 말 하나만 골라 보는지 보세요.

[mistake.three-pieces]
en: Only three pieces
ko: 말을 세 개만 씀
as-if en: there were only three pieces
as-if ko: 말이 세 개뿐인
rule en: The answer is the best over all choices of four pieces for ten rolls.
rule ko: 답은 열 번 동안 말 네 개를 고르는 모든 방법 중 최댓값입니다.
look en: The bound of the loop over pieces.
look ko: 말을 도는 반복문의 범위를 보세요.

[mistake.nine-rolls]
en: Only nine rolls
ko: 아홉 번만 움직임
as-if en: the last roll were not played
as-if ko: 마지막 눈은 쓰지 않는
rule en: The answer is the best over all choices of four pieces for ten rolls.
rule ko: 답은 열 번 동안 말 네 개를 고르는 모든 방법 중 최댓값입니다.
look en: The depth at which the recursion ends.
look ko: 재귀가 끝나는 깊이를 보세요.
