[mistake.one-fish-a-cell]
en: One fish a cell
ko: 한 칸에 한 마리만 저장
as-if en: only the last of the fish that start in one cell were kept
as-if ko: 같은 칸에서 시작하는 물고기 중 마지막 한 마리만 남는
rule en: A cell may hold many fish from the start, even with the same heading.
rule ko: 처음부터 한 칸에 여러 마리가 있을 수 있고, 방향까지 같을 수도 있습니다.
look en: An assignment in the input loop, where you should append or add 1.
look ko: 입력을 받을 때 추가하거나 1을 더하지 않고 대입하는지 보세요.

[mistake.heading-from-zero]
en: Headings off by one
ko: 방향 번호가 하나 밀림
as-if en: heading d of the input meant d + 1, and 8 meant 1
as-if ko: 입력의 방향 d를 d + 1로(8은 1로) 읽는
rule en: Headings count from 1: 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙.
rule ko: 방향은 1부터 셉니다. 1~8이 차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다.
look en: A table that starts at index 0, used without taking 1 from the heading.
look ko: 0부터 시작하는 방향 배열을 쓰면서 입력에서 1을 빼지 않았는지 보세요.

[mistake.copy-after-move]
en: Copies after the swim
ko: 이동한 뒤에 복제함
as-if en: the copy were taken after the fish swim
as-if ko: 물고기가 이동한 뒤의 상태를 복제하는
rule en: The copies have the cells and headings from before the swim.
rule ko: 복제되는 물고기는 이동하기 전의 칸과 방향을 가집니다.
look en: The order of the phases, or a shallow copy that changes as the fish move.
look ko: 단계의 순서, 또는 물고기가 움직일 때 함께 바뀌는 얕은 복사를 확인하세요.

[mistake.turn-clockwise]
en: Turns clockwise
ko: 시계 방향으로 회전
as-if en: blocked fish turned clockwise
as-if ko: 막힌 물고기가 시계 방향으로 도는
rule en: A blocked fish turns counter-clockwise: its heading goes down by 1, and 1 becomes 8.
rule ko: 막힌 물고기는 반시계 방향으로 돕니다. 방향 번호가 1씩 줄고, 1 다음은 8입니다.
look en: (d + 1) % 8 where (d + 7) % 8 belongs: the headings are numbered clockwise.
look ko: (d + 7) % 8 대신 (d + 1) % 8을 썼는지 보세요. 방향 번호는 시계 방향으로 커집니다.

[mistake.turn-first]
en: Turns before looking
ko: 보기도 전에 회전
as-if en: every fish turned once before looking ahead
as-if ko: 물고기가 앞을 보기 전에 먼저 한 번 도는
rule en: A fish tries its own heading first, and turns only if that is blocked.
rule ko: 물고기는 지금 방향부터 확인하고, 막혔을 때에만 돕니다.
look en: A loop that changes the heading before its first test.
look ko: 첫 검사보다 방향을 먼저 바꾸는 반복문이 있는지 보세요.

[mistake.seven-headings]
en: Tries seven headings
ko: 일곱 방향만 확인
as-if en: a fish gave up after trying seven headings
as-if ko: 물고기가 일곱 방향만 보고 포기하는
rule en: A fish stays only when all eight headings are blocked.
rule ko: 여덟 방향이 모두 막혔을 때에만 제자리에 남습니다.
look en: The bound of the turning loop: seven turns make eight tests.
look ko: 회전 반복문의 범위를 보세요. 일곱 번 돌면 검사는 여덟 번입니다.

[mistake.heading-not-kept]
en: New heading lost
ko: 바뀐 방향을 저장하지 않음
as-if en: a fish that turned went back to its old heading after moving
as-if ko: 돌아서 이동한 물고기가 원래 방향으로 되돌아가는
rule en: A fish keeps the heading in which it moved.
rule ko: 물고기는 실제로 이동한 방향을 그대로 유지합니다.
look en: Storing d in the new cell, where the turned heading belongs.
look ko: 새 칸에 회전한 방향 대신 원래 방향 d를 저장하는지 보세요.

