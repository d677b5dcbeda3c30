[quantity.seats]
en: the student in each seat
ko: 각 자리에 앉은 학생

[quantity.seat]
en: the chosen seat
ko: 고른 자리

[quantity.liked]
en: the number of liked students beside the chosen seat
ko: 고른 자리 옆의 좋아하는 학생 수

[quantity.free]
en: the number of free seats beside the chosen one
ko: 고른 자리 옆의 빈자리 수

[quantity.score]
en: the total score
ko: 만족도의 합
