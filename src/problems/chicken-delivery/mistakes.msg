[mistake.all-stay-open]
en: No shop closes
ko: 문 닫는 치킨집이 없음
as-if en: every shop stayed open
as-if ko: 모든 치킨집이 계속 영업하는
rule en: Only the chosen shops, at most M, stay open.
rule ko: 고른 치킨집만 영업하며, 많아야 M곳입니다.
look en: A distance loop over all shops, or a chosen mark that is never cleared.
look ko: 전체 치킨집에 대해 거리를 재거나, 선택 표시를 되돌리지 않는지 보세요.

[mistake.greedy-add]
en: Adds the best shop each time
ko: 가장 좋은 곳을 하나씩 추가함
as-if en: the shop that helps most were added, one at a time
as-if ko: 거리 합을 가장 많이 줄이는 치킨집을 하나씩 추가하는
rule en: Every combination of M shops must be considered.
rule ko: 치킨집 M곳의 모든 조합을 따져야 합니다.
look en: A shop that is never taken back. The best single shop need not be in the best pair.
look ko: 한번 고른 치킨집을 다시 빼지 않는지 보세요. 혼자일 때 가장 좋은 곳이 최선의 조합에는 없을
    수 있습니다.

[mistake.best-singles]
en: Ranks the shops singly
ko: 치킨집을 따로따로 평가함
as-if en: the M shops were kept that each cost least alone
as-if ko: 혼자 남았을 때 거리 합이 작은 순서로 M곳을 남기는
rule en: Every combination of M shops must be considered.
rule ko: 치킨집 M곳의 모든 조합을 따져야 합니다.
look en: A sort of the shops. Two good shops may serve the same houses.
look ko: 치킨집을 정렬해서 고르는지 보세요. 좋은 두 곳이 같은 집들에만 가까울 수 있습니다.

[mistake.first-choice-only]
en: Only the first choice counts
ko: 첫 번째 조합만 반영함
as-if en: only the first M shops were tried
as-if ko: 맨 앞의 치킨집 M곳만 골라 보는
rule en: Every combination of M shops must be considered.
rule ko: 치킨집 M곳의 모든 조합을 따져야 합니다.
look en: A total that is not reset between choices, or a return inside the choosing loop.
look ko: 조합마다 합을 0으로 되돌리는지, 고르는 반복문 안에서 return하지 않는지 보세요.

[mistake.last-shop-missed]
en: Last shop never chosen
ko: 마지막 치킨집을 고르지 않음
as-if en: the last shop could never stay open
as-if ko: 마지막 치킨집은 남길 수 없는
rule en: Every combination of M shops must be considered.
rule ko: 치킨집 M곳의 모든 조합을 따져야 합니다.
look en: A loop that ends one early, or a test for the end of the list before the test for M
    shops.
look ko: 반복이 하나 일찍 끝나거나, M곳을 골랐는지 보기 전에 목록의 끝인지부터 검사하는지 보세요.

[mistake.consecutive-shops]
en: Only consecutive shops
ko: 연속한 치킨집만 고름
as-if en: only M shops that follow each other in the input were tried
as-if ko: 입력에서 연달아 나오는 M곳만 골라 보는
rule en: Every combination of M shops must be considered.
rule ko: 치킨집 M곳의 모든 조합을 따져야 합니다.
look en: A slice of the list, or a recursion that never skips a shop.
look ko: 목록을 구간으로 자르거나, 재귀에서 치킨집을 건너뛰는 경우가 빠졌는지 보세요.

[mistake.shop-to-house]
en: Sums over the shops
ko: 치킨집 기준으로 더함
as-if en: each open shop counted its distance to the nearest house
as-if ko: 치킨집마다 가장 가까운 집까지의 거리를 더하는
rule en: Each house counts its own distance to the nearest open shop.
rule ko: 집마다 영업 중인 가장 가까운 치킨집까지의 거리를 더합니다.
look en: The order of the two loops: the outer one is over the houses.
look ko: 두 반복문의 순서를 보세요. 바깥쪽이 집이어야 합니다.

[mistake.nearest-not-reset]
en: Nearest distance not reset
ko: 최소 거리를 초기화하지 않음
as-if en: a house could count the distance of an earlier house
as-if ko: 앞선 집의 최소 거리를 다음 집이 이어받는
rule en: Each house counts its own distance to the nearest open shop.
rule ko: 집마다 영업 중인 가장 가까운 치킨집까지의 거리를 더합니다.
look en: A minimum that is set before the loop over the houses, rather than inside it.
look ko: 최소 거리를 집 반복문 안이 아니라 밖에서 초기화하는지 보세요.

[mistake.distance-capped]
en: Distances stop at N
ko: 거리가 N을 넘지 못함
as-if en: no house counted more than N
as-if ko: 집의 거리를 N까지만 세는
rule en: A distance can be as large as 2N - 2.
rule ko: 거리는 2N - 2까지 커질 수 있습니다.
look en: The value at which the search for the nearest shop starts.
look ko: 최소 거리의 초깃값을 보세요.

[mistake.differences-cancel]
en: Differences cancel out
ko: 행과 열의 차가 상쇄됨
as-if en: the distance were |r1 - r2 + c1 - c2|
as-if ko: 거리가 |r1 - r2 + c1 - c2|인
rule en: The distance is |r1 - r2| + |c1 - c2|.
rule ko: 거리는 |r1 - r2| + |c1 - c2|입니다.
look en: One abs round the whole sum, where each difference needs its own.
look ko: 두 차에 각각 abs를 씌우지 않고 합에 한 번만 씌웠는지 보세요.

[mistake.small-start]
en: Minimum starts too low
ko: 최솟값의 초깃값이 작음
as-if en: the answer could not exceed 1,000
as-if ko: 답이 1,000을 넘을 수 없는
rule en: The smallest cost can be near 9,000.
rule ko: 거리 합의 최솟값은 9,000 가까이 될 수 있습니다.
look en: The value at which the best cost starts.
look ko: 답을 담는 변수의 초깃값을 보세요.
