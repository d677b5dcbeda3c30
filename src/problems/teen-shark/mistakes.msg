[mistake.heading-off-by-one]
en: Headings off by one
ko: 방향 번호가 하나 밀림
as-if en: every heading in the input were one turn further on
as-if ko: 입력의 방향을 모두 한 칸씩 밀어서 읽는
rule en: Headings 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.
rule ko: 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗입니다.
look en: A direction table that starts at index 0, with no 1 taken from the input.
look ko: 방향 배열은 0번부터인데 입력에서 1을 빼지 않았는지 보세요.

[mistake.headings-clockwise]
en: Headings listed clockwise
ko: 방향 배열이 시계 방향
as-if en: headings 1 to 8 went round clockwise
as-if ko: 방향 1~8이 시계 방향 순서인
rule en: Headings 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.
rule ko: 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ → ↗입니다.
look en: The signs of the column steps: heading 3 is left, and heading 7 is right.
look ko: 열 변화량의 부호를 보세요. 3번이 왼쪽, 7번이 오른쪽입니다.

[mistake.first-fish-free]
en: First fish not counted
ko: 첫 물고기를 세지 않음
as-if en: the first fish did not count
as-if ko: 처음 먹은 물고기를 점수에 넣지 않는
rule en: The score is the sum of all the eaten fish, from the first to the last.
rule ko: 점수는 첫 물고기부터 마지막 물고기까지, 먹은 물고기의 번호를 모두 더한 값입니다.
look en: A search that starts with a score of 0 after the top-left fish was removed.
look ko: 왼쪽 위 물고기를 지운 뒤 점수 0으로 탐색을 시작하는지 보세요.

[mistake.turn-clockwise]
en: Fish turn clockwise
ko: 물고기가 시계 방향으로 돎
as-if en: blocked fish turned clockwise
as-if ko: 막힌 물고기가 시계 방향으로 도는
rule en: A blocked fish turns 45° counter-clockwise at a time, until it can move.
rule ko: 막힌 물고기는 움직일 수 있을 때까지 반시계 방향으로 45도씩 돕니다.
look en: A heading that goes down by 1. Counter-clockwise is the next heading, with 1 after 8.
look ko: 방향 번호를 1씩 줄이는지 보세요. 반시계 방향은 다음 번호이고, 8 다음은 1입니다.

[mistake.turns-accumulate]
en: Turns add up
ko: 회전량이 누적됨
as-if en: a blocked fish turned by 1, then 2, then 3 eighths more
as-if ko: 막힌 물고기가 45도, 90도, 135도씩 점점 더 많이 도는
rule en: A blocked fish turns 45° counter-clockwise at a time, until it can move.
rule ko: 막힌 물고기는 움직일 수 있을 때까지 반시계 방향으로 45도씩 돕니다.
look en: d = (d + i) % 8 in the loop. Add i to the first heading, or 1 to the latest.
look ko: 반복문 안의 d = (d + i) % 8을 찾아보세요. 처음 방향에 i를 더하거나, 직전 방향에 1을 더해야
    합니다.

[mistake.heading-not-kept]
en: New heading not kept
ko: 바뀐 방향을 저장하지 않음
as-if en: a fish that had to turn kept its old heading
as-if ko: 돌아서 움직인 물고기가 원래 방향을 그대로 가지는
rule en: A fish keeps the heading in which it moved.
rule ko: 물고기는 실제로 움직인 방향을 새 방향으로 가집니다.
look en: A new heading that stays in a local variable, and is never stored with the fish.
look ko: 새 방향을 지역 변수에만 두고 물고기에 저장하지 않는지 보세요.

[mistake.headings-stay]
en: Headings left behind in a swap
ko: 자리를 바꿀 때 방향은 두고 감
as-if en: two fish that change places left their headings in the cells
as-if ko: 두 물고기가 자리를 바꿀 때 방향은 칸에 남겨 두는
rule en: Two fish that change places each keep their own heading.
rule ko: 자리를 바꾸는 두 물고기는 각자 자기 방향을 그대로 가집니다.
look en: A swap in the grid of numbers, with none in the grid of headings.
look ko: 번호 배열만 맞바꾸고 방향 배열은 그대로 두는지 보세요.

[mistake.no-empty-cells]
en: Empty cells are closed
ko: 빈칸에 들어가지 못함
as-if en: fish could not enter empty cells
as-if ko: 물고기가 빈칸으로는 움직이지 못하는
rule en: Only the edge and the shark's present cell stop a fish.
rule ko: 물고기를 막는 것은 격자의 경계와 지금 상어가 있는 칸뿐입니다.
look en: The shark's mark left in its old cell, or one value that means both empty and shark.
look ko: 상어가 떠난 칸에 상어 표시가 남아 있거나, 빈칸과 상어를 같은 값으로 나타내는지 보세요.

[mistake.fish-ignore-shark]
en: Fish ignore the shark
ko: 물고기가 상어를 피하지 않음
as-if en: fish could swim into the shark's cell
as-if ko: 물고기가 상어가 있는 칸으로도 움직이는
rule en: A fish cannot enter the shark's cell, and turns as it does at the edge.
rule ko: 물고기는 상어가 있는 칸에 들어갈 수 없고, 경계에서처럼 방향을 돌립니다.
look en: A test for the edge alone, or the shark's cell marked only after the swim.
look ko: 경계만 검사하거나, 물고기가 다 움직인 뒤에야 상어 위치를 표시하는지 보세요.

