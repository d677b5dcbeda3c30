[mistake.first-found]
en: Eats the first fish that the search meets
ko: BFS에서 처음 만난 물고기를 먹음
as-if en: the shark ate the first fish that a search meets, trying up, left, right, down
as-if ko: 위, 왼쪽, 오른쪽, 아래 순서의 BFS에서 처음 만난 물고기를 먹는
rule en: Of all the prey at the shortest distance, the topmost and then the leftmost is eaten. No order
    of directions gives that.
rule ko: 최단 거리의 먹이를 모두 놓고 가장 위, 그다음 가장 왼쪽을 고릅니다. 방향 순서만으로는 이렇게 되지
    않습니다.
look en: A return from the search at the first edible fish. Finish that distance, then compare.
look ko: 먹이를 처음 만나자마자 BFS를 끝내는지 보세요. 같은 거리를 다 본 뒤에 비교해야 합니다.

[mistake.left-before-top]
en: Left counts before top
ko: 위쪽보다 왼쪽을 먼저 봄
as-if en: ties went to the leftmost fish, and only then the topmost
as-if ko: 거리가 같을 때 가장 왼쪽을 먼저, 그다음 가장 위를 고르는
rule en: The smaller row wins first, and then the smaller column.
rule ko: 행이 작은 쪽이 먼저이고, 그다음이 열입니다.
look en: The sort key. It must be (distance, row, column); x and y are easily swapped.
look ko: 정렬 기준이 (거리, 행, 열)인지 보세요. x와 y가 바뀌기 쉽습니다.

[mistake.tie-reversed]
en: A tie goes the wrong way
ko: 동률 기준이 반대임
as-if en: ties in a row went to the rightmost fish
as-if ko: 같은 행에서 거리가 같으면 가장 오른쪽을 고르는
as-if-2 en: ties went to the bottom row
as-if-2 ko: 거리가 같으면 가장 아래 행을 고르는
rule en: The smaller row wins first, and then the smaller column.
rule ko: 행이 작은 쪽이 먼저이고, 그다음 열이 작은 쪽입니다.
look en: The direction of each comparison, and whether your priority queue gives the largest first.
look ko: 부등호 방향과, 우선순위 큐가 큰 값부터 꺼내는 것은 아닌지 보세요.

[mistake.manhattan]
en: Nearest as the crow flies
ko: 맨해튼 거리로 먹이를 고름
as-if en: the nearest prey were found by rows plus columns, not by the path
as-if ko: 실제 경로가 아니라 행과 열의 차이의 합으로 가까운 먹이를 고르는
as-if-2 en: both the choice and the time went by rows plus columns, not by the path
as-if-2 ko: 먹이 선택과 시간을 모두 행과 열의 차이의 합으로 계산하는
rule en: Distance is the length of the shortest path round the larger fish.
rule ko: 거리는 큰 물고기를 피해 가는 최단 경로의 길이입니다.
look en: An abs(r1 - r2) + abs(c1 - c2). Use the search's distance.
look ko: abs(r1 - r2) + abs(c1 - c2)를 썼는지 보세요. BFS 거리를 써야 합니다.

[mistake.smallest-first]
en: Eats the smallest fish first
ko: 작은 물고기부터 먹음
as-if en: the shark went for the smallest fish before the nearest
as-if ko: 가까운 물고기보다 작은 물고기를 먼저 먹는
rule en: Among edible fish, size does not matter: only distance, row and column do.
rule ko: 먹을 수만 있다면 크기는 상관없습니다. 거리, 행, 열만 봅니다.
look en: A fish's size in the sort key, or one list of fish for each size.
look ko: 정렬 기준에 물고기 크기가 들어갔는지, 크기별로 목록을 나눴는지 보세요.

[mistake.eats-equal]
en: Eats fish of its own size
ko: 크기가 같은 물고기를 먹음
as-if en: the shark ate fish of its own size
as-if ko: 상어가 크기가 같은 물고기도 먹는
rule en: It can pass a fish of its own size, but eats only smaller ones.
rule ko: 크기가 같은 물고기는 지나갈 수만 있고, 더 작은 물고기만 먹습니다.
look en: A <= in the test for eating, where < is meant.
look ko: 먹는 조건에 < 대신 <=를 썼는지 보세요.

