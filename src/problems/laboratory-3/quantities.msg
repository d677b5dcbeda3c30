[quantity.seconds]
en: the second at which each cell is reached
ko: 각 칸에 도달한 시각

[quantity.reached]
en: which cells are reached
ko: 칸별 도달 여부

[quantity.chosen]
en: which viruses are chosen
ko: 바이러스별 선택 여부

[quantity.time]
en: the time that the choice takes
ko: 이번 선택에 걸린 시간
