[quantity.water]
en: the water in each basket
ko: 각 바구니의 물

[quantity.clouds]
en: the clouds
ko: 구름

[quantity.rained]
en: the cells rained on in this move
ko: 이번에 비를 맞은 칸