[mistake.stuck-fish-vanish]
en: Stuck fish vanish
ko: 갇힌 물고기가 사라짐
as-if en: a fish with no move disappeared
as-if ko: 갈 곳이 없는 물고기가 사라지는
rule en: A fish with no move stays in its cell, with its heading unchanged.
rule ko: 갈 곳이 없는 물고기는 방향을 바꾸지 않고 제자리에 남습니다.
look en: What follows the turning loop when no heading was free: put the fish in the new grid too.
look ko: 여덟 방향이 모두 막혔을 때의 처리를 보세요. 그 물고기도 새 격자에 넣어야 합니다.

[mistake.stuck-fish-turned]
en: Stuck fish end up turned
ko: 갇힌 물고기의 방향이 바뀜
as-if en: a fish with no move kept the last heading that it tried
as-if ko: 갈 곳이 없는 물고기가 마지막으로 확인한 방향을 보는
rule en: A fish with no move stays in its cell, with its heading unchanged.
rule ko: 갈 곳이 없는 물고기는 방향을 바꾸지 않고 제자리에 남습니다.
look en: Storing the loop's last heading, not the original one, when no heading was free.
look ko: 모두 막혔을 때 원래 방향 대신 반복문의 마지막 방향을 저장하는지 보세요.

[mistake.fish-ignore-shark]
en: Fish swim into the shark
ko: 상어 칸으로 이동함
as-if en: fish could enter the shark's cell
as-if ko: 물고기가 상어가 있는 칸에 들어갈 수 있는
rule en: A fish cannot enter the shark's cell or a scented cell, or leave the grid.
rule ko: 물고기는 상어가 있는 칸, 냄새가 있는 칸, 격자 밖으로는 갈 수 없습니다.
look en: A missing test for the shark's cell, or one that uses an old position.
look ko: 상어 칸 검사가 빠졌거나 상어의 예전 위치와 비교하는지 보세요.

[mistake.fish-ignore-scent]
en: Scent blocks nothing
ko: 냄새가 막지 못함
as-if en: fish could enter scented cells
as-if ko: 물고기가 냄새가 있는 칸에 들어갈 수 있는
rule en: A fish cannot enter the shark's cell or a scented cell, or leave the grid.
rule ko: 물고기는 상어가 있는 칸, 냄새가 있는 칸, 격자 밖으로는 갈 수 없습니다.
look en: A missing test for scent, or scent that is cleared in the round that left it.
look ko: 냄새 검사가 빠졌거나, 냄새가 생긴 라운드에 바로 지워지는지 보세요.

[mistake.fish-move-twice]
en: Fish move twice
ko: 물고기가 두 번 이동함
as-if en: a fish that lands in a later cell moved again
as-if ko: 아직 처리하지 않은 칸으로 옮겨 간 물고기가 또 움직이는
rule en: All fish move at once, each by one cell.
rule ko: 모든 물고기는 동시에 한 칸씩만 이동합니다.
look en: Moving fish within the grid that you are scanning. Move them into a new one.
look ko: 순회 중인 격자 안에서 물고기를 옮기는지 보세요. 새 격자로 옮겨야 합니다.

[mistake.route-order]
en: Down before left
ko: 좌보다 하를 우선함
as-if en: ties between routes used up < down < left < right
as-if ko: 경로의 사전순을 상 < 하 < 좌 < 우로 따지는
rule en: Of the routes that eat most, the first in dictionary order wins: up < left < down < right.
rule ko: 가장 많이 먹는 경로 중 상 < 좌 < 하 < 우 기준으로 사전순 첫 번째를 고릅니다.
look en: The order of the shark's direction table.
look ko: 상어의 방향 배열이 상, 좌, 하, 우 순서인지 보세요.

[mistake.route-clockwise]
en: Routes in clockwise order
ko: 경로 순서가 시계 방향
as-if en: ties between routes used up < right < down < left
as-if ko: 경로의 사전순을 상 < 우 < 하 < 좌로 따지는
rule en: Of the routes that eat most, the first in dictionary order wins: up < left < down < right.
rule ko: 가장 많이 먹는 경로 중 상 < 좌 < 하 < 우 기준으로 사전순 첫 번째를 고릅니다.
look en: The order of the shark's direction table, and the sign of its column steps.
look ko: 상어의 방향 배열 순서와 열 변화량의 부호를 보세요.

