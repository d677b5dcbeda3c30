[quantity.cells]
en: the map of the laboratory
ko: 연구소 지도

[quantity.reached]
en: the cells that a virus reached
ko: 바이러스가 퍼진 칸

[quantity.safe]
en: the number of safe cells
ko: 안전한 칸의 수
