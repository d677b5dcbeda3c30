[topic.simulation]
en: simulation
ko: 시뮬레이션

[topic.moving-pieces]
en: moving pieces
ko: 여러 개체 이동

[topic.rotation]
en: rotation
ko: 회전

[topic.bfs]
en: BFS
ko: BFS

[topic.backtracking]
en: backtracking
ko: 완전 탐색

[topic.ordering]
en: ordering
ko: 정렬과 우선순위

[topic.queues]
en: queues
ko: 큐와 덱

[topic.bit-masks]
en: bit masks
ko: 비트마스크

[topic.dp]
en: dynamic programming
ko: 동적 계획법

[topic.arithmetic]
en: arithmetic
ko: 수학