[mistake.last-route-wins]
en: Last tied route wins
ko: 동점이면 마지막 경로를 고름
as-if en: the last of the tied routes were taken
as-if ko: 동점인 경로 중 마지막 것을 고르는
rule en: Of the routes that eat most, the first in dictionary order wins: up < left < down < right.
rule ko: 가장 많이 먹는 경로 중 상 < 좌 < 하 < 우 기준으로 사전순 첫 번째를 고릅니다.
look en: >= where > belongs, in comparing a route with the best so far.
look ko: 지금까지의 최선과 비교할 때 > 대신 >=를 썼는지 보세요.

[mistake.no-revisit]
en: No cell twice
ko: 재방문 금지
as-if en: a route could not enter a cell twice
as-if ko: 상어가 같은 칸에 두 번 들어갈 수 없는
as-if-2 en: a route could neither enter a cell twice nor return to its start
as-if-2 ko: 상어가 지나온 칸에도 출발 칸에도 다시 들어갈 수 없는
rule en: The shark may enter a cell again, its starting cell too: up, down, up is a route.
rule ko: 상어는 지나온 칸이나 출발 칸에 다시 들어갈 수 있습니다. 상, 하, 상도 경로입니다.
look en: A visited test that skips the step. It should only skip counting the fish.
look ko: 방문한 칸이면 이동 자체를 건너뛰는지 보세요. 물고기만 다시 세지 않으면 됩니다.

[mistake.count-twice]
en: Counts a cell twice
ko: 같은 칸을 두 번 셈
as-if en: a cell entered twice counted twice in choosing the route
as-if ko: 경로를 고를 때 두 번 들어간 칸의 물고기를 두 번 세는
rule en: A route may enter a cell again, but its fish are eaten only once.
rule ko: 같은 칸에 다시 들어갈 수는 있지만, 그 칸의 물고기는 한 번만 먹습니다.
look en: A route's sum with no test for cells that are already on it.
look ko: 경로의 합을 구할 때 이미 지난 칸인지 검사하는지 보세요.

[mistake.unmarked-early]
en: Visited mark cleared early
ko: 방문 표시를 일찍 지움
as-if en: backing out of a second visit to a cell erased the first visit too
as-if ko: 같은 칸의 두 번째 방문을 되돌릴 때 첫 방문 표시까지 지우는
rule en: A route may enter a cell again, but its fish are eaten only once.
rule ko: 같은 칸에 다시 들어갈 수는 있지만, 그 칸의 물고기는 한 번만 먹습니다.
look en: visited = false after every recursive call. Clear only a mark that this step set.
look ko: 재귀 호출 뒤에 무조건 visited를 지우는지 보세요. 이번에 표시한 경우에만 지워야 합니다.

[mistake.count-cells]
en: Counts cells, not fish
ko: 물고기 대신 칸을 셈
as-if en: the best route were the one with most cells that hold fish
as-if ko: 물고기가 있는 칸을 가장 많이 지나는 경로를 고르는
rule en: The shark takes the route that eats most fish, counting every fish in a cell.
rule ko: 상어는 먹는 물고기의 마릿수가 가장 많은 경로를 고릅니다.
look en: Adding 1 for a cell, where its number of fish belongs.
look ko: 칸의 물고기 수 대신 1을 더하는지 보세요.

[mistake.start-not-counted]
en: Starting cell not counted
ko: 출발 칸을 세지 않음
as-if en: fish in the shark's starting cell counted nothing in choosing the route
as-if ko: 경로를 고를 때 출발 칸의 물고기를 세지 않는
rule en: Fish in the starting cell count like any others if the route steps back there.
rule ko: 경로가 출발 칸으로 되돌아오면 그 칸의 물고기도 똑같이 셉니다.
look en: Marking the starting cell as visited before the search.
look ko: 탐색 전에 출발 칸을 방문한 것으로 표시하는지 보세요.

[mistake.eat-at-start]
en: Eats before moving
ko: 움직이기 전에 먹음
as-if en: the shark ate the fish in its own cell before setting out
as-if ko: 상어가 출발하기 전에 제자리의 물고기를 먹는
rule en: Fish in the starting cell are eaten if the shark steps back there, and only then.
rule ko: 출발 칸의 물고기는 상어가 그 칸으로 되돌아올 때에만 먹힙니다.
look en: A route that includes the starting cell as its first entry.
look ko: 경로의 첫 칸에 출발 칸을 넣었는지 보세요.

