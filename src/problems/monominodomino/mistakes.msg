[mistake.block-breaks]
en: Block breaks in two
ko: 블록이 쪼개짐
as-if en: two tiles side by side each slid as far as they could
as-if ko: 나란한 두 타일이 따로따로 끝까지 미끄러지는
rule en: A block moves in one piece, and stops when either tile is blocked.
rule ko: 블록은 한 덩어리로 움직이고, 어느 한 타일만 막혀도 멈춥니다.
look en: The landing place: test both cells in each line.
look ko: 멈출 자리를 찾을 때 두 칸을 함께 검사하는지 보세요.

[mistake.fills-gaps]
en: Passes through tiles
ko: 타일을 뚫고 들어감
as-if en: a block took the furthest place where it fits, passing through tiles
as-if ko: 블록이 타일을 통과해 가장 안쪽의 빈자리에 들어가는
rule en: A block stops at the first tile in its way.
rule ko: 블록은 처음 만나는 타일 앞에서 멈춥니다.
look en: A search for room from the far end, or one with no break.
look ko: 빈자리를 바닥에서부터 찾거나, 막혔을 때 break하지 않는지 보세요.

[mistake.one-line-a-block]
en: Clears one line only
ko: 한 줄만 지움
as-if en: only the furthest full line of a board were cleared for each block
as-if ko: 블록 하나에 보드마다 가장 안쪽의 한 줄만 지우는
rule en: Every full line disappears, and one block can fill two.
rule ko: 가득 찬 줄은 모두 사라집니다. 블록 하나가 두 줄을 채울 수도 있습니다.
look en: A scan from the far end that does not look again at the line that has just moved in.
look ko: 바닥부터 훑을 때 방금 밀려온 줄을 다시 검사하는지 보세요.

[mistake.one-point-a-block]
en: Two lines score one
ko: 두 줄을 지워도 1점
as-if en: two lines cleared together scored only 1
as-if ko: 두 줄을 한꺼번에 지워도 1점인
rule en: Each full line scores 1.
rule ko: 가득 찬 줄마다 1점씩 얻습니다.
look en: A point that is added outside the loop over lines.
look ko: 줄을 도는 반복문 밖에서 점수를 더하는지 보세요.

[mistake.tiles-settle]
en: Tiles fall into gaps
ko: 타일이 빈틈으로 떨어짐
as-if en: each tile fell as far as it could after a clear
as-if ko: 줄을 지운 뒤 타일이 하나하나 끝까지 떨어지는
rule en: Lines move as wholes, by the number that disappeared. Gaps stay.
rule ko: 사라진 줄의 수만큼 줄이 통째로 움직이고, 빈틈은 그대로 남습니다.
look en: Gravity for each tile, where whole lines should shift.
look ko: 줄을 통째로 옮기지 않고 타일마다 중력을 적용하는지 보세요.

[mistake.pale-left-behind]
en: Pale lines left behind
ko: 연한 줄을 옮기지 않음
as-if en: a clear did not move the pale lines
as-if ko: 줄을 지울 때 연한 줄은 따라 움직이지 않는
rule en: All lines before a cleared one move, the pale ones too.
rule ko: 줄이 지워지면 연한 줄까지 모두 밀려옵니다.
look en: A shift that stops at line 2. It must reach line 0.
look ko: 줄을 당기는 반복문이 2번 줄에서 멈추는지 보세요. 0번 줄까지 가야 합니다.

[mistake.pale-first]
en: Overflow before clearing
ko: 연한 칸을 먼저 처리함
as-if en: overflow came before clearing
as-if ko: 가득 찬 줄보다 연한 칸을 먼저 처리하는
rule en: Full lines are cleared first, which may empty the pale lines.
rule ko: 가득 찬 줄을 먼저 지웁니다. 그러면 연한 칸이 비기도 합니다.
look en: The order of the two, or a count of pale lines that is taken before the clear.
look ko: 두 처리의 순서와, 연한 줄을 세는 시점이 줄을 지운 뒤인지 보세요.

[mistake.pale-counts-tiles]
en: Counts pale tiles
ko: 연한 칸의 타일 수를 셈
as-if en: overflow removed a line for each tile on a pale cell
as-if ko: 연한 칸에 있는 타일의 수만큼 줄을 밀어내는
rule en: Overflow removes a line for each pale line that holds any tile.
rule ko: 타일이 있는 연한 줄의 수만큼만 밀어냅니다.
look en: A missing break after the first tile of a pale line.
look ko: 연한 줄에서 타일을 하나 찾은 뒤 break하는지 보세요.

[mistake.pale-scores]
en: Overflow scores
ko: 밀려난 줄에도 점수를 줌
as-if en: each line that overflow removes scored 1
as-if ko: 밀려난 줄도 1점씩 얻는
rule en: Only full lines score.
rule ko: 점수는 가득 찬 줄에서만 얻습니다.
look en: A point that is added in a function that both kinds of removal share.
look ko: 두 경우가 함께 쓰는 줄 삭제 함수 안에서 점수를 더하는지 보세요.

[mistake.one-overflow-line]
en: Pushes out one line only
ko: 한 줄만 밀어냄
as-if en: overflow removed at most one line
as-if ko: 연한 두 줄에 타일이 있어도 한 줄만 밀어내는
rule en: If both pale lines hold a tile, two lines are removed.
rule ko: 연한 두 줄에 모두 타일이 있으면 두 줄을 밀어냅니다.
look en: An if where a loop or a count is needed.
look ko: 반복하거나 개수를 세지 않고 if 한 번으로 끝내는지 보세요.

[mistake.pale-erased]
en: Pale tiles erased
ko: 연한 칸의 타일을 지움
as-if en: tiles on pale cells just disappeared
as-if ko: 연한 칸의 타일이 그냥 사라지는
rule en: The lines at the far end disappear, and the pale tiles move in with the rest.
rule ko: 사라지는 것은 반대쪽 끝의 줄이고, 연한 칸의 타일은 나머지와 함께 밀려 들어옵니다.
look en: Which line overflow removes: it is line 5.
look ko: 연한 칸을 처리할 때 어느 줄을 지우는지 보세요. 5번 줄이어야 합니다.
