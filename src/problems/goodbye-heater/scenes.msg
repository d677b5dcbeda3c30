[panel.room]
en: Temperatures
ko: 온도

[look.heater]
en: a heater
ko: 온풍기

[look.wall]
en: a wall
ko: 벽

[look.checked]
en: a checked cell
ko: 조사하는 칸

[look.coldest]
en: the coldest checked cell
ko: 조사하는 칸 중 가장 추운 칸

[caption.start]
en: Every cell is at 0. The checked cells must reach {0}.
ko: 모든 칸의 온도가 0입니다. 조사하는 칸이 {0} 이상이 되어야 합니다.

[caption.blow]
en: Each heater's wind warms the cells that it reaches.
ko: 온풍기의 바람이 닿는 칸마다 온도가 오릅니다.

[caption.mix]
en: Neighbours pass a quarter of their difference from warmer to colder.
ko: 이웃한 칸끼리 온도 차의 4분의 1만큼 열이 높은 쪽에서 낮은 쪽으로 옮겨 갑니다.

[caption.cool]
en: The cells along the border cool.
ko: 가장자리 칸의 온도가 내려갑니다.

[caption.go-on]
en: The coldest checked cell, ({0}, {1}), is at {2} and K is {3}, so another round follows.
ko: 가장 추운 조사 칸 ({0}, {1})의 온도는 {2}, K는 {3}이므로 계속합니다.

[caption.done]
en: The coldest checked cell, ({0}, {1}), is at {2} and K is {3}, so this round is the last.
ko: 가장 추운 조사 칸 ({0}, {1})의 온도는 {2}, K는 {3}이므로 여기서 멈춥니다.

[caption.never]
en: The coldest checked cell, ({0}, {1}), is at {2} and K is {3}. No round is left, so the answer
    is 101.
ko: 가장 추운 조사 칸 ({0}, {1})의 온도는 {2}, K는 {3}입니다. 남은 라운드가 없어 답은 101입니다.

[situation.wall-ahead]
en: wind met a wall straight ahead
ko: 바람이 정면의 벽에 막힌

[situation.wall-aside]
en: wind met a wall at its side
ko: 바람이 옆의 벽에 막힌

[situation.routes-meet]
en: one heater's wind reached a cell by two routes
ko: 한 온풍기의 바람이 두 경로로 같은 칸에 닿은

[situation.winds-meet]
en: two heaters reached the same cell
ko: 두 온풍기의 바람이 같은 칸에 닿은

[situation.full-reach]
en: wind went all five cells
ko: 바람이 다섯 칸 끝까지 간

[situation.wall-holds-heat]
en: a wall stopped two cells from mixing
ko: 벽 때문에 온도가 조절되지 않은

[situation.warm-corner]
en: a corner was at 2 or more when it cooled
ko: 온도가 2 이상인 모서리 칸이 식은

[situation.cold-border]
en: a border cell was at 0 when the border cooled
ko: 냉각할 때 온도가 0인 가장자리 칸이 있는

[situation.exactly-k]
en: the coldest checked cell was exactly at K
ko: 가장 추운 조사 칸의 온도가 정확히 K인

[situation.some-warm]
en: only some of the checked cells had reached K
ko: 조사하는 칸의 일부만 K에 이른

[situation.last-round]
en: the answer was 100
ko: 정확히 100라운드에 끝난

[situation.never]
en: 100 rounds were not enough
ko: 100라운드 안에 끝나지 않은
