[quantity.blocks]
en: the block in each cell
ko: 각 칸의 블록

[quantity.score]
en: the score
ko: 점수

[quantity.size]
en: the size of the chosen group
ko: 고른 그룹의 크기

[quantity.rainbows]
en: the chosen group's number of rainbow blocks
ko: 고른 그룹의 무지개 블록 수

[quantity.anchor]
en: the chosen group's anchor
ko: 고른 그룹의 기준 블록
