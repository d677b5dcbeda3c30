[mistake.top-row-unused]
en: Top row never used
ko: 첫 행을 쓰지 않음
as-if en: the top corner could not be in row 1
as-if ko: 위 꼭짓점을 1행에 둘 수 없는
rule en: The corners may lie on any edge of the city.
rule ko: 꼭짓점은 도시의 가장자리에 놓여도 됩니다.
look en: A loop over x that starts at 1 while rows count from 0.
look ko: 행을 0부터 세면서 x를 1부터 돌리는지 보세요.

[mistake.left-column-unused]
en: Left column never used
ko: 첫 열을 쓰지 않음
as-if en: the left corner could not be in column 1
as-if ko: 왼쪽 꼭짓점을 1열에 둘 수 없는
rule en: The corners may lie on any edge of the city.
rule ko: 꼭짓점은 도시의 가장자리에 놓여도 됩니다.
look en: The test of y - d1: it may be 1, or 0 if columns count from 0.
look ko: y - d1의 조건을 보세요. 1부터 세면 1, 0부터 세면 0까지 됩니다.

[mistake.far-edges-unused]
en: Last row and column never used
ko: 마지막 행과 열을 쓰지 않음
as-if en: no corner could be in row N or column N
as-if ko: 꼭짓점을 N행과 N열에 둘 수 없는
rule en: The corners may lie on any edge of the city.
rule ko: 꼭짓점은 도시의 가장자리에 놓여도 됩니다.
look en: < N where x + d1 + d2 and y + d2 need ≤ N.
look ko: x + d1 + d2와 y + d2의 조건에 ≤ N 대신 < N을 썼는지 보세요.

[mistake.bottom-row-unused]
en: Last row never used
ko: 마지막 행을 쓰지 않음
as-if en: the bottom corner could not be in row N
as-if ko: 아래 꼭짓점을 N행에 둘 수 없는
rule en: The corners may lie on any edge of the city.
rule ko: 꼭짓점은 도시의 가장자리에 놓여도 됩니다.
look en: < N where x + d1 + d2 needs ≤ N.
look ko: x + d1 + d2의 조건에 ≤ N 대신 < N을 썼는지 보세요.

[mistake.right-column-unused]
en: Last column never used
ko: 마지막 열을 쓰지 않음
as-if en: the right corner could not be in column N
as-if ko: 오른쪽 꼭짓점을 N열에 둘 수 없는
rule en: The corners may lie on any edge of the city.
rule ko: 꼭짓점은 도시의 가장자리에 놓여도 됩니다.
look en: < N where y + d2 needs ≤ N.
look ko: y + d2의 조건에 ≤ N 대신 < N을 썼는지 보세요.

[mistake.equal-sides]
en: Only squares
ko: 정사각형만 만듦
as-if en: d1 had to equal d2
as-if ko: d1과 d2가 같아야 하는
rule en: d1 and d2 are chosen separately.
rule ko: d1과 d2는 따로 고릅니다.
look en: One loop for both lengths, or d1 passed twice.
look ko: 두 길이를 반복문 하나로 돌리거나 d1을 두 번 넘기는지 보세요.

[mistake.border-only]
en: Inside left out
ko: 안쪽을 채우지 않음
as-if en: only the border itself were district 5
as-if ko: 경계선만 5번 선거구인
rule en: District 5 is the border and every cell inside it.
rule ko: 경계선과 그 안쪽의 모든 칸이 5번 선거구입니다.
look en: A missing fill, or loops for 1 to 4 that skip the border but do not stop at it.
look ko: 안쪽을 채우는 코드가 빠졌거나, 1~4번을 칠하다 경계선에서 멈추지 않고 건너뛰는지 보세요.

[mistake.flood-fill]
en: Fill misses a thin inside
ko: 가는 안쪽을 다 채우지 못함
as-if en: the inside were only what side steps reach from below the top corner
as-if ko: 위 꼭짓점 바로 아래에서 상하좌우로 닿는 칸만 안쪽인
rule en: District 5 is the border and every cell inside it.
rule ko: 경계선과 그 안쪽의 모든 칸이 5번 선거구입니다.
look en: A flood fill from one cell. When d1 or d2 is 1, the inner cells touch only at corners.
look ko: 한 칸에서 시작하는 탐색으로 채우는지 보세요. d1이나 d2가 1이면 안쪽 칸끼리 대각선으로만
    닿습니다.

