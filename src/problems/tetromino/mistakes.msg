[mistake.no-t]
en: No T
ko: T 조각 빠짐
as-if en: there were no T
as-if ko: T 조각이 없는
rule en: The T is one of the five pieces.
rule ko: T도 다섯 조각 가운데 하나입니다.
look en: A search along paths never makes a T. Try it apart, or branch at the second cell.
look ko: 경로를 따라가는 DFS로는 T가 나오지 않습니다. 따로 처리하거나 두 번째 칸에서 가지를 치세요.

[mistake.no-square]
en: No O
ko: O 조각 빠짐
as-if en: there were no 2×2 square
as-if ko: 2×2 정사각형 조각이 없는
rule en: The 2×2 square is one of the five pieces.
rule ko: 2×2 정사각형도 다섯 조각 가운데 하나입니다.
look en: The list of forms: there are 19.
look ko: 모양 목록을 보세요. 모두 19가지여야 합니다.

[mistake.no-mirror]
en: Never mirrored
ko: 뒤집지 않음
as-if en: pieces could be turned but not mirrored
as-if ko: 조각을 돌리기만 하고 뒤집지는 않는
rule en: A piece may be mirrored, so the L has eight forms and the S four.
rule ko: 조각은 뒤집어도 되므로 L은 여덟 가지, S는 네 가지 모양이 나옵니다.
look en: The list of forms: turning alone gives only 13 of the 19.
look ko: 모양 목록을 보세요. 돌리기만 하면 19가지 중 13가지만 나옵니다.

[mistake.no-upright-i]
en: No upright I
ko: 세로 I 빠짐
as-if en: the I could only lie flat
as-if ko: I를 가로로만 놓는
rule en: The I may also be turned upright.
rule ko: I는 세로로 세워 놓아도 됩니다.
look en: The form of four rows and one column.
look ko: 4행 1열 모양이 있는지 보세요.

[mistake.one-t-missing]
en: One T is missing
ko: T의 한 방향 빠짐
as-if en: a T never pointed down
as-if ko: 아래로 튀어나온 T(ㅜ)를 놓지 않는
as-if-2 en: a T never pointed left
as-if-2 ko: 왼쪽으로 튀어나온 T(ㅓ)를 놓지 않는
as-if-3 en: a T never pointed up
as-if-3 ko: 위로 튀어나온 T(ㅗ)를 놓지 않는
as-if-4 en: a T never pointed right
as-if-4 ko: 오른쪽으로 튀어나온 T(ㅏ)를 놓지 않는
rule en: A T may point in any of four directions.
rule ko: T는 네 방향 어느 쪽으로든 놓을 수 있습니다.
look en: A form that is listed twice, or an else between the four cases.
look ko: 같은 모양을 두 번 적었거나 네 경우를 else로 이었는지 보세요.

[mistake.t-not-at-edge]
en: No T along an edge
ko: 가장자리의 T 빠짐
as-if en: a T's middle cell needed all four neighbours
as-if ko: T의 가운데 칸에 이웃이 넷 다 있어야 하는
rule en: A T needs only three neighbours of its middle cell, so it can lie along an edge.
rule ko: T는 가운데 칸의 이웃이 셋만 있으면 되므로 가장자리에 붙여 놓을 수 있습니다.
look en: A plus less its smallest arm: with three arms, take none away.
look ko: 십자에서 가장 작은 칸을 빼는 부분을 보세요. 이웃이 셋이면 빼지 않고 그대로 씁니다.

[mistake.t-misses-far-edges]
en: Stops short of the far edges
ko: 마지막 행과 열을 놓침
as-if en: a T could not cover the last row or column
as-if ko: T가 마지막 행과 열을 덮지 못하는
as-if-2 en: no piece could cover the last row or column
as-if-2 ko: 어떤 조각도 마지막 행과 열을 덮지 못하는
rule en: A piece may cover any cells of the sheet, up to its edges.
rule ko: 조각은 가장자리를 포함해 종이의 어느 칸이든 덮을 수 있습니다.
look en: Loop bounds: a form of h rows has N - h + 1 places to start.
look ko: 반복 범위를 보세요. 높이가 h인 모양의 시작 행은 N - h + 1가지입니다.

