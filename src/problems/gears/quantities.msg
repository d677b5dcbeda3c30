[quantity.teeth]
en: the teeth of each gear
ko: 각 바퀴의 톱니

[quantity.contacts]
en: whether the teeth that touch differ
ko: 맞닿은 톱니의 극이 다른지 여부

[quantity.turns]
en: the direction in which each gear turns
ko: 각 바퀴가 도는 방향

[quantity.score]
en: the score
ko: 점수
