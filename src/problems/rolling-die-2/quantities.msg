[quantity.die]
en: the die's position
ko: 주사위의 위치

[quantity.faces]
en: the die's faces
ko: 주사위의 각 면

[quantity.bottom]
en: the bottom face
ko: 아랫면의 수

[quantity.heading]
en: the heading, clockwise from 0 for east
ko: 이동 방향(동쪽 0부터 시계 방향)

[quantity.region-size]
en: the size of the region
ko: 영역의 칸 수

[quantity.score]
en: the score
ko: 점수
