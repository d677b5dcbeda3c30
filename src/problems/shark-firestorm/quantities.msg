[quantity.ice]
en: the ice in each cell
ko: 각 칸의 얼음

[quantity.melting]
en: which cells melt
ko: 녹는 칸

[quantity.total]
en: the total ice
ko: 얼음의 합

[quantity.largest]
en: the size of the largest piece
ko: 가장 큰 덩어리의 크기
