[title]
en: Chicken Delivery
ko: 치킨 배달

[statement.story]
en: A fried chicken chain has too many shops in one city, and can keep only M of them. Choose the
    shops so that deliveries to the houses are as short as possible in total.
ko: 한 도시에 치킨집이 너무 많아서 M곳까지만 남기려고 합니다. 집집마다 배달하는 거리의 합이 가장
    작아지도록 남길 치킨집을 고르세요.

[phase.start]
en: Start
ko: 시작
rule en: The city is an N×N grid. Each cell is empty, a house or a shop. (r, c) is the cell in row
    r from the top and column c from the left, both from 1.
rule ko: 도시는 N×N 격자이고, 각 칸은 빈칸, 집, 치킨집 중 하나입니다. (r, c)는 위에서 r번째 행,
    왼쪽에서 c번째 열의 칸이며 1부터 셉니다.

[phase.choose]
en: Choose
ko: 선택
rule en: Choose at least 1 and at most M of the shops to stay open. All the others close.
rule ko: 계속 영업할 치킨집을 1곳 이상 M곳 이하로 고릅니다. 나머지는 모두 문을 닫습니다.

[phase.measure]
en: Measure
ko: 거리 계산
rule en: The distance from (r1, c1) to (r2, c2) is |r1 - r2| + |c1 - c2|; nothing blocks the way.
    Each house counts its distance to the nearest open shop, and the cost of the choice is the sum
    over all houses.
rule ko: (r1, c1)과 (r2, c2) 사이의 거리는 |r1 - r2| + |c1 - c2|이고, 길을 막는 것은 없습니다.
    집마다 영업 중인 가장 가까운 치킨집까지의 거리를 구해 모두 더한 값이 그 선택의 거리 합입니다.

[phase.end]
en: Answer
ko: 답
rule en: The answer is the smallest cost of any choice.
rule ko: 가능한 모든 선택 가운데 가장 작은 거리 합이 답입니다.

[statement.input]
en: The first line has N and M. Each of N lines then has a row of N numbers: 0 for an empty cell,
    1 for a house, or 2 for a shop.
ko: 첫 줄에 N과 M이 주어집니다. 이어지는 N개의 줄에 각 행의 수 N개가 주어집니다. 0은 빈칸, 1은 집,
    2는 치킨집입니다.

[statement.limits]
en: 2 ≤ N ≤ 50, 1 ≤ M ≤ 13. There are 1 to 2N houses, and M to 13 shops.
ko: 2 ≤ N ≤ 50, 1 ≤ M ≤ 13. 집은 1채 이상 2N채 이하, 치킨집은 M곳 이상 13곳 이하입니다.

[statement.output]
en: Print the smallest cost.
ko: 거리 합의 최솟값을 출력합니다.

[statement.example]
en: The houses are at (1, 1), (3, 2), (4, 5) and (5, 3). Keep the shops at (2, 1) and (5, 4). The
    first two houses are 1 and 2 away from (2, 1), and the other two are 2 and 1 away from (5, 4),
    so the cost is 6. The next best choice, (2, 1) and (3, 3), costs 1 + 1 + 3 + 2 = 7.
ko: 집은 (1, 1), (3, 2), (4, 5), (5, 3)에 있습니다. (2, 1)과 (5, 4)의 치킨집을 남기면 앞의 두 집은
    (2, 1)까지 거리가 1과 2, 뒤의 두 집은 (5, 4)까지 거리가 2와 1이므로 합은 6입니다. 그다음으로
    좋은 선택은 (2, 1)과 (3, 3)으로, 합이 1 + 1 + 3 + 2 = 7입니다.

[statement.note]
en: One more open shop never raises the cost, so try every combination of exactly M: at most
    1,716. List the houses and shops once, and work distances out from their coordinates.
    Searching the grid from each house is too slow, and so is trying the shops in every order.
    Adding the best shop one at a time is wrong.
ko: 치킨집을 하나 더 남겨서 손해 볼 일은 없으므로 정확히 M곳을 고르는 조합만 보면 됩니다. 많아야
    1,716가지입니다. 집과 치킨집의 좌표를 목록으로 만들어 두고 거리는 좌표로 계산하세요. 집마다
    격자를 탐색하거나 조합 대신 순열을 돌리면 시간이 모자랍니다. 가장 좋은 치킨집을 하나씩
    추가하는 방법은 틀립니다.

[field.side]
en: the city's side N
ko: 도시의 크기 N

[field.kept]
en: the number of shops to keep M
ko: 남길 치킨집의 수 M

[field.cell]
en: a cell of the city
ko: 도시의 칸

[input.houses]
en: expected 1 to {0} houses, but found {1} by the last cell
ko: 집은 1채 이상 {0}채 이하여야 하는데, 마지막 칸까지 {1}채가 나왔습니다

[input.shops]
en: expected {0} to {1} shops, but found {2} by the last cell
ko: 치킨집은 {0}곳 이상 {1}곳 이하여야 하는데, 마지막 칸까지 {2}곳이 나왔습니다
