[panel.ice]
en: Ice
ko: 얼음판

[look.border]
en: a border between blocks
ko: 블록의 경계

[look.melted]
en: lost 1
ko: 1 줄어든 칸

[look.largest]
en: the largest piece
ko: 가장 큰 덩어리

[counter.total]
en: total
ko: 얼음의 합

[counter.largest]
en: largest piece
ko: 가장 큰 덩어리

[caption.start]
en: A field of {0} × {0} cells, with {1} {1|storm|storms} to come.
ko: {0} × {0} 얼음판에 파이어스톰을 {1}번 시전합니다.

[caption.turn]
en: Level {0}: each block of {1} × {1} cells turns.
ko: 레벨 {0}: {1} × {1} 블록이 각각 돕니다.

[caption.no-turn]
en: Level 0: nothing moves.
ko: 레벨 0: 아무것도 움직이지 않습니다.

[caption.melt]
en: {0} {0|cell has|cells have} too few icy neighbours, and {0|loses|lose} 1.
ko: 이웃한 얼음이 부족한 {0}칸이 1씩 줄어듭니다.

[caption.no-melt]
en: No cell melts.
ko: 녹는 칸이 없습니다.

[caption.measure]
en: The ice comes to {0}, in {2} {2|piece|pieces}. The largest measures {1}.
ko: 얼음의 합은 {0}이고 덩어리는 {2}개입니다. 가장 큰 덩어리의 크기는 {1}입니다.

[caption.no-ice]
en: No ice is left. The answers are {0} and {1}.
ko: 남은 얼음이 없습니다. 답은 {0:과} {1}입니다.

[situation.level-zero]
en: a storm had level 0
ko: 레벨이 0인 파이어스톰이 있는

[situation.large-blocks]
en: blocks of 4 × 4 or more turned
ko: 4 × 4 이상의 블록이 돈

[situation.whole-grid]
en: the whole grid turned
ko: 격자 전체가 돈

[situation.inner-melt]
en: a cell away from the edge melted
ko: 가장자리가 아닌 칸이 녹은

[situation.melts-away]
en: a cell lost its last ice
ko: 얼음이 다 녹아 없어진 칸이 있는

[situation.exposed-empty]
en: an empty cell had fewer than three icy neighbours
ko: 이웃한 얼음이 세 개보다 적은 빈칸이 있는

[situation.no-ice]
en: no ice was left
ko: 얼음이 하나도 남지 않은

[situation.several-pieces]
en: several pieces were left
ko: 덩어리가 여러 개 남은

[situation.later-piece]
en: the largest piece was not the first in reading order
ko: 처음 만나는 덩어리보다 더 큰 덩어리가 있는

[situation.huge-piece]
en: a piece had over 1,000 cells
ko: 1,000칸이 넘는 덩어리가 있는
