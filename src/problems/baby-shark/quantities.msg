[quantity.fish]
en: the fish in each cell
ko: 각 칸의 물고기

[quantity.shark]
en: the shark's position
ko: 상어의 위치

[quantity.target]
en: the position of the chosen prey
ko: 고른 먹이의 위치

[quantity.distances]
en: the distance to each cell (1 at the shark, 0 if out of reach)
ko: 각 칸까지의 거리(상어의 칸은 1, 갈 수 없는 칸은 0)

[quantity.distance]
en: the distance to the chosen prey
ko: 고른 먹이까지의 거리

[quantity.size]
en: the shark's size
ko: 상어의 크기

[quantity.eaten]
en: the number of fish eaten at this size
ko: 지금 크기에서 먹은 물고기 수

[quantity.seconds]
en: the time so far
ko: 지금까지 걸린 시간