[mistake.equal-blocks]
en: Fish of its own size block the way
ko: 크기가 같은 물고기에 막힘
as-if en: fish of the shark's own size blocked the way
as-if ko: 크기가 같은 물고기를 지나가지 못하는
rule en: Only a larger fish blocks the way.
rule ko: 상어보다 큰 물고기만 길을 막습니다.
look en: A < in the test for entering a cell, where <= is meant.
look ko: 칸에 들어가는 조건에 <= 대신 <를 썼는지 보세요.

[mistake.through-bigger]
en: Swims through larger fish
ko: 큰 물고기를 통과함
as-if en: the shark could swim through larger fish
as-if ko: 상어가 더 큰 물고기도 지나갈 수 있는
rule en: A cell with a larger fish cannot be entered.
rule ko: 상어보다 큰 물고기가 있는 칸에는 들어갈 수 없습니다.
look en: A search that queues every neighbour, or distances worked out with no search.
look ko: BFS가 모든 이웃을 큐에 넣는지, 거리를 탐색 없이 계산하는지 보세요.

[mistake.nine-left-behind]
en: The 9 stays on the board
ko: 처음 칸의 9를 지우지 않음
as-if en: the starting cell held a fish of size 9
as-if ko: 처음 칸에 크기 9인 물고기가 남아 있는
rule en: The cell where the shark began is empty.
rule ko: 상어가 처음 있던 칸은 빈칸입니다.
look en: Where you find the 9 in the input. Set that cell to 0.
look ko: 입력에서 9를 찾는 곳을 보세요. 그 칸을 0으로 바꿔야 합니다.

[mistake.eats-itself]
en: The shark eats itself
ko: 상어가 자기 자신을 먹음
as-if en: the shark's own cell were a fish of size 9, which it eats for ever from size 10
as-if ko: 상어가 있는 칸을 크기 9인 물고기로 보아, 크기가 10이 되면 끝없이 먹는
rule en: The 9 only marks the start. The shark's size can pass 9.
rule ko: 9는 시작 위치 표시일 뿐입니다. 상어의 크기는 9를 넘을 수 있습니다.
look en: A 9 that is written to the shark's new cell. Keep its place in variables instead.
look ko: 상어가 옮겨 간 칸에 9를 적는지 보세요. 위치는 변수로만 기억하세요.

[mistake.count-not-reset]
en: The count is not reset
ko: 먹은 수를 초기화하지 않음
as-if en: the number eaten were not reset on growing
as-if ko: 자란 뒤에도 먹은 수를 0으로 되돌리지 않는
rule en: After growing, the shark needs as many new fish as its new size.
rule ko: 자란 뒤에는 새 크기만큼의 물고기를 새로 먹어야 합니다.
look en: A missing eaten = 0 beside size += 1.
look ko: 크기를 늘리는 곳에서 먹은 수를 0으로 만드는지 보세요.

[mistake.grow-late]
en: Grows one fish late
ko: 한 마리 늦게 자람
as-if en: growing took one fish more than the shark's size
as-if ko: 자기 크기보다 한 마리 더 먹어야 자라는
rule en: It grows as soon as the number eaten equals its size.
rule ko: 먹은 수가 자기 크기와 같아지는 즉시 자랍니다.
look en: A > where == is meant, or a test made before the meal is counted.
look ko: == 대신 >를 썼는지, 먹은 수를 올리기 전에 검사하는지 보세요.

[mistake.grow-every-two]
en: Grows every two fish
ko: 두 마리마다 자람
as-if en: the shark grew after every two fish
as-if ko: 상어가 두 마리를 먹을 때마다 자라는
rule en: Growing takes as many fish as its present size: 2, then 3, then 4.
rule ko: 자라려면 지금 크기만큼 먹어야 합니다. 2마리, 그다음 3마리, 4마리입니다.
look en: A count that is compared with 2, or with the first size.
look ko: 먹은 수를 현재 크기가 아니라 2와 비교하는지 보세요.
