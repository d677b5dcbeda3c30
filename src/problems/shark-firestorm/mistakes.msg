[mistake.counter-clockwise]
en: Turns counter-clockwise
ko: 반시계 방향으로 돌림
as-if en: blocks turned counter-clockwise
as-if ko: 블록이 반시계 방향으로 도는
rule en: Each block turns clockwise as a whole: (i, j) goes to (j, s - 1 - i).
rule ko: 각 블록은 통째로 시계 방향으로 돕니다. (i, j)는 (j, s - 1 - i)로 갑니다.
look en: The two sides of the assignment, which may be swapped.
look ko: 대입문의 왼쪽과 오른쪽 인덱스가 바뀌지 않았는지 보세요.

[mistake.quarters-slide]
en: Quarters slide
ko: 네 조각의 자리만 옮김
as-if en: a block's four quarters changed places without turning
as-if ko: 블록의 네 조각이 돌지 않고 자리만 옮기는
rule en: Each block turns clockwise as a whole: (i, j) goes to (j, s - 1 - i).
rule ko: 각 블록은 통째로 시계 방향으로 돕니다. (i, j)는 (j, s - 1 - i)로 갑니다.
look en: Code that moves four sub-blocks, which is right only for level 1.
look ko: 블록을 넷으로 나눠 옮기는지 보세요. 레벨 1에서만 맞는 방법입니다.

[mistake.transposed]
en: Transposes
ko: 행과 열만 바꿈
as-if en: blocks were transposed instead of turned
as-if ko: 블록을 돌리지 않고 행과 열만 바꾸는
rule en: Each block turns clockwise as a whole: (i, j) goes to (j, s - 1 - i).
rule ko: 각 블록은 통째로 시계 방향으로 돕니다. (i, j)는 (j, s - 1 - i)로 갑니다.
look en: A missing reversal: s - 1 - i, not i.
look ko: 뒤집기가 빠졌는지 보세요. i가 아니라 s - 1 - i입니다.

[mistake.melt-first]
en: Melts before turning
ko: 녹인 뒤에 돌림
as-if en: each storm melted and then turned
as-if ko: 얼음을 먼저 녹인 뒤에 돌리는
rule en: A storm first turns, and then melts.
rule ko: 먼저 돌리고 그다음에 녹입니다.
look en: The order of the two calls, and which grid the neighbours are counted on.
look ko: 두 함수의 호출 순서와, 어느 격자에서 이웃을 세는지 보세요.

[mistake.level-0-skipped]
en: Level 0 skipped
ko: 레벨 0을 건너뜀
as-if en: a storm of level 0 melted nothing
as-if ko: 레벨이 0이면 얼음이 녹지 않는
rule en: At level 0 nothing moves, but ice still melts.
rule ko: 레벨이 0이면 돌지는 않지만 얼음은 녹습니다.
look en: A continue for level 0 that also skips the melting.
look ko: 레벨 0에서 continue해 녹이는 과정까지 건너뛰는지 보세요.

[mistake.melt-in-place]
en: Melts one by one
ko: 한 칸씩 바로 녹임
as-if en: a cell that had just melted away were not icy to later cells
as-if ko: 방금 다 녹은 칸이 뒤의 칸에 바로 영향을 주는
rule en: All cells melt at once, by the grid as it was before.
rule ko: 모든 칸은 녹기 전의 격자를 기준으로 동시에 녹습니다.
look en: A subtraction inside the loop that counts neighbours.
look ko: 이웃을 세는 반복문 안에서 바로 얼음을 줄이는지 보세요.

[mistake.outside-is-ice]
en: Outside is icy
ko: 격자 밖을 얼음으로 봄
as-if en: there were ice outside the grid
as-if ko: 격자 밖에도 얼음이 있는
rule en: Outside the grid there is no ice, so an icy corner always melts.
rule ko: 격자 밖에는 얼음이 없으므로 모서리의 얼음은 항상 녹습니다.
look en: A count of empty neighbours that skips those outside.
look ko: 얼음이 없는 이웃을 세면서 격자 밖을 빼먹는지 보세요.

