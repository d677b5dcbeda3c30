[quantity.red]
en: the red marble's position
ko: 빨간 구슬의 위치

[quantity.blue]
en: the blue marble's position
ko: 파란 구슬의 위치

[quantity.tilts]
en: the number of tilts
ko: 기울인 횟수
