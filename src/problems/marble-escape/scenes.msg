[panel.board]
en: Board
ko: 보드

[look.wall]
en: a wall
ko: 벽

[look.hole]
en: the hole
ko: 구멍

[look.red]
en: the red marble
ko: 빨간 구슬

[look.blue]
en: the blue marble
ko: 파란 구슬

[look.route]
en: where a marble rolled
ko: 구슬이 구른 길

[look.dropped]
en: the line ends here without success
ko: 성공하지 못하고 끝난 곳

[counter.tilts]
en: tilts
ko: 기울인 횟수

[word.up]
en: up
ko: 위쪽

[word.down]
en: down
ko: 아래쪽

[word.left]
en: left
ko: 왼쪽

[word.right]
en: right
ko: 오른쪽

[word.red]
en: Red
ko: 빨간 구슬

[word.blue]
en: Blue
ko: 파란 구슬

[caption.start]
en: Only the red marble may fall. What follows is a shortest way, if there is one.
ko: 빨간 구슬만 빼내야 합니다. 방법이 있다면 가장 짧은 것을 따라가 봅니다.

[caption.start-given]
en: What follows is the other side's line, played by these rules.
ko: 반대쪽과 같은 순서로 기울이면서 이쪽 규칙을 적용해 봅니다.

[caption.roll]
en: The board tilts {0}.
ko: 보드를 {0:으로} 기울입니다.

[detail.falls]
en: {0} falls into the hole at ({1}, {2}).
ko: {0:이} ({1}, {2}) 칸의 구멍에 빠집니다.

[detail.stays]
en: {0} stays at ({1}, {2}).
ko: {0:은} ({1}, {2}) 칸에 그대로 있습니다.

[detail.meets]
en: {0} stops at ({1}, {2}), behind the other marble.
ko: {0:이} 다른 구슬에 막혀 ({1}, {2}) 칸에서 멈춥니다.

[detail.rolls]
en: {0} rolls to ({1}, {2}).
ko: {0:이} ({1}, {2}) 칸까지 구릅니다.

[caption.goes-on]
en: Nothing is decided yet, so the board may tilt again.
ko: 아직 성공도 실패도 아니므로 다시 기울일 수 있습니다.

[caption.won]
en: Red has fallen: success after {0} {0|tilt|tilts}.
ko: 빨간 구슬이 빠졌습니다. {0}번 만에 성공입니다.

[caption.lost]
en: Blue has fallen, so this line fails.
ko: 파란 구슬이 빠졌으므로 이 시도는 실패입니다.

[caption.repeated]
en: The marbles have stood like this before, so this line cannot be the shortest.
ko: 앞에서 나온 배치와 같으므로 이 순서는 가장 짧은 방법이 될 수 없습니다.

[caption.out-of-tilts]
en: Red is still in after {0} tilts, and these rules allow no more.
ko: {0}번 기울여도 빨간 구슬이 남아 있습니다. 이쪽 규칙에서는 더 기울일 수 없습니다.

[caption.not-searched]
en: By these rules the search skips this position or stops before it, so the line ends.
ko: 이쪽 규칙에서는 탐색이 이 배치를 건너뛰거나 그 전에 멈추므로 여기서 끝납니다.

[caption.end]
en: The search found no shorter way. The answer is {0}.
ko: 더 짧은 방법은 찾지 못했습니다. 답은 {0}입니다.

[caption.end-no-win]
en: The search reached {1} {1|position|positions} and found no success. The answer is {0}.
ko: 배치 {1}가지를 살펴보았지만 성공하는 방법이 없습니다. 답은 {0}입니다.

[caption.end-given]
en: This line ends here. Over all lines, these rules answer {0}.
ko: 이 순서는 여기서 끝납니다. 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.red-stops-blue]
en: some tilt made blue stop behind red
ko: 파란 구슬이 빨간 구슬에 막혀 멈출 수 있는

[situation.blue-stops-red]
en: some tilt made red stop behind blue
ko: 빨간 구슬이 파란 구슬에 막혀 멈출 수 있는

[situation.blue-falls]
en: some tilt made blue fall alone
ko: 파란 구슬만 빠질 수 있는

[situation.both-fall]
en: some tilt made both marbles fall
ko: 두 구슬이 함께 빠질 수 있는

[situation.only-blue-moves]
en: the shortest way had a tilt that moved only blue
ko: 최단 경로에서 파란 구슬만 움직일 때가 있는

[situation.falls-midway]
en: red fell into a hole with no wall behind it
ko: 빨간 구슬이 벽에 닿기 전에 구멍에 빠진

[situation.red-returns]
en: the shortest way took red back to an earlier cell
ko: 최단 경로에서 빨간 구슬이 전에 있던 칸으로 돌아온

[situation.one-tilt]
en: one tilt was enough
ko: 한 번 만에 성공한

[situation.ten-tilts]
en: exactly 10 tilts were needed
ko: 정확히 10번 만에 성공한

[situation.out-of-tilts]
en: the tilts ran out with positions left to try
ko: 살펴볼 배치가 남았는데 횟수를 다 쓴

[situation.no-way]
en: no number of tilts could succeed
ko: 아무리 기울여도 성공할 수 없는
