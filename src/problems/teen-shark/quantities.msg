[quantity.fish]
en: the fish in each cell
ko: 각 칸의 물고기

[quantity.headings]
en: the heading of the fish in each cell
ko: 각 칸에 있는 물고기의 방향

[quantity.fish-rows]
en: the row of each fish
ko: 각 물고기가 있는 행

[quantity.fish-columns]
en: the column of each fish
ko: 각 물고기가 있는 열

[quantity.fish-headings]
en: the heading of each fish
ko: 각 물고기의 방향

[quantity.shark]
en: the shark's position
ko: 상어의 위치

[quantity.shark-heading]
en: the shark's heading
ko: 상어의 방향

[quantity.score]
en: the score so far
ko: 지금까지의 점수
