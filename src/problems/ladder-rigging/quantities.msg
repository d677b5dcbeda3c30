[quantity.rungs]
en: where the rungs are
ko: 가로선이 놓인 자리

[quantity.side-steps]
en: the way that a walker crosses at each point
ko: 각 지점에서 건너가는 방향

[quantity.ends]
en: the line on which each walker ends
ko: 각 참가자가 도착하는 세로선

[quantity.added]
en: the number of added rungs
ko: 추가한 가로선의 수
