[panel.city]
en: City
ko: 도시

[look.house]
en: a house, and the distance that it counts
ko: 집과 그 집의 거리

[look.shop]
en: a chicken shop
ko: 치킨집

[look.open]
en: stays open
ko: 남기는 곳

[look.closed]
en: closes
ko: 문 닫는 곳

[look.way]
en: the way to the nearest open shop
ko: 가장 가까운 치킨집까지 가는 길

[counter.cost]
en: cost
ko: 거리 합

[word.cell]
en: ({0}, {1})
ko: ({0}, {1})

[caption.start]
en: {0} {0|house|houses} and {1} {1|shop|shops}, with room to keep {2}. The best choice follows.
ko: 집이 {0}채, 치킨집이 {1}곳 있고 {2}곳을 남길 수 있습니다. 가장 좋은 선택을 따라가 봅니다.

[caption.start-given]
en: {0} {0|house|houses} and {1} {1|shop|shops}, with room to keep {2}. What follows is the other
    side's choice, by these rules.
ko: 집이 {0}채, 치킨집이 {1}곳 있고 {2}곳을 남길 수 있습니다. 반대쪽과 같은 곳을 고르면서 이쪽
    규칙을 적용해 봅니다.

[caption.choose]
en: The shop at ({0}, {1}) stays open.
ko: ({0}, {1})의 치킨집을 남깁니다.

[caption.refused]
en: These rules never try the choice that adds the shop at ({0}, {1}) here.
ko: 이쪽 규칙에서는 여기에 ({0}, {1})의 치킨집을 더한 조합을 따져 보지 않습니다.

[caption.measure]
en: The other shops close. The houses' distances add up to {0}.
ko: 나머지 치킨집은 문을 닫습니다. 집마다 구한 거리의 합은 {0}입니다.

[caption.measure-shops]
en: Each open shop counts its distance to the nearest house. These add up to {0}.
ko: 치킨집마다 가장 가까운 집까지의 거리를 더하면 {0}입니다.

[detail.house]
en: The house at ({0}, {1}) is served from ({2}, {3}), and counts {4}.
ko: ({0}, {1})의 집은 ({2}, {3})에서 배달받고, 거리로 {4:을} 더합니다.

[caption.end]
en: No choice costs less, so the answer is {0}.
ko: 거리 합이 더 작은 선택은 없으므로 답은 {0}입니다.

[caption.end-other]
en: Over all the choices that they try, these rules answer {0}.
ko: 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.one-kept]
en: only one shop stayed open
ko: 치킨집을 한 곳만 남긴

[situation.several-kept]
en: two or more shops stayed open
ko: 치킨집을 두 곳 이상 남긴

[situation.shop-closes]
en: a shop had to close
ko: 문을 닫는 치킨집이 있는

[situation.none-closes]
en: there were exactly M shops
ko: 치킨집이 정확히 M곳인

[situation.first-closes]
en: the best choice closed the first shop
ko: 첫 번째 치킨집을 닫는 것이 최선인

[situation.last-kept]
en: the best choice kept the last shop
ko: 마지막 치킨집을 남기는 것이 최선인

[situation.gap]
en: the best choice skipped a shop between two that it kept
ko: 중간의 치킨집을 건너뛰고 고르는 것이 최선인

[situation.several-houses]
en: there were two or more houses
ko: 집이 두 채 이상인

[situation.far-house]
en: a house was more than N from every open shop
ko: 가장 가까운 치킨집까지의 거리가 N보다 큰 집이 있는

[situation.farther-house]
en: a house was farther from a shop than the house before it
ko: 바로 앞의 집보다 치킨집에서 먼 집이 있는

[situation.unused-shop]
en: an open shop served no house
ko: 남기고도 배달할 집이 없는 치킨집이 있는

[situation.large-cost]
en: the smallest cost was over 1,000
ko: 거리 합의 최솟값이 1,000을 넘는