[mistake.stay-when-no-fish]
en: Stays with nothing to eat
ko: 먹을 게 없으면 멈춤
as-if en: the shark stayed put when no route eats anything
as-if ko: 먹을 물고기가 없으면 상어가 움직이지 않는
rule en: The shark always takes three steps. With nothing to eat, it takes the first route.
rule ko: 상어는 항상 세 칸 이동합니다. 먹을 것이 없으면 사전순 첫 경로로 갑니다.
look en: A best score that starts at 0. Start it at -1, in every round.
look ko: 최댓값을 0으로 초기화했는지 보세요. 라운드마다 -1로 시작해야 합니다.

[mistake.scent-everywhere]
en: Scent on empty cells
ko: 빈칸에도 냄새를 남김
as-if en: every cell that the shark enters became scented
as-if ko: 상어가 지나간 모든 칸에 냄새가 남는
rule en: Scent is left only where fish were eaten.
rule ko: 냄새는 물고기가 먹힌 칸에만 남습니다.
look en: Setting scent along the route with no test that the cell held fish.
look ko: 물고기가 있었는지 확인하지 않고 경로에 냄새를 남기는지 보세요.

[mistake.scent-short]
en: Scent fades early
ko: 냄새가 일찍 사라짐
as-if en: scent lasted one round
as-if ko: 냄새가 한 라운드만 남는
rule en: Scent lasts two rounds: left in round r, it blocks fish in rounds r+1 and r+2.
rule ko: 냄새는 두 라운드 동안 남습니다. r라운드에 생기면 r+1, r+2라운드의 이동을 막습니다.
look en: A counter set to 2 and lowered in the same round. Set it to 3, or lower it first.
look ko: 냄새를 2로 놓고 같은 라운드에 바로 줄이는지 보세요. 3으로 놓거나 먼저 줄이세요.

[mistake.scent-long]
en: Scent fades late
ko: 냄새가 늦게 사라짐
as-if en: scent lasted three rounds
as-if ko: 냄새가 세 라운드 동안 남는
rule en: Scent lasts two rounds: left in round r, it blocks fish in rounds r+1 and r+2.
rule ko: 냄새는 두 라운드 동안 남습니다. r라운드에 생기면 r+1, r+2라운드의 이동을 막습니다.
look en: A counter set to 3 after this round's fading, or an age test that is off by one.
look ko: 냄새를 줄인 뒤에 3으로 놓는지, 지난 라운드 수의 비교가 하나 어긋났는지 보세요.

[mistake.scent-forever]
en: Scent never fades
ko: 냄새가 사라지지 않음
as-if en: scent lasted for ever
as-if ko: 냄새가 끝까지 남는
rule en: Scent lasts two rounds: left in round r, it blocks fish in rounds r+1 and r+2.
rule ko: 냄새는 두 라운드 동안 남습니다. r라운드에 생기면 r+1, r+2라운드의 이동을 막습니다.
look en: A fading step that is never called, or whose test is never true.
look ko: 냄새를 지우는 단계를 호출하지 않거나, 그 조건이 참이 되는 일이 없는지 보세요.

[mistake.scent-not-renewed]
en: Scent not renewed
ko: 냄새를 갱신하지 않음
as-if en: eating in a scented cell did not renew its scent
as-if ko: 냄새가 있는 칸에서 또 먹어도 냄새가 갱신되지 않는
rule en: Eating in a scented cell starts its two rounds anew.
rule ko: 냄새가 있는 칸에서 또 먹으면 그때부터 다시 두 라운드 동안 남습니다.
look en: Setting scent only where there is none, or an old entry in a queue that erases new scent.
look ko: 냄새가 없을 때만 기록하는지, 큐에 남은 예전 기록이 새 냄새를 지우는지 보세요.

[mistake.no-copy-on-shark]
en: No copies under the shark
ko: 상어 칸에는 복제하지 않음
as-if en: no copies appeared in the shark's cell
as-if ko: 상어가 있는 칸에는 복제된 물고기가 나타나지 않는
rule en: Every copy appears, wherever the shark or scent is.
rule ko: 복제된 물고기는 상어나 냄새가 있는 칸에도 모두 나타납니다.
look en: A test for the shark's cell where the copies are added.
look ko: 복제된 물고기를 더할 때 상어 칸을 빼는지 보세요.
