[quantity.grid]
en: the beads on the grid
ko: 격자의 구슬

[quantity.beads]
en: the beads along the spiral
ko: 나선 순서로 늘어놓은 구슬

[quantity.score]
en: the score
ko: 점수

[quantity.exploded]
en: how many beads of each colour have exploded
ko: 색마다 폭발한 구슬의 수
