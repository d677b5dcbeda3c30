[mistake.three-directions]
en: A direction is missing
ko: 한 방향이 빠짐
as-if en: tiles never moved up
as-if ko: 위로는 밀지 않는
rule en: Each move may go in any of the four directions, whatever came before.
rule ko: 이전 이동과 상관없이 매번 네 방향 중 어느 쪽으로든 밀 수 있습니다.
look en: A loop over three directions, or one direction's code that does nothing or repeats another's.
look ko: 방향을 셋만 돌거나, 한 방향의 코드가 아무 일도 하지 않거나 다른 방향과 같은지 보세요.
as-if-2 en: tiles never moved down
as-if-2 ko: 아래로는 밀지 않는
as-if-3 en: tiles never moved left
as-if-3 ko: 왼쪽으로는 밀지 않는
as-if-4 en: tiles never moved right
as-if-4 ko: 오른쪽으로는 밀지 않는

[mistake.merge-twice]
en: A tile merges twice
ko: 한 번에 두 번 합쳐짐
as-if en: a merged tile could merge again with the next tile
as-if ko: 방금 합쳐진 타일이 다음 타일과 또 합쳐지는
rule en: A tile made in a move does not merge again in it: 2 2 4 to the left gives 4 4 0.
rule ko: 합쳐진 타일은 같은 이동에서 다시 합쳐지지 않습니다. 2 2 4를 왼쪽으로 밀면 4 4 0입니다.
look en: No mark on a merged tile, or a write position that stays put after a merge.
look ko: 합쳐진 타일을 표시하지 않거나, 합친 뒤에 쓸 위치를 옮기지 않는지 보세요.
as-if-2 en: a merged tile went on merging with the tiles on both sides
as-if-2 ko: 방금 합쳐진 타일이 앞뒤 타일과 계속 합쳐지는

[mistake.merge-far-end]
en: Pairs from the wrong end
ko: 반대쪽부터 합침
as-if en: pairs were made from the far end of each line
as-if ko: 이동 방향의 반대쪽 끝부터 짝을 짓는
rule en: Pairs are made from the wall that the tiles move to: 2 2 2 to the left gives 4 2 0.
rule ko: 이동하는 쪽 벽에서부터 짝을 짓습니다. 2 2 2를 왼쪽으로 밀면 4 2 0입니다.
look en: The order of the merging loop: it must start at the wall that the tiles move to.
look ko: 합치는 반복문의 순서를 보세요. 타일이 향하는 벽에서 시작해야 합니다.

[mistake.one-scan-order]
en: One order for all directions
ko: 방향과 상관없이 같은 순서로 합침
as-if en: pairs were always made from the top or the left
as-if ko: 어느 쪽으로 밀든 위나 왼쪽부터 짝을 짓는
rule en: Pairs are made from the wall that the tiles move to: 2 2 2 to the left gives 4 2 0.
rule ko: 이동하는 쪽 벽에서부터 짝을 짓습니다. 2 2 2를 왼쪽으로 밀면 4 2 0입니다.
look en: The moves down and right: they must read each line backwards.
look ko: 아래와 오른쪽 이동을 보세요. 줄을 거꾸로 읽어야 합니다.

[mistake.no-merge-across-gaps]
en: No merge across gaps
ko: 빈칸 너머와 합치지 않음
as-if en: only tiles that touch before the slide could merge
as-if ko: 밀기 전부터 붙어 있던 타일만 합쳐지는
rule en: Gaps do not keep tiles apart: 2 0 2 to the left gives 4 0 0.
rule ko: 사이에 빈칸만 있으면 합쳐집니다. 2 0 2를 왼쪽으로 밀면 4 0 0입니다.
look en: Merging before the zeros are taken out, or a zero that replaces the tile to compare with.
look ko: 0을 빼기 전에 합치거나, 비교할 타일을 0으로 덮어쓰는지 보세요.

[mistake.no-slide-after-merge]
en: Gaps stay after merging
ko: 합친 뒤 빈칸이 남음
as-if en: the gaps that merging leaves stayed open
as-if ko: 합치면서 생긴 빈칸을 그대로 두는
rule en: Tiles close up after merging: 2 2 4 to the left gives 4 4 0, not 4 0 4.
rule ko: 합친 뒤에도 끝까지 밀립니다. 2 2 4를 왼쪽으로 밀면 4 0 4가 아니라 4 4 0입니다.
look en: A slide and a merge, with no second slide after them.
look ko: 밀고 합친 다음에 한 번 더 미는지 보세요.

[mistake.one-merge-a-line]
en: One merge a line
ko: 한 줄에 한 번만 합침
as-if en: only the first pair of each line merged
as-if ko: 한 줄에서 첫 짝만 합쳐지는
rule en: Every pair in a line merges: 2 2 2 2 to the left gives 4 4 0 0.
rule ko: 한 줄의 모든 짝이 합쳐집니다. 2 2 2 2를 왼쪽으로 밀면 4 4 0 0입니다.
look en: A break after a merge, or one flag for the whole line where each tile needs its own.
look ko: 합친 뒤에 break를 하거나, 타일마다 필요한 표시를 줄 전체에 하나만 두는지 보세요.

