[quantity.green]
en: the green board
ko: 초록 보드

[quantity.blue]
en: the blue board
ko: 파란 보드

[quantity.score]
en: the score
ko: 점수

[quantity.tiles]
en: the number of tiles left
ko: 남은 타일의 수