[mistake.misses-near-edges]
en: Misses the first row and column
ko: 첫 행과 열을 놓침
as-if en: no piece could cover the first row or column
as-if ko: 어떤 조각도 첫 행과 첫 열을 덮지 못하는
rule en: A piece may cover any cells of the sheet, up to its edges.
rule ko: 조각은 가장자리를 포함해 종이의 어느 칸이든 덮을 수 있습니다.
look en: > 0 where the range check needs >= 0.
look ko: 범위 검사에서 >= 0 대신 > 0을 썼는지 보세요.

[mistake.square-sheet]
en: N and M mixed up
ko: N과 M을 혼동함
as-if en: the sheet ended after N columns
as-if ko: 종이가 N번째 열에서 끝나는
as-if-2 en: the sheet ended after M rows
as-if-2 ko: 종이가 M번째 행에서 끝나는
rule en: The sheet has N rows and M columns, which may differ.
rule ko: 종이는 N행 M열이고, N과 M은 다를 수 있습니다.
look en: A loop or range check that uses one of them for both.
look ko: 반복문이나 범위 검사에서 행과 열에 같은 변수를 쓰는지 보세요.

[mistake.whole-plus]
en: Counts a whole plus
ko: 십자 다섯 칸을 더함
as-if en: a cell with all four neighbours were a piece too
as-if ko: 십자 모양 다섯 칸도 조각으로 치는
rule en: Every piece covers exactly four cells.
rule ko: 조각은 정확히 네 칸을 덮습니다.
look en: The T: when all four neighbours are on the sheet, one must be taken away.
look ko: T를 처리하는 부분을 보세요. 이웃이 넷이면 하나를 빼야 합니다.

[mistake.start-not-marked]
en: Adds a cell twice
ko: 같은 칸을 두 번 더함
as-if en: a path could return to its first cell and add it again
as-if ko: 경로가 시작 칸으로 돌아와 그 칸을 또 더하는
as-if-2 en: a path could return to any cell and add it again
as-if-2 ko: 경로가 지나온 어느 칸으로든 돌아가 또 더하는
rule en: A piece covers four different cells.
rule ko: 조각은 서로 다른 네 칸을 덮습니다.
look en: The visited marks, above all that of the starting cell.
look ko: 방문 표시를 보세요. 시작 칸도 탐색 전에 표시해야 합니다.

[mistake.start-stays-marked]
en: Starting cells stay marked
ko: 시작 칸의 표시를 지우지 않음
as-if en: a path could not enter an earlier starting cell
as-if ko: 앞서 시작 칸으로 쓴 칸에는 경로가 들어가지 못하는
rule en: Each placement is tried apart from the others, and may use any cell.
rule ko: 앞에서 어디에 놓아 보았든 조각은 모든 칸을 덮을 수 있습니다.
look en: The mark on the starting cell: clear it after its search.
look ko: 한 칸에서 탐색을 마친 뒤 그 칸의 방문 표시를 지우는지 보세요.

[mistake.wraps-around]
en: Reaches over an edge
ko: 반대쪽 끝으로 넘어감
as-if en: a T could reach from the first row or column over to the last
as-if ko: T가 첫 행이나 첫 열에서 반대쪽 끝으로 넘어가는
rule en: A piece lies wholly on the sheet, whose edges are not joined.
rule ko: 조각은 종이 안에 놓여야 하고, 종이의 양 끝은 이어져 있지 않습니다.
look en: An index of -1: in Python it reads the last item and raises no error.
look ko: 인덱스가 -1이 되는지 보세요. 파이썬에서는 오류 없이 마지막 원소를 읽습니다.

[mistake.largest-cell-only]
en: Only around the largest number
ko: 가장 큰 수 주변만 봄
as-if en: the piece had to cover the first of the largest numbers
as-if ko: 가장 큰 수가 처음 나오는 칸을 반드시 덮어야 하는
rule en: Only the sum matters: the best piece need not cover the largest number.
rule ko: 합만 크면 되므로 가장 큰 수를 꼭 덮을 필요는 없습니다.
look en: A search that starts from one cell. Start from every cell.
look ko: 한 칸에서만 탐색을 시작하는지 보세요. 모든 칸에서 시작해야 합니다.
