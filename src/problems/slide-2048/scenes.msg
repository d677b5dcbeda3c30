[panel.board]
en: Board
ko: 보드

[look.tile]
en: a tile
ko: 타일

[look.merged]
en: a tile made in this move
ko: 이번 이동에서 합쳐진 타일

[look.largest]
en: the largest tile
ko: 가장 큰 타일

[counter.tiles]
en: tiles
ko: 타일 수

[counter.largest]
en: largest
ko: 가장 큰 타일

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

[caption.start]
en: A {0}×{0} board. What follows is a shortest way to the largest tile.
ko: {0}×{0} 보드입니다. 가장 큰 타일을 가장 적은 이동으로 만드는 과정을 따라가 봅니다.

[caption.start-given]
en: A {0}×{0} board. What follows is the other side's line, played by these rules.
ko: {0}×{0} 보드입니다. 반대쪽과 같은 순서로 밀면서 이쪽 규칙을 적용해 봅니다.

[caption.refused]
en: These rules never try a move {0} here, so the line ends. Over all other lines they answer {1}.
ko: 이쪽 규칙은 여기서 {0:으로} 미는 경우를 따지지 않습니다. 나머지 경우에서 찾은 답은 {1}입니다.

[caption.end-given]
en: This line ends with {0} as its largest tile. Over all lines, these rules answer {1}.
ko: 이 순서로 밀면 가장 큰 타일은 {0}입니다. 이쪽 규칙으로 모든 경우를 따진 답은 {1}입니다.

[caption.slide]
en: Move {0}: {1} {1|tile slides|tiles slide} as far as {1|it goes|they go}.
ko: {0:으로} 밉니다. 타일 {1}개가 끝까지 미끄러집니다.

[caption.packed]
en: Move {0}: the tiles are against that wall already.
ko: {0:으로} 밉니다. 타일은 이미 그쪽 벽에 붙어 있습니다.

[detail.taken]
en: Moving {0} leads to {1}: taken.
ko: {0}: {1}까지 만들 수 있어 선택합니다.

[detail.no-sooner]
en: Moving {0} would lead to {1} too, but no sooner.
ko: {0}: 역시 {1:을} 만들 수 있지만 더 빠르지는 않습니다.

[detail.passed-up]
en: Moving {0} would lead to {1} at best.
ko: {0}: 잘해야 {1}입니다.

[detail.not-followed]
en: Moving {0} leads to no new board that counts.
ko: {0}: 새로 살펴볼 보드가 나오지 않습니다.

[caption.merge]
en: Equal neighbours merge, from the wall outwards, into {0} new {0|tile|tiles}.
ko: 벽 쪽부터 이웃한 같은 타일이 합쳐져 새 타일 {0}개가 생깁니다.

[caption.no-merge]
en: Nothing merges in this move.
ko: 이번 이동에서는 합쳐지는 타일이 없습니다.

[detail.merged]
en: {0} + {0} make the {1} at ({2}, {3}).
ko: ({2}, {3}): {0} + {0} = {1}

[detail.merged-once]
en: {0} + {0} make the {1} at ({2}, {3}), which is too new to merge with the {1} beside it.
ko: ({2}, {3}): {0} + {0} = {1}. 방금 합쳐졌으므로 옆의 {1:과}는 합쳐지지 않습니다.

[caption.end]
en: The largest tile is {0} after {1} {1|move|moves}, and no sequence makes a larger one.
ko: {1}번 이동해 {0:을} 만들었습니다. 어떤 순서로도 더 큰 타일은 만들 수 없습니다.

[caption.no-gain]
en: No sequence of moves makes a tile above {0}, so none is needed.
ko: 어떻게 밀어도 {0}보다 큰 타일은 생기지 않아 움직일 필요가 없습니다.

[caption.nothing-counts]
en: No tile counts, so the answer is 0.
ko: 답으로 세는 타일이 없어 답은 0입니다.

[situation.across-gap]
en: two tiles merged across a gap
ko: 빈칸을 사이에 둔 두 타일이 합쳐진

[situation.three-equal]
en: three equal tiles stood in a row
ko: 같은 타일 세 개가 한 줄에 이어진

[situation.two-pairs]
en: two pairs merged in one line
ko: 한 줄에서 두 짝이 합쳐진

[situation.new-meets-next]
en: a merged tile equalled the next one, as in 2 2 4
ko: 2 2 4처럼 합쳐진 타일이 다음 타일과 같아진

[situation.new-meets-previous]
en: a merged tile equalled the one before it, as in 4 2 2
ko: 4 2 2처럼 합쳐진 타일이 앞 타일과 같아진

[situation.tile-between]
en: another tile kept two equal ones apart, as in 2 4 2
ko: 2 4 2처럼 같은 타일 사이에 다른 타일이 낀

[situation.follows-merge]
en: a tile had to close up behind a merge
ko: 합치면서 생긴 빈칸으로 뒤의 타일이 밀려온

[situation.full-line]
en: a row or column had no gap
ko: 빈칸이 없는 줄을 민

[situation.needs-up]
en: the answer needed a move up
ko: 위로 밀어야만 답이 나오는

[situation.needs-down]
en: the answer needed a move down
ko: 아래로 밀어야만 답이 나오는

[situation.needs-left]
en: the answer needed a move left
ko: 왼쪽으로 밀어야만 답이 나오는

[situation.needs-right]
en: the answer needed a move right
ko: 오른쪽으로 밀어야만 답이 나오는

[situation.needs-repeat]
en: the answer needed one direction twice running
ko: 같은 방향으로 연달아 밀어야만 답이 나오는

[situation.needs-plain-slide]
en: the answer needed a move that merges nothing
ko: 아무것도 합치지 않는 이동이 있어야만 답이 나오는

[situation.needs-two-moves]
en: the answer needed two moves or more
ko: 두 번 이상 밀어야 답이 나오는

[situation.needs-five-moves]
en: the answer needed all five moves
ko: 다섯 번을 모두 밀어야 답이 나오는

[situation.one-cell]
en: N was 1
ko: N이 1인

[situation.largest-board]
en: N was 20
ko: N이 20인

[situation.stuck]
en: no move could change the board
ko: 어느 쪽으로 밀어도 보드가 그대로인

[situation.no-gain]
en: the answer was a tile of the first board
ko: 처음부터 있던 타일이 답인

[situation.beyond-1024]
en: the answer was above 1024
ko: 답이 1024보다 큰

[situation.largest-answer]
en: the answer was 32768, too large for a short
ko: 답이 short 범위를 넘는 32768인
