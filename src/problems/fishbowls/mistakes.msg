[mistake.one-minimum]
en: Feeds one bowl only
ko: 한 어항에만 넣음
as-if en: only the leftmost of the emptiest bowls got a fish
as-if ko: 가장 적은 어항 중 맨 왼쪽에만 물고기를 넣는
rule en: Every bowl that has the fewest gets a fish.
rule ko: 물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다.
look en: index(min(...)), or a break after the first.
look ko: index(min(...))을 쓰거나 첫 어항에서 break하는지 보세요.

[mistake.no-exact-fit]
en: No exact fit
ko: 딱 맞을 때 멈춤
as-if en: rolling also stopped when the block would fit exactly
as-if ko: 덩어리가 바닥에 딱 맞을 때도 말기를 멈추는
rule en: A block that is as high as the remaining row is long is still rolled.
rule ko: 덩어리의 높이가 남은 어항의 수와 같으면 한 번 더 맙니다.
look en: >= where the stopping test needs >. Try N = 4 or 12.
look ko: 멈추는 조건에 > 대신 >=를 썼는지 보세요. N이 4나 12일 때 드러납니다.

[mistake.rolls-backwards]
en: Rolls the wrong way
ko: 반대로 돌림
as-if en: the lifted block turned counter-clockwise
as-if ko: 들어 올린 덩어리를 반시계 방향으로 돌리는
rule en: The block turns clockwise, so its right column becomes its lowest row.
rule ko: 시계 방향으로 돌리므로 맨 오른쪽 열이 맨 아래 행이 됩니다.
look en: The rotation, above all if your row 0 is the floor.
look ko: 회전 공식을 보세요. 0행을 바닥으로 두었다면 방향이 뒤집힙니다.

[mistake.share-in-place]
en: Shares one pair at a time
ko: 바로바로 주고받음
as-if en: pairs shared one after another, with the counts as they then were
as-if ko: 앞선 쌍이 바꾼 수를 기준으로 다음 쌍이 주고받는
rule en: All pairs share at once, by the counts before the phase.
rule ko: 모든 쌍이 나누기 전의 수를 기준으로 동시에 주고받습니다.
look en: Changes that are written straight into the bowls. Collect them first.
look ko: 변화량을 따로 모으지 않고 어항에 바로 반영하는지 보세요.

[mistake.share-rounds-up]
en: Rounds a share up
ko: 몫을 올림함
as-if en: the amount were rounded up when the upper or right bowl is the fuller
as-if ko: 위나 오른쪽 어항이 더 많을 때는 몫을 올림하는
rule en: The amount is a fifth of the difference, rounded down, whichever bowl is fuller.
rule ko: 어느 쪽이 많든 차를 5로 나눈 몫만큼만 보냅니다.
look en: // on a negative difference. Divide its absolute value.
look ko: 음수인 차에 //를 쓰는지 보세요. 절댓값을 나눠야 합니다.

[mistake.tail-not-shared]
en: Floor bowls left out
ko: 바닥에 남은 어항을 빠뜨림
as-if en: the single bowls beside the rolled block neither gave nor took
as-if ko: 덩어리 옆에 남은 어항은 물고기를 주고받지 않는
rule en: All bowls that touch share, also those left on the floor.
rule ko: 바닥에 남은 어항도 맞닿은 어항과 물고기를 나눕니다.
look en: A share that covers only the block's rectangle.
look ko: 직사각형 덩어리 안에서만 나누는지 보세요.

[mistake.flatten-top-down]
en: Flattens from the top
ko: 위에서부터 폄
as-if en: each column were flattened from the top down
as-if ko: 각 열을 위에서 아래의 순서로 펴는
rule en: Each column is laid out from the bottom up.
rule ko: 각 열은 아래에서 위의 순서로 놓습니다.
look en: The direction of the loop over a column.
look ko: 한 열을 도는 반복문의 방향을 보세요.

[mistake.flatten-by-rows]
en: Flattens row by row
ko: 층마다 폄
as-if en: the bowls were flattened row by row, from the floor up
as-if ko: 바닥부터 한 층씩 펴는
rule en: The bowls are laid out column by column, from the left.
rule ko: 왼쪽 열부터 한 열씩 놓습니다.
look en: The order of the two loops: columns are the outer one.
look ko: 이중 반복문의 순서를 보세요. 열이 바깥쪽이어야 합니다.

[mistake.fold-mirrors]
en: Fold only mirrors
ko: 접을 때 좌우만 뒤집음
as-if en: the second fold swapped left and right, but not the two lifted rows
as-if ko: 두 번째로 접을 때 좌우만 뒤집고 위아래는 그대로 두는
rule en: A turn of 180° swaps left and right, and also top and bottom.
rule ko: 180° 돌리면 좌우와 위아래가 모두 뒤집힙니다.
look en: Rows that are each reversed, but kept in their order.
look ko: 각 행만 뒤집고 행의 순서는 그대로 두는지 보세요.

[mistake.one-fold]
en: Folds only once
ko: 한 번만 접음
as-if en: the row were folded only once
as-if ko: 어항을 한 번만 접어 쌓는
rule en: The bowls are folded twice, into 4 rows.
rule ko: 두 번 접어 4층을 만듭니다.
look en: The number of folds.
look ko: 접는 횟수를 보세요.

[mistake.one-share]
en: No second share
ko: 두 번째 나누기를 빠뜨림
as-if en: the folded bowls did not share
as-if ko: 접어 쌓은 뒤에는 물고기를 나누지 않는
rule en: Fish are shared twice in a tidying: after rolling and after folding.
rule ko: 말아 쌓은 뒤와 접어 쌓은 뒤에 각각 물고기를 나눕니다.
look en: A missing call after the fold, or a result that is dropped.
look ko: 접은 뒤에 나누기를 호출하는지, 그 결과를 실제로 쓰는지 보세요.

[mistake.tidy-first]
en: Tidies before checking
ko: 확인하기 전에 정리함
as-if en: the difference were not checked before the first tidying
as-if ko: 첫 정리 전에는 차를 확인하지 않는
rule en: If the bowls differ by at most K at the start, the answer is 0.
rule ko: 처음부터 차가 K 이하이면 답은 0입니다.
look en: A loop that tests only at its end.
look ko: 반복문의 끝에서만 조건을 검사하는지 보세요.

[mistake.gap-below-k]
en: Needs less than K
ko: 차가 K이면 멈추지 않음
as-if en: the difference had to be less than K
as-if ko: 차가 K보다 작아야 끝나는
rule en: A difference of exactly K is enough.
rule ko: 차가 정확히 K여도 끝납니다.
look en: < where the stopping test needs <=.
look ko: 종료 조건에 <= 대신 <를 썼는지 보세요.
