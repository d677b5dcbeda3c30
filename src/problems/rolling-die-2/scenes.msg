[panel.map]
en: Map
ko: 지도

[panel.net]
en: The die
ko: 주사위

[look.die]
en: the die, with its bottom face and heading
ko: 주사위의 아랫면과 이동 방향

[look.region]
en: the region that scores
ko: 점수를 얻는 영역

[counter.score]
en: score
ko: 점수

[word.north]
en: north
ko: 북쪽

[word.east]
en: east
ko: 동쪽

[word.south]
en: south
ko: 남쪽

[word.west]
en: west
ko: 서쪽

[caption.start]
en: The die heads east, with {0} {0|move|moves} to come.
ko: 주사위가 동쪽을 향해 출발해 {0}번 이동합니다.

[caption.bounce]
en: There is no cell to the {0}, so the die heads {1}.
ko: {0}에 칸이 없어 방향을 {1:으로} 바꿉니다.

[caption.roll]
en: The die rolls {0} to ({1}, {2}), and has {3} below.
ko: {0:으로} 굴러 ({1}, {2})에 도착합니다. 아랫면은 {3}입니다.

[caption.score]
en: The cell holds {0} and its region counts {1}, so the die scores {0} × {1} = {2}.
ko: 칸의 수는 {0}, 영역은 {1}칸으로 세어 {0} × {1} = {2}점을 얻습니다.

[caption.straight]
en: A is {0} and B is {1}, so there is no turn. The die heads {2}.
ko: A는 {0}, B는 {1}이므로 돌지 않습니다. 다음 방향은 {2}입니다.

[caption.clockwise]
en: A is {0} and B is {1}, so the heading turns clockwise, to the {2}.
ko: A는 {0}, B는 {1}이므로 시계 방향으로 돌아 {2:을} 향합니다.

[caption.counter-clockwise]
en: A is {0} and B is {1}, so the heading turns counter-clockwise, to the {2}.
ko: A는 {0}, B는 {1}이므로 반시계 방향으로 돌아 {2:을} 향합니다.

[situation.oblong-map]
en: N and M differed
ko: N과 M이 다른

[situation.bounce]
en: the die bounced off an edge
ko: 가장자리에서 방향을 뒤집은

[situation.roll-upright]
en: the die rolled north or south
ko: 북쪽이나 남쪽으로 구른

[situation.back-at-start]
en: the die came back to its first cell
ko: 출발한 칸으로 돌아온

[situation.lone-cell]
en: a region of one cell scored
ko: 한 칸짜리 영역에서 점수를 얻은

[situation.wide-region]
en: a region of two or more cells scored
ko: 두 칸 이상인 영역에서 점수를 얻은

[situation.region-again]
en: a region of two or more cells scored again
ko: 두 칸 이상인 영역에서 다시 점수를 얻은

[situation.clockwise]
en: A was greater than B
ko: A가 B보다 큰

[situation.counter-clockwise]
en: A was less than B
ko: A가 B보다 작은

[situation.straight]
en: A equalled B
ko: A와 B가 같은
