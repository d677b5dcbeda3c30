[quantity.total]
en: the number of proctors so far
ko: 지금까지의 감독관 수

[quantity.rest]
en: the candidates whom the chief leaves
ko: 총감독관이 맡고 남은 응시자 수

[quantity.assistants]
en: the room's number of assistants
ko: 이 시험장의 부감독관 수
