[quantity.map]
en: the numbers on the map
ko: 지도에 적힌 수

[quantity.die]
en: the die's position
ko: 주사위의 위치

[quantity.faces]
en: the numbers on the die
ko: 주사위에 적힌 수

[quantity.faces.1]
en: the top face
ko: 윗면

[quantity.faces.2]
en: the north face
ko: 북쪽 면

[quantity.faces.3]
en: the east face
ko: 동쪽 면

[quantity.faces.4]
en: the west face
ko: 서쪽 면

[quantity.faces.5]
en: the south face
ko: 남쪽 면

[quantity.faces.6]
en: the bottom face
ko: 바닥면