[mistake.row-order]
en: Fish swim in reading order
ko: 칸 순서대로 움직임
as-if en: fish swam in the order of their cells
as-if ko: 물고기가 번호 순서가 아니라 칸 순서대로 움직이는
rule en: Each living fish swims once a round, in order of number from 1 to 16.
rule ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩 움직입니다.
look en: A list of fish gathered from the grid and never sorted by number.
look ko: 격자에서 모은 물고기 목록을 번호순으로 정렬했는지 보세요.

[mistake.swims-again]
en: A fish swims again
ko: 한 물고기가 여러 번 움직임
as-if en: a fish that swam to a later cell were found there and swam again
as-if ko: 뒤쪽 칸으로 간 물고기를 다시 찾아 또 움직이는
rule en: Each living fish swims once a round, in order of number from 1 to 16.
rule ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩 움직입니다.
look en: A scan for the fish that goes on after its move. A break leaves only the inner loop.
look ko: 물고기를 옮긴 뒤에도 격자를 계속 훑는지 보세요. break는 안쪽 반복문만 빠져나옵니다.

[mistake.sixteen-stays]
en: Fish 16 never swims
ko: 16번이 움직이지 않음
as-if en: fish 16 never took its turn
as-if ko: 16번 물고기는 자기 차례에 움직이지 않는
rule en: Each living fish swims once a round, in order of number from 1 to 16.
rule ko: 살아 있는 물고기는 1번부터 16번까지 번호 순서대로 한 번씩 움직입니다.
look en: range(1, 16) or i < 16, with fish numbered from 1.
look ko: 번호가 1부터인데 range(1, 16)이나 i < 16을 쓰는지 보세요.

[mistake.stop-at-gap]
en: Shark stops at a gap
ko: 상어가 빈칸에서 멈춤
as-if en: the shark could not pass an empty cell
as-if ko: 상어가 빈칸을 지나가지 못하는
rule en: The shark passes over empty cells. It only cannot stop on one.
rule ko: 상어는 빈칸에 멈출 수 없을 뿐, 지나갈 수는 있습니다.
look en: A break at an empty cell, where the loop should continue.
look ko: 빈칸에서 continue 대신 break를 하는지 보세요.

[mistake.nearest-only]
en: Only the nearest fish
ko: 가장 가까운 물고기만 먹음
as-if en: the shark always ate the nearest fish ahead
as-if ko: 상어가 항상 가장 가까운 물고기만 먹는
rule en: The shark may eat any fish along its heading, and the best choice counts.
rule ko: 상어는 자기 방향에 있는 어느 물고기든 먹을 수 있고, 그중 가장 좋은 선택이 답이 됩니다.
look en: A break or a return after the first recursive call.
look ko: 첫 재귀 호출 뒤에 break나 return을 하는지 보세요.

[mistake.two-cells]
en: Shark goes two cells at most
ko: 상어가 두 칸까지만 감
as-if en: the shark went at most two cells
as-if ko: 상어가 최대 두 칸만 가는
rule en: The shark goes any distance along its heading: 1, 2 or 3 cells.
rule ko: 상어는 자기 방향으로 1칸, 2칸, 3칸 모두 갈 수 있습니다.
look en: range(1, 3) or i < 3 for the distance.
look ko: 거리를 range(1, 3)이나 i < 3으로 세는지 보세요.

[mistake.greedy]
en: Only the largest fish
ko: 가장 큰 물고기만 먹음
as-if en: the shark always ate the highest-numbered fish ahead
as-if ko: 상어가 항상 번호가 가장 큰 물고기만 먹는
rule en: The shark may eat any fish along its heading, and the best choice counts.
rule ko: 상어는 자기 방향에 있는 어느 물고기든 먹을 수 있고, 그중 가장 좋은 선택이 답이 됩니다.
look en: One prey chosen by its number. A small fish may lead to more, so try them all.
look ko: 번호만 보고 먹이를 하나 고르는지 보세요. 작은 물고기가 더 나을 수도 있어 모두 시도해야 합니다.

[mistake.shark-keeps-heading]
en: Shark never turns
ko: 상어의 방향이 바뀌지 않음
as-if en: the shark kept the first fish's heading for good
as-if ko: 상어가 첫 물고기의 방향을 끝까지 유지하는
rule en: The shark takes the heading of each fish that it eats.
rule ko: 상어는 물고기를 먹을 때마다 그 물고기의 방향을 가집니다.
look en: A recursive call that passes on the shark's heading, and not its prey's.
look ko: 재귀 호출에 먹이의 방향 대신 상어의 원래 방향을 넘기는지 보세요.

[mistake.last-fish-lost]
en: Sixteenth meal not counted
ko: 열여섯 번째 물고기를 세지 않음
as-if en: the sixteenth meal did not count
as-if ko: 열여섯 번째로 먹은 물고기를 점수에 넣지 않는
rule en: The shark may eat all sixteen fish, for a score of 136.
rule ko: 상어는 열여섯 마리를 모두 먹어 136점을 얻을 수도 있습니다.
look en: A limit on the depth, or a return for an empty sea before the best score is updated.
look ko: 깊이에 제한을 두었거나, 물고기가 다 사라졌을 때 최댓값을 갱신하기 전에 return하는지 보세요.

[mistake.last-meal-lost]
en: Last meal not counted
ko: 마지막 물고기를 세지 않음
as-if en: the last fish of each game did not count
as-if ko: 마지막으로 먹은 물고기를 점수에 넣지 않는
rule en: The score is the sum of all the eaten fish, from the first to the last.
rule ko: 점수는 첫 물고기부터 마지막 물고기까지, 먹은 물고기의 번호를 모두 더한 값입니다.
look en: A best score that is updated before the fish just eaten is added.
look ko: 방금 먹은 물고기를 더하기 전에 최댓값을 갱신하는지 보세요.
