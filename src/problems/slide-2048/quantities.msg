[quantity.tiles]
en: the tiles on the board
ko: 보드의 타일
