[quantity.districts]
en: the district of each cell
ko: 각 칸의 선거구

[quantity.fifth]
en: which cells are in district 5
ko: 5번 선거구에 속한 칸

[quantity.totals]
en: the people in each district
ko: 선거구별 인구

[quantity.gap]
en: the gap of the choice
ko: 이번 선택의 인구 차이
