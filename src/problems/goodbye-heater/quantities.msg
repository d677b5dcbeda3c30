[quantity.heat]
en: the temperature of each cell
ko: 각 칸의 온도

[quantity.round]
en: the number of chocolates
ko: 먹은 초콜릿의 수
