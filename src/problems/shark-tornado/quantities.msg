[quantity.sand]
en: the sand in each cell
ko: 각 칸의 모래

[quantity.tornado]
en: the tornado's position
ko: 토네이도의 위치

[quantity.lost]
en: the sand that has left the grid
ko: 격자 밖으로 나간 모래

[quantity.scattered]
en: the sand that this step scatters
ko: 이번에 흩날리는 모래

[quantity.alpha]
en: the sand that goes to alpha
ko: 알파로 가는 모래
