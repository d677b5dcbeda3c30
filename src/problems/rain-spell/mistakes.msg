[mistake.start-top-left]
en: Clouds start at the top
ko: 구름이 위쪽에서 시작함
as-if en: the clouds started in the top-left corner
as-if ko: 구름이 왼쪽 위 구석에서 시작하는
rule en: The first four clouds are in the bottom-left corner: rows N - 1 and N, columns 1 and 2.
rule ko: 처음 구름 네 개는 왼쪽 아래, N - 1행과 N행의 1열과 2열에 있습니다.
look en: The rows of the first clouds. Counted from 0, they are N - 2 and N - 1.
look ko: 처음 구름의 행을 보세요. 0부터 세면 N - 2와 N - 1입니다.

[mistake.direction-order]
en: Directions run the wrong way round
ko: 방향 순서가 반대임
as-if en: the directions ran counter-clockwise from ←
as-if ko: 방향이 ←부터 반시계 방향으로 매겨진
rule en: Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙, clockwise.
rule ko: 방향 1~8은 시계 방향으로 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다.
look en: The signs in the table of row steps. Up is row - 1.
look ko: 행 변화량 배열의 부호를 보세요. 위쪽은 행 - 1입니다.

[mistake.direction-from-zero]
en: Direction off by one
ko: 방향 번호가 하나 밀림
as-if en: direction d meant d + 1
as-if ko: 방향 d를 d + 1로 읽는
rule en: Directions count from 1, and 1 is ←.
rule ko: 방향은 1부터 세며, 1이 ←입니다.
look en: A table that starts at index 0, used with d instead of d - 1.
look ko: 0번부터 시작하는 방향 배열에 d - 1 대신 d를 넣었는지 보세요.

[mistake.diagonals-wrap]
en: The copy wraps round the edges
ko: 물복사가 격자 끝을 넘어감
as-if en: the copy looked past the edges to the other side
as-if ko: 물복사가 격자 끝을 넘어 반대쪽 칸까지 보는
as-if-2 en: the copy looked past the top and left edges, as index -1 does in Python
as-if-2 ko: 물복사가 파이썬의 -1 인덱스처럼 위쪽과 왼쪽 끝을 넘어 반대쪽 칸을 보는
rule en: Only clouds wrap. In the copy, a place beyond an edge does not count.
rule ko: 반대쪽으로 이어지는 것은 구름 이동뿐입니다. 물복사에서는 격자 밖을 세지 않습니다.
look en: A % N in the copy, or a bounds check there that lacks its 0 <= half.
look ko: 물복사에 % N을 썼는지, 범위 검사에서 0 <= 쪽을 빠뜨렸는지 보세요.

[mistake.orthogonal-copy]
en: The copy looks at the wrong neighbours
ko: 물복사가 상하좌우를 봄
as-if en: the copy counted the neighbours above, below and beside
as-if ko: 물복사가 대각선 대신 상하좌우 칸을 세는
rule en: The copy counts the four diagonal neighbours.
rule ko: 물복사는 대각선으로 이웃한 네 칸을 셉니다.
look en: Which entries of the direction table the copy uses. From 0, the diagonals are 1, 3, 5 and 7.
look ko: 물복사에서 쓰는 방향 인덱스를 보세요. 0부터 세면 대각선은 1, 3, 5, 7입니다.

[mistake.rain-and-copy-together]
en: Rain and copy in one loop
ko: 비와 물복사를 한 반복문에서 처리함
as-if en: each cloud rained and copied before the next one rained
as-if ko: 구름 하나가 비와 물복사를 끝낸 뒤에야 다음 구름이 비를 뿌리는
as-if-2 en: each cloud, in the order of the cells that they reached, rained and copied before the next
    rained
as-if-2 ko: 도착한 칸 순서대로 구름 하나씩 비와 물복사를 끝내는
rule en: All the rain falls first, so a neighbour that was empty until this rain counts as wet.
rule ko: 비가 모두 내린 뒤에 복사합니다. 이번 비로 처음 젖은 이웃도 세어야 합니다.
look en: One loop over the clouds that does both. Split it in two.
look ko: 구름 반복문 하나에서 둘 다 하고 있는지 보세요. 반복문을 둘로 나누세요.

[mistake.copy-before-rain]
en: The copy sees the water from before the rain
ko: 물복사가 비 오기 전의 물을 봄
as-if en: the copy counted only neighbours that had water before the rain
as-if ko: 물복사가 비 오기 전부터 물이 있던 이웃만 세는
rule en: The copy sees the baskets after the rain.
rule ko: 물복사는 비가 내린 뒤의 바구니를 봅니다.
look en: A copy of the grid that was taken before the rain was added.
look ko: 비를 더하기 전에 복사해 둔 격자를 읽고 있는지 보세요.

