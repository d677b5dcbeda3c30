[panel.sand]
en: Sand
ko: 모래밭

[look.tornado]
en: the tornado
ko: 토네이도

[look.spiral]
en: the spiral of the rules
ko: 규칙에 따른 나선

[look.share]
en: got a share
ko: 비율만큼 모래를 받은 칸

[look.alpha]
en: alpha, which got the rest
ko: 나머지를 받은 알파 칸

[counter.lost]
en: lost
ko: 나간 모래

[caption.start]
en: The tornado stands in the centre, with {0} other cells ahead of it.
ko: 토네이도가 한가운데에 있습니다. 나머지 칸은 {0}개입니다.

[caption.move]
en: The tornado moves {0} to ({1}, {2}).
ko: 토네이도가 {0} 방향으로 움직여 ({1}, {2}) 칸에 들어갑니다.

[caption.scatter]
en: It scatters a heap of {0}, and {1} {1|is|are} counted as lost.
ko: 모래 {0:이} 흩날립니다. 밖으로 나간 양에 {1:을} 더합니다.

[caption.no-sand]
en: There is no sand here to scatter.
ko: 이 칸에는 흩날릴 모래가 없습니다.

[detail.share]
en: {3}%: {0} to ({1}, {2}).
ko: {3}%: {0:이} ({1}, {2}) 칸으로 갑니다.

[detail.share-lost]
en: {3}%: {0} off the grid.
ko: {3}%: {0:이} 격자 밖으로 나갑니다.

[detail.alpha]
en: Alpha: {0} to ({1}, {2}).
ko: 알파: {0:이} ({1}, {2}) 칸으로 갑니다.

[detail.alpha-lost]
en: Alpha: {0} off the grid.
ko: 알파: {0:이} 격자 밖으로 나갑니다.

[caption.end]
en: The tornado stops at ({0}, {1}). The sand lost comes to {2}.
ko: 토네이도가 ({0}, {1}) 칸에서 멈춥니다. 밖으로 나간 모래는 모두 {2}입니다.

[situation.second-lap]
en: sand was scattered beyond the middle 3 × 3
ko: 가운데 3 × 3 바깥에서 모래가 흩날린

[situation.last-leg]
en: sand was scattered on the last leg
ko: 마지막 직선 구간에서 모래가 흩날린

[situation.last-cell]
en: sand was scattered in the last cell
ko: 마지막 칸에서 모래가 흩날린

[situation.vertical]
en: a step up or down scattered sand
ko: 위나 아래로 움직이며 모래를 날린

[situation.rightwards]
en: a step to the right scattered sand
ko: 오른쪽으로 움직이며 모래를 날린

[situation.rounding]
en: a share was rounded down
ko: 소수점 아래를 버린

[situation.all-shares]
en: a heap was large enough for all nine shares
ko: 아홉 칸이 모두 모래를 받은

[situation.share-lost]
en: one of the nine shares left the grid
ko: 비율대로 날린 모래가 격자 밖으로 나간

[situation.alpha-lost]
en: alpha's sand left the grid
ko: 알파의 몫이 격자 밖으로 나간

[situation.large-heap]
en: a heap of over 1,000 was scattered
ko: 1,000보다 많이 쌓인 모래가 흩날린
