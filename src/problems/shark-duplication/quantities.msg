[quantity.fish]
en: the number of fish in each cell with each heading
ko: 칸과 방향별 물고기 수

[quantity.copies]
en: the number of copies to come in each cell with each heading
ko: 칸과 방향별로 복제될 물고기 수

[quantity.counts]
en: the number of fish in each cell
ko: 각 칸의 물고기 수

[quantity.shark]
en: the shark's position
ko: 상어의 위치

[quantity.meal]
en: the number of fish on the best route
ko: 가장 좋은 경로에서 먹는 물고기 수

[quantity.scent]
en: the cells with scent
ko: 냄새가 있는 칸

[quantity.scent-round]
en: the round in which each scent was left
ko: 냄새가 생긴 라운드
