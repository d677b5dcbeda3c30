[quantity.watched]
en: the cells that are watched
ko: 감시되는 칸

[quantity.office]
en: the map of the office
ko: 사무실 지도

[quantity.blind]
en: the number of blind cells
ko: 사각지대의 칸 수
