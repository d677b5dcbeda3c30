[mistake.rainbow-used-once]
en: Rainbow blocks used once
ko: 무지개 블록을 한 번만 씀
as-if en: a rainbow block belonged only to the first group that reached it
as-if ko: 무지개 블록이 먼저 닿은 그룹에만 속하는
rule en: A rainbow block can be in groups of several colours.
rule ko: 무지개 블록은 여러 색의 그룹에 동시에 속할 수 있습니다.
look en: Visited marks on rainbow blocks that are not cleared after each search.
look ko: 탐색이 끝날 때마다 무지개 블록의 방문 표시를 지우는지 보세요.

[mistake.single-counts]
en: A lone block is a group
ko: 블록 하나도 그룹으로 봄
as-if en: a lone ordinary block were a group
as-if ko: 일반 블록 하나만으로도 그룹이 되는
rule en: A group has at least 2 blocks.
rule ko: 그룹은 블록이 2개 이상이어야 합니다.
look en: The test that ends the game.
look ko: 게임을 끝내는 조건을 보세요.

[mistake.no-rainbow-tiebreak]
en: Rainbow count ignored
ko: 무지개 수를 비교하지 않음
as-if en: the number of rainbow blocks broke no tie
as-if ko: 크기가 같을 때 무지개 블록의 수를 따지지 않는
rule en: Ties in size go to the most rainbow blocks, then the largest anchor row, then the largest
    anchor column.
rule ko: 크기가 같으면 무지개 블록이 많은 것, 기준 블록의 행이 큰 것, 열이 큰 것의 순서로
    고릅니다.
look en: The second key of the comparison.
look ko: 비교의 두 번째 기준을 보세요.

[mistake.smallest-anchor]
en: Smallest anchor wins
ko: 기준 블록이 앞선 그룹을 고름
as-if en: ties went to the smallest anchor row and column
as-if ko: 기준 블록의 행과 열이 작은 그룹을 고르는
rule en: Ties in size go to the most rainbow blocks, then the largest anchor row, then the largest
    anchor column.
rule ko: 크기가 같으면 무지개 블록이 많은 것, 기준 블록의 행이 큰 것, 열이 큰 것의 순서로
    고릅니다.
look en: > where a later group must also win on equal counts.
look ko: 두 개수가 같으면 나중 그룹이 이겨야 하는데 등호가 빠졌는지 보세요.

[mistake.column-before-row]
en: Column before row
ko: 열을 행보다 먼저 비교함
as-if en: anchors were compared by column first
as-if ko: 기준 블록의 열을 행보다 먼저 비교하는
rule en: Ties in size go to the most rainbow blocks, then the largest anchor row, then the largest
    anchor column.
rule ko: 크기가 같으면 무지개 블록이 많은 것, 기준 블록의 행이 큰 것, 열이 큰 것의 순서로
    고릅니다.
look en: The order of the last two keys.
look ko: 마지막 두 기준의 순서를 보세요.

[mistake.last-block-anchor]
en: Last block as anchor
ko: 마지막 블록을 기준으로 삼음
as-if en: the anchor were the group's last ordinary block
as-if ko: 그룹의 마지막 일반 블록이 기준 블록인
rule en: The anchor is the ordinary block with the smallest row, and then the smallest column.
rule ko: 기준 블록은 일반 블록 중 행이 가장 작고, 그중 열이 가장 작은 것입니다.
look en: A search from every block of a group, so that the last one stands for it.
look ko: 같은 그룹의 모든 블록에서 다시 탐색해 마지막 블록이 기준이 되는지 보세요.

[mistake.rainbow-anchor]
en: Rainbow block as anchor
ko: 무지개 블록을 기준으로 삼음
as-if en: a rainbow block could be the anchor
as-if ko: 무지개 블록도 기준 블록이 될 수 있는
rule en: The anchor is the ordinary block with the smallest row, and then the smallest column.
rule ko: 기준 블록은 일반 블록 중 행이 가장 작고, 그중 열이 가장 작은 것입니다.
look en: A minimum over all the group's cells, rainbow ones included.
look ko: 무지개 블록까지 포함해 가장 앞선 칸을 찾는지 보세요.

[mistake.score-not-squared]
en: Score not squared
ko: 점수를 제곱하지 않음
as-if en: a group of B blocks scored B
as-if ko: 블록 B개에 B점을 얻는
rule en: A group of B blocks scores B×B.
rule ko: 블록 B개를 없애면 B×B점입니다.
look en: The line that adds to the score.
look ko: 점수를 더하는 줄을 보세요.

[mistake.black-falls]
en: Black blocks fall
ko: 검은색 블록도 떨어짐
as-if en: black blocks fell too
as-if ko: 검은색 블록도 떨어지는
rule en: Black blocks stay, even in mid-air, and nothing passes them.
rule ko: 검은색 블록은 공중에서도 제자리에 있고, 다른 블록이 통과할 수 없습니다.
look en: A fall that moves every cell that is not empty.
look ko: 빈칸이 아닌 칸을 모두 떨어뜨리는지 보세요.

[mistake.falls-past-black]
en: Blocks pass black ones
ko: 검은색 블록을 통과함
as-if en: blocks fell through black ones
as-if ko: 블록이 검은색 블록을 통과해 떨어지는
rule en: Black blocks stay, even in mid-air, and nothing passes them.
rule ko: 검은색 블록은 공중에서도 제자리에 있고, 다른 블록이 통과할 수 없습니다.
look en: A landing row that is not reset at a black block.
look ko: 검은색 블록을 만났을 때 떨어질 위치를 그 위로 바꾸는지 보세요.

[mistake.no-first-fall]
en: No fall before the turn
ko: 회전 전에 떨어뜨리지 않음
as-if en: nothing fell until the grid had turned
as-if ko: 회전한 뒤에만 블록이 떨어지는
rule en: Blocks fall both before the turn and after it.
rule ko: 블록은 회전하기 전과 후에 한 번씩 떨어집니다.
look en: The order of a round: remove, fall, turn, fall.
look ko: 제거, 낙하, 회전, 낙하의 순서인지 보세요.

[mistake.no-second-fall]
en: No fall after the turn
ko: 회전 후에 떨어뜨리지 않음
as-if en: nothing fell after the grid had turned
as-if ko: 회전한 뒤에는 블록이 떨어지지 않는
rule en: Blocks fall both before the turn and after it.
rule ko: 블록은 회전하기 전과 후에 한 번씩 떨어집니다.
look en: The order of a round: remove, fall, turn, fall.
look ko: 제거, 낙하, 회전, 낙하의 순서인지 보세요.

[mistake.turn-clockwise]
en: Turns clockwise
ko: 시계 방향으로 돌림
as-if en: the grid turned clockwise
as-if ko: 격자가 시계 방향으로 도는
rule en: The grid turns counter-clockwise: its right column becomes the top row.
rule ko: 격자는 반시계 방향으로 돕니다. 맨 오른쪽 열이 맨 위 행이 됩니다.
look en: The indices of the turn: from 0, new[N-1-c][r] = old[r][c].
look ko: 회전식의 인덱스를 보세요. 0부터 세면 new[N-1-c][r] = old[r][c]입니다.
