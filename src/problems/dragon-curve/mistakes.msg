[mistake.start-swapped]
en: Start's x and y swapped
ko: 시작점의 x와 y가 뒤바뀜
as-if en: a curve started at (y, x)
as-if ko: 커브가 (y, x)에서 시작하는
rule en: x comes first and is the column; y is the row.
rule ko: 먼저 주어지는 x가 열이고, y가 행입니다.
look en: x used as a row, with steps written for rows and columns.
look ko: 방향 배열은 행과 열 기준인데 x를 행으로 쓰는지 보세요.

[mistake.y-grows-upward]
en: Up and down swapped
ko: 위아래가 뒤바뀜
as-if en: direction 1 were y+1 and direction 3 y-1
as-if ko: 방향 1이 y+1, 방향 3이 y-1인
rule en: y grows downward: direction 1 is y-1, and direction 3 is y+1.
rule ko: y는 아래로 갈수록 커집니다. 방향 1은 y-1, 방향 3은 y+1입니다.
look en: The signs in the table of steps in y.
look ko: dy 배열의 부호를 보세요.

[mistake.turn-other-way]
en: Copy turns the other way
ko: 복사본을 반대로 돌림
as-if en: the copy were turned counter-clockwise
as-if ko: 복사본을 반시계 방향으로 돌리는
rule en: The copy turns clockwise and is walked from the end: it is the steps so far in reverse,
    each with 1 added.
rule ko: 복사본은 시계 방향으로 돌려 끝점에서부터 따라갑니다. 지금까지의 방향을 거꾸로 읽으며 1씩
    더한 것과 같습니다.
look en: - 1 or + 3 where each direction needs + 1.
look ko: 방향에 1을 더하지 않고 1을 빼거나 3을 더하는지 보세요.

[mistake.not-reversed]
en: Steps not reversed
ko: 방향 목록을 뒤집지 않음
as-if en: the steps so far were appended in their own order
as-if ko: 지금까지의 방향을 원래 순서대로 이어 붙이는
rule en: The copy turns clockwise and is walked from the end: it is the steps so far in reverse,
    each with 1 added.
rule ko: 복사본은 시계 방향으로 돌려 끝점에서부터 따라갑니다. 지금까지의 방향을 거꾸로 읽으며 1씩
    더한 것과 같습니다.
look en: A copying loop that runs from the first step, rather than from the last.
look ko: 복사하는 반복문이 뒤에서부터가 아니라 앞에서부터 도는지 보세요.

[mistake.one-generation-short]
en: One generation short
ko: 한 세대가 모자람
as-if en: each curve stopped one generation early
as-if ko: 커브를 한 세대 덜 그리는
rule en: Generation g is doubled g times, and has 2^g steps.
rule ko: g세대는 g번 이어 붙인 것으로 길이가 2^g입니다.
look en: A loop over the generations from 1 to below g.
look ko: 세대 반복문이 1부터 g 미만까지 도는지 보세요.

[mistake.one-generation-more]
en: One generation too many
ko: 한 세대를 더 그림
as-if en: each curve went on for one more generation
as-if ko: 커브를 한 세대 더 그리는
rule en: Generation g is doubled g times, and has 2^g steps.
rule ko: g세대는 g번 이어 붙인 것으로 길이가 2^g입니다.
look en: A loop over the generations from 0 up to and including g.
look ko: 세대 반복문이 0부터 g 이하까지 도는지 보세요.

[mistake.start-unmarked]
en: Start not marked
ko: 시작점을 표시하지 않음
as-if en: a curve did not hold its start
as-if ko: 시작점은 커브에 속하지 않는
rule en: A curve holds every point that it visits, its start and end too.
rule ko: 시작점과 끝점을 포함해 지나는 모든 점이 커브 위의 점입니다.
look en: A walk that marks only after each step.
look ko: 이동한 뒤에만 표시하는지 보세요.

[mistake.end-unmarked]
en: End not marked
ko: 끝점을 표시하지 않음
as-if en: a curve did not hold its end
as-if ko: 끝점은 커브에 속하지 않는
rule en: A curve holds every point that it visits, its start and end too.
rule ko: 시작점과 끝점을 포함해 지나는 모든 점이 커브 위의 점입니다.
look en: A walk that marks only before each step.
look ko: 이동하기 전에만 표시하는지 보세요.

[mistake.sides-needed]
en: Needs all four sides
ko: 네 변이 있어야 셈
as-if en: a square counted only if its four sides were drawn
as-if ko: 네 변이 모두 그려진 정사각형만 세는
rule en: A square counts if its four corners are on curves, whichever curves they are.
rule ko: 어느 커브든 네 꼭짓점을 지나기만 하면 그 정사각형을 셉니다.
look en: Marks on the segments, where only the points matter.
look ko: 점이 아니라 선분을 표시하고 있는지 보세요.

[mistake.one-curve-a-square]
en: Corners must share a curve
ko: 한 커브의 점만 인정함
as-if en: a square counted only if one curve held all its corners
as-if ko: 한 커브가 네 꼭짓점을 모두 지나야 세는
rule en: A square counts if its four corners are on curves, whichever curves they are.
rule ko: 어느 커브든 네 꼭짓점을 지나기만 하면 그 정사각형을 셉니다.
look en: A board that is cleared for each curve, or marks that are compared with each other.
look ko: 커브마다 배열을 비우거나, 네 점의 표시 값이 서로 같은지 비교하는지 보세요.

[mistake.grid-ends-at-99]
en: Last row and column missed
ko: 좌표 100을 빠뜨림
as-if en: squares that touch x = 100 or y = 100 did not count
as-if ko: x = 100이나 y = 100에 닿는 정사각형은 세지 않는
rule en: Coordinates run from 0 to 100, both included.
rule ko: 좌표는 0과 100을 모두 포함합니다.
look en: An array of 100 rather than 101, or a counting loop that ends one early.
look ko: 배열 크기가 101이 아니라 100인지, 세는 반복문이 하나 일찍 끝나는지 보세요.

[mistake.grid-starts-at-1]
en: First row and column missed
ko: 좌표 0을 빠뜨림
as-if en: squares that touch x = 0 or y = 0 did not count
as-if ko: x = 0이나 y = 0에 닿는 정사각형은 세지 않는
rule en: Coordinates run from 0 to 100, both included.
rule ko: 좌표는 0과 100을 모두 포함합니다.
look en: A counting loop that starts at 1, or a range test with > 0.
look ko: 세는 반복문이 1부터 시작하거나 범위 검사에 > 0을 썼는지 보세요.