[mistake.skip-after-merge]
en: A tile skipped after a merge
ko: 합친 뒤 한 타일을 건너뜀
as-if en: the tile after a merged pair could not start a pair
as-if ko: 합쳐진 짝의 바로 다음 타일은 짝을 짓지 못하는
rule en: Every pair in a line merges: 2 2 2 2 to the left gives 4 4 0 0.
rule ko: 한 줄의 모든 짝이 합쳐집니다. 2 2 2 2를 왼쪽으로 밀면 4 4 0 0입니다.
look en: An index that goes up by 2 after a merge and by 1 again, or a flag that is cleared too late.
look ko: 합친 뒤 인덱스를 2 늘리고 또 1 늘리거나, 합쳤다는 표시를 늦게 지우는지 보세요.

[mistake.merge-through]
en: Merges through other tiles
ko: 다른 타일을 넘어 합침
as-if en: equal tiles merged even with other tiles between them
as-if ko: 사이에 다른 타일이 있어도 같은 타일끼리 합쳐지는
rule en: Only gaps may lie between two tiles that merge: 2 4 2 stays as it is.
rule ko: 합쳐지는 두 타일 사이에는 빈칸만 있어야 합니다. 2 4 2는 그대로입니다.
look en: A search for the partner that does not stop at the first tile that it meets.
look ko: 짝을 찾다가 값이 다른 타일을 만났을 때 멈추는지 보세요.

[mistake.four-moves]
en: Four moves
ko: 네 번만 이동
as-if en: there were four moves
as-if ko: 네 번만 이동하는
rule en: There are at most five moves.
rule ko: 이동은 최대 다섯 번입니다.
look en: A depth that starts at 1 and stops at 5, or a board that is not looked at after the fifth move.
look ko: 깊이를 1부터 세어 5에서 멈추거나, 다섯 번째 이동 뒤의 보드를 보지 않는지 확인하세요.

[mistake.six-moves]
en: Six moves
ko: 여섯 번 이동
as-if en: there were six moves
as-if ko: 여섯 번 이동하는
rule en: There are at most five moves.
rule ko: 이동은 최대 다섯 번입니다.
look en: depth > 5 where the depth starts at 0.
look ko: 깊이를 0부터 세면서 depth > 5에서 멈추는지 보세요.

[mistake.no-repeat]
en: No direction twice running
ko: 같은 방향을 연달아 쓰지 않음
as-if en: the same direction could not come twice running
as-if ko: 같은 방향으로 연달아 밀 수 없는
rule en: Each move may go in any of the four directions, whatever came before.
rule ko: 이전 이동과 상관없이 매번 네 방향 중 어느 쪽으로든 밀 수 있습니다.
look en: A skip of the last direction. 2 2 4 needs two moves along the row to make 8.
look ko: 직전 방향을 건너뛰는지 보세요. 2 2 4는 가로로 두 번 밀어야 8이 됩니다.

[mistake.no-reverse]
en: No move straight back
ko: 반대 방향으로 되밀지 않음
as-if en: a move could not follow its opposite
as-if ko: 직전 이동의 반대 방향으로는 밀 수 없는
rule en: Each move may go in any of the four directions, whatever came before.
rule ko: 이전 이동과 상관없이 매번 네 방향 중 어느 쪽으로든 밀 수 있습니다.
look en: A skip of the opposite direction. It does not undo a move, as it would in a maze.
look ko: 반대 방향을 건너뛰는지 보세요. 미로와 달리 반대로 밀어도 원래대로 돌아가지 않습니다.

[mistake.must-merge]
en: Every move must merge
ko: 합쳐지지 않는 이동을 버림
as-if en: a move that merges nothing ended the search
as-if ko: 아무것도 합쳐지지 않는 이동에서 탐색을 멈추는
rule en: A move need not merge anything: it may only line tiles up for the next.
rule ko: 아무것도 합치지 않고 다음 이동을 위해 타일을 옮기기만 해도 됩니다.
look en: A flag for a changed board that merging sets, and sliding does not.
look ko: 보드가 바뀌었다는 표시를 합칠 때만 하고 밀 때는 하지 않는지 보세요.

[mistake.must-change]
en: Only after five real moves
ko: 다섯 번 다 움직여야만 셈
as-if en: only boards after five moves that each change something counted
as-if ko: 다섯 번 모두 보드가 바뀐 경우만 답으로 세는
rule en: Fewer than five moves count too, and so does a board that cannot move at all.
rule ko: 다섯 번보다 적게 움직여도 되고, 전혀 움직일 수 없는 보드에도 답이 있습니다.
look en: A skip of unchanged boards, with the answer updated only at depth 5.
look ko: 바뀌지 않은 보드는 건너뛰면서 답은 깊이 5에서만 갱신하는지 보세요.

[mistake.merged-only]
en: Only merged tiles count
ko: 합쳐진 타일만 셈
as-if en: only tiles made by a merge counted
as-if ko: 합쳐서 만든 타일만 답으로 세는
rule en: The largest tile may be one that was there from the start.
rule ko: 처음부터 있던 타일이 가장 클 수도 있습니다.
look en: An answer that starts at 0 and is updated only when tiles merge.
look ko: 답을 0으로 시작해 타일을 합칠 때만 갱신하는지 보세요.
