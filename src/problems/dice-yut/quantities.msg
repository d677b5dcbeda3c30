[quantity.places]
en: how far along the rim each piece is
ko: 각 말이 바깥 길에서 나아간 칸 수

[quantity.numbers]
en: the number under each piece
ko: 각 말이 선 칸에 적힌 수

[quantity.finished]
en: which pieces have finished
ko: 각 말의 도착 여부

[quantity.score]
en: the score
ko: 점수