[mistake.tips-run-on]
en: Fill runs on from the tips
ko: 꼭짓점 행에서 끝까지 채움
as-if en: district 5 ran on to the right edge in its top and bottom rows
as-if ko: 5번 선거구의 맨 위와 맨 아래 행을 오른쪽 끝까지 채우는
rule en: In its top and bottom rows, district 5 has only one cell.
rule ko: 5번 선거구의 맨 위와 맨 아래 행에는 칸이 하나뿐입니다.
look en: A fill that waits for a second border cell, which these two rows lack.
look ko: 두 번째 경계 칸을 만날 때까지 채우는지 보세요. 이 두 행에는 경계 칸이 하나뿐입니다.

[mistake.left-row-to-1]
en: Left corner's row goes to 1
ko: 왼쪽 꼭짓점의 행을 1번에 넣음
as-if en: the cells left of the left corner were in district 1
as-if ko: 왼쪽 꼭짓점의 왼쪽 칸이 1번 선거구인
rule en: The cells left of the left corner, in its row, are in district 3.
rule ko: 왼쪽 꼭짓점과 같은 행의 왼쪽 칸은 3번 선거구입니다.
look en: r ≤ x + d1 where district 1 needs r < x + d1.
look ko: 1번의 조건에 r < x + d1 대신 r ≤ x + d1을 썼는지 보세요.

[mistake.top-column-to-2]
en: Top corner's column goes to 2
ko: 위 꼭짓점의 열을 2번에 넣음
as-if en: the cells above the top corner were in district 2
as-if ko: 위 꼭짓점의 위쪽 칸이 2번 선거구인
rule en: The cells above the top corner, in its column, are in district 1.
rule ko: 위 꼭짓점과 같은 열의 위쪽 칸은 1번 선거구입니다.
look en: c < y where district 1 needs c ≤ y.
look ko: 1번의 조건에 c ≤ y 대신 c < y를 썼는지 보세요.

[mistake.right-row-to-4]
en: Right corner's row goes to 4
ko: 오른쪽 꼭짓점의 행을 4번에 넣음
as-if en: the cells right of the right corner were in district 4
as-if ko: 오른쪽 꼭짓점의 오른쪽 칸이 4번 선거구인
rule en: The cells right of the right corner, in its row, are in district 2.
rule ko: 오른쪽 꼭짓점과 같은 행의 오른쪽 칸은 2번 선거구입니다.
look en: r < x + d2 where district 2 needs r ≤ x + d2.
look ko: 2번의 조건에 r ≤ x + d2 대신 r < x + d2를 썼는지 보세요.

[mistake.bottom-column-to-3]
en: Bottom corner's column goes to 3
ko: 아래 꼭짓점의 열을 3번에 넣음
as-if en: the cells below the bottom corner were in district 3
as-if ko: 아래 꼭짓점의 아래쪽 칸이 3번 선거구인
rule en: The cells below the bottom corner, in its column, are in district 4.
rule ko: 아래 꼭짓점과 같은 열의 아래쪽 칸은 4번 선거구입니다.
look en: ≤ where district 3 needs c < y - d1 + d2.
look ko: 3번의 조건 c < y - d1 + d2에 등호를 붙였는지 보세요.

[mistake.fifth-not-compared]
en: District 5 not compared
ko: 5번 선거구를 비교하지 않음
as-if en: the gap were taken over districts 1 to 4 only
as-if ko: 1~4번 선거구만으로 인구 차이를 구하는
rule en: The gap is taken over all five districts.
rule ko: 인구 차이는 다섯 선거구 전체에서 구합니다.
look en: The range of the loop that finds the largest and smallest totals.
look ko: 최댓값과 최솟값을 구하는 반복문의 범위를 보세요.