[mistake.copy-counts-dry]
en: Empty neighbours are counted
ko: 빈 이웃도 셈
as-if en: the copy counted empty neighbours too
as-if ko: 물복사가 물이 없는 이웃까지 세는
rule en: Only a diagonal neighbour with at least 1 water counts.
rule ko: 물이 1 이상인 대각선 이웃만 셉니다.
look en: A missing test for water, or >= 0 where > 0 is meant.
look ko: 물이 있는지 검사를 빠뜨렸거나 > 0 대신 >= 0을 썼는지 보세요.

[mistake.no-marks]
en: Rained-on cells form clouds
ko: 비를 맞은 칸에도 구름이 생김
as-if en: cells that were just rained on formed clouds too
as-if ko: 방금 비를 맞은 칸에서도 구름이 생기는
rule en: A cell that was rained on in this move forms no cloud in it.
rule ko: 이번 이동에서 비를 맞은 칸에는 구름이 생기지 않습니다.
look en: Marks that are never set, or are cleared before the clouds form. In Python, [r, c] never equals
    (r, c).
look ko: 표시를 하지 않았거나 구름을 만들기 전에 지웠는지 보세요. 파이썬에서 [r, c]와 (r, c)는 같지
    않습니다.

[mistake.marks-before-move]
en: The wrong cells are barred
ko: 이동 전 칸을 제외함
as-if en: the cells that the clouds left were barred from forming clouds
as-if ko: 구름이 떠난 칸에서 구름이 생기지 못하는
rule en: The barred cells are those where it rained, after the drift.
rule ko: 제외하는 칸은 구름이 이동한 뒤 비를 뿌린 칸입니다.
look en: Marks or a list of clouds that still hold the places from before the drift.
look ko: 표시나 구름 목록에 이동 전 좌표가 들어 있는지 보세요.

[mistake.marks-kept]
en: Marks are never cleared
ko: 비 맞은 표시를 지우지 않음
as-if en: a cell once rained on never formed a cloud again
as-if ko: 한 번 비를 맞은 칸에서는 다시 구름이 생기지 않는
rule en: A cell is barred only in the move in which it was rained on.
rule ko: 비를 맞은 그 이동에서만 제외합니다.
look en: A grid of marks that is made once, outside the loop over the moves.
look ko: 표시 배열을 이동 반복문 밖에서 한 번만 만들었는지 보세요.

[mistake.above-two]
en: A cloud needs 3 water
ko: 물이 3 이상이어야 구름이 생김
as-if en: a cloud needed 3 water to form
as-if ko: 물이 3 이상이어야 구름이 생기는
rule en: Exactly 2 is enough, and leaves the basket empty.
rule ko: 물이 딱 2여도 구름이 생기고, 바구니는 비게 됩니다.
look en: A > 2 where >= 2 is meant.
look ko: >= 2 대신 > 2를 썼는지 보세요.

[mistake.no-evaporation]
en: Clouds cost no water
ko: 구름이 생겨도 물이 줄지 않음
as-if en: forming a cloud took no water
as-if ko: 구름이 생겨도 물이 줄지 않는
rule en: A basket loses 2 when a cloud forms on it.
rule ko: 구름이 생긴 칸의 물은 2 줄어듭니다.
look en: A missing -= 2, or one that is applied to a copy.
look ko: -= 2를 빠뜨렸거나 복사본에만 적용했는지 보세요.

[mistake.last-clouds-skipped]
en: The last move forms no clouds
ko: 마지막 이동에서 구름을 만들지 않음
as-if en: the last move formed no clouds
as-if ko: 마지막 이동에서는 구름이 생기지 않는
rule en: The last move forms clouds like any other, and their water is not in the total.
rule ko: 마지막 이동에서도 구름이 생기고, 그만큼 줄어든 물로 합을 구합니다.
look en: Clouds that are formed at the start of the next move, or a sum taken before they form.
look ko: 구름을 다음 이동의 첫머리에서 만들거나, 구름을 만들기 전에 합을 구하는지 보세요.

[mistake.stop-without-clouds]
en: Stops when no cloud forms
ko: 구름이 없으면 멈춤
as-if en: the spell ended once a move formed no clouds
as-if ko: 구름이 하나도 생기지 않으면 그대로 끝나는
rule en: A move with no clouds still forms new ones, from the cells that were barred before.
rule ko: 구름이 없는 이동에서도 새 구름은 생깁니다. 앞서 제외됐던 칸이 이번에는 구름을 만듭니다.
look en: A break, return or continue for an empty list of clouds.
look ko: 구름 목록이 비었을 때 break, return, continue를 하는지 보세요.