[mistake.below-zero]
en: Ice below zero
ko: 얼음이 음수가 됨
as-if en: cells with no ice lost 1 too
as-if ko: 얼음이 없는 칸도 1씩 줄어드는
rule en: Only icy cells melt.
rule ko: 얼음이 있는 칸만 녹습니다.
look en: A missing test for ice above 0 before subtracting.
look ko: 줄이기 전에 얼음이 0보다 큰지 확인하는지 보세요.

[mistake.three-not-enough]
en: Three neighbours are not enough
ko: 이웃이 셋이어도 녹음
as-if en: a cell with three icy neighbours melted
as-if ko: 이웃한 얼음이 세 개여도 녹는
rule en: A cell melts if it has two icy neighbours or fewer.
rule ko: 이웃한 얼음이 두 개 이하인 칸이 녹습니다.
look en: The comparison of the count: it must be < 3.
look ko: 이웃 수를 비교하는 조건이 < 3인지 보세요.

[mistake.two-are-enough]
en: Two neighbours are enough
ko: 이웃이 둘이면 녹지 않음
as-if en: a cell with two icy neighbours did not melt
as-if ko: 이웃한 얼음이 두 개면 녹지 않는
rule en: A cell melts if it has two icy neighbours or fewer.
rule ko: 이웃한 얼음이 두 개 이하인 칸이 녹습니다.
look en: The comparison of the count: it must be < 3.
look ko: 이웃 수를 비교하는 조건이 < 3인지 보세요.

[mistake.start-counted-twice]
en: First cell counted twice
ko: 시작 칸을 두 번 셈
as-if en: a piece counted one cell more than it has
as-if ko: 덩어리의 크기를 하나 더 세는
rule en: The size of a piece is the number of its cells.
rule ko: 덩어리의 크기는 그 덩어리를 이루는 칸의 수입니다.
look en: The search's first cell, which must be marked as visited.
look ko: 탐색을 시작하는 칸에 방문 표시를 하는지 보세요.

[mistake.start-not-counted]
en: First cell not counted
ko: 시작 칸을 세지 않음
as-if en: a piece counted one cell fewer than it has
as-if ko: 덩어리의 크기를 하나 덜 세는
rule en: The size of a piece is the number of its cells.
rule ko: 덩어리의 크기는 그 덩어리를 이루는 칸의 수입니다.
look en: A count that starts from 0 and grows only for neighbours.
look ko: 크기를 0에서 시작해 이웃을 넣을 때만 늘리는지 보세요.

[mistake.piece-by-ice]
en: Pieces measured by their ice
ko: 덩어리를 얼음의 양으로 잼
as-if en: the size of a piece were the sum of its ice
as-if ko: 덩어리의 크기가 얼음의 합인
rule en: The size of a piece is the number of its cells.
rule ko: 덩어리의 크기는 그 덩어리를 이루는 칸의 수입니다.
look en: What the search adds for each cell: it must be 1.
look ko: 탐색에서 칸마다 1을 더하는지 보세요.

[mistake.no-ice-not-zero]
en: No ice is not 0
ko: 얼음이 없을 때 0이 아님
as-if en: the largest piece were -1 when no ice is left
as-if ko: 얼음이 없을 때 가장 큰 덩어리가 -1인
as-if-2 en: the largest piece were 1 when no ice is left
as-if-2 ko: 얼음이 없을 때 가장 큰 덩어리가 1인
rule en: With no ice, both numbers are 0.
rule ko: 얼음이 하나도 없으면 둘 다 0입니다.
look en: The maximum's first value, or a search that starts from an empty cell.
look ko: 최댓값의 초깃값과, 빈칸에서도 탐색을 시작하는지 보세요.
