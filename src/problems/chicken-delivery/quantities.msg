[quantity.open]
en: which shops stay open
ko: 치킨집별 선택 여부

[quantity.distances]
en: each house's distance to the nearest open shop
ko: 집마다 가장 가까운 치킨집까지의 거리

[quantity.cost]
en: the cost of the choice
ko: 이번 선택의 거리 합
