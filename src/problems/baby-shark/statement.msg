[title]
en: Baby Shark
ko: 아기 상어

[statement.story]
en: An N×N sea holds fish, at most one a cell, and one small shark. The shark keeps swimming to the
    nearest fish that it can eat, and grows as it goes. Find how long it feeds.
ko: N×N 바다에 물고기들과 작은 상어 한 마리가 있습니다. 한 칸에 물고기는 많아야 한 마리입니다.
    상어는 먹을 수 있는 가장 가까운 물고기를 찾아가 먹기를 되풀이하며 자랍니다. 먹이를 찾아다니는
    시간을 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The shark starts with size 2. It moves one cell a second: up, down, left or right.
rule ko: 상어의 처음 크기는 2입니다. 1초에 한 칸씩 상하좌우로 움직입니다.

[phase.choose]
en: Choose
ko: 먹이 선택
rule en: The shark cannot enter a cell with a larger fish. It can pass a fish of its own size, and eat
    only smaller ones. It chooses the edible fish with the shortest path; of those the topmost, and
    of those the leftmost.
rule ko: 상어는 자기보다 큰 물고기가 있는 칸에 들어갈 수 없습니다. 크기가 같은 물고기는 지나갈 수만 있고,
    더 작은 물고기만 먹습니다. 먹을 수 있는 물고기 중 경로가 가장 짧은 것을 고르고, 여럿이면 가장
    위, 그래도 여럿이면 가장 왼쪽을 고릅니다.

[phase.swim]
en: Swim
ko: 이동과 식사
rule en: The shark swims there by a shortest path and eats at once. That cell is then empty, as is the
    cell where the shark began.
rule ko: 상어는 최단 경로로 헤엄쳐 가서 곧바로 물고기를 먹습니다. 먹은 칸과 상어가 처음 있던 칸은 빈칸이
    됩니다.

[phase.grow]
en: Grow
ko: 성장
rule en: When the fish eaten since it last grew are as many as its size, the shark grows by 1. There is
    no largest size.
rule ko: 마지막으로 자란 뒤에 먹은 물고기 수가 자기 크기와 같아지면 크기가 1 커집니다. 크기에 상한은
    없습니다.

[phase.end]
en: End
ko: 끝
rule en: The shark stops when it can reach no edible fish, even if some are left.
rule ko: 먹을 수 있는 물고기에 닿을 수 없으면, 그런 물고기가 남아 있더라도 멈춥니다.

[statement.input]
en: The first line has N. Each of N lines then has a row of the sea: 0 for an empty cell, 1 to 6 for
    a fish of that size, and 9 for the shark.
ko: 첫 줄에 N이 주어집니다. 이어지는 N개의 줄에 바다의 각 행이 주어집니다. 0은 빈칸, 1~6은 그 크기의
    물고기, 9는 상어입니다.

[statement.limits]
en: 2 ≤ N ≤ 20\n
    There is exactly one shark.
ko: 2 ≤ N ≤ 20\n
    상어는 정확히 한 마리입니다.

[statement.output]
en: Print the seconds that the shark swims: 0 if it eats nothing.
ko: 상어가 헤엄친 시간(초)을 출력합니다. 아무것도 먹지 못하면 0입니다.

[statement.example]
en: Counting from 1, the shark starts at (3, 2). Both fish of size 1 are 3 seconds away: it can pass
    the 2, but not the 3s. They are in the same row, so it eats the left one. The other is then 6
    seconds away, round the 3s. After two fish it grows to 3, and eats the 2 just below in 1 second.
    Only fish of its own size are left, so the answer is 3 + 6 + 1 = 10.
ko: 행과 열을 1부터 세면 상어는 (3, 2)에서 출발합니다. 크기 2는 지나갈 수 있고 3은 지나갈 수
    없으므로, 크기 1인 두 물고기는 모두 3초 거리입니다. 같은 행이니 왼쪽 것을 먹습니다. 남은 하나는
    3을 돌아가야 해서 6초가 걸립니다. 두 마리를 먹어 크기가 3이 되면 바로 아래의 2를 1초 만에
    먹습니다. 이제 크기가 같은 물고기만 남으므로 답은 3 + 6 + 1 = 10입니다.

[statement.note]
en: Run one breadth-first search a meal, into a grid of distances, and then scan that grid from the
    top left. There are under 400 meals of about 2,000 steps each. The order in which a search meets
    cells is not "topmost, then leftmost", whatever order the four directions have. Clear the 9 when
    you read it, since the shark can grow past 9. Mark "unreachable" with -1: a path can be over 200
    long.
ko: 한 번 먹을 때마다 BFS로 거리 배열을 채운 뒤, 왼쪽 위부터 훑어 먹이를 고르세요. 식사는 400번
    미만이고 한 번에 2,000번쯤 연산합니다. 네 방향을 어떤 순서로 두어도 BFS가 칸을 만나는 순서는
    "가장 위, 가장 왼쪽"과 다릅니다. 상어는 9보다 커질 수 있으니 입력의 9는 읽자마자 0으로 바꾸세요.
    경로 길이가 200을 넘을 수 있으니 갈 수 없는 칸은 -1로 표시하세요.

[field.side]
en: the side N
ko: 바다의 크기 N

[field.cell]
en: a cell of the sea
ko: 바다의 칸

[input.second-shark]
en: expected one shark, but found a second 9; the first is in row {0}, column {1}
ko: 상어는 한 마리여야 하는데, 9가 또 나왔습니다. 첫 번째는 {0}행 {1}열에 있습니다

[input.no-shark]
en: expected one cell to be 9, the shark, but found none by the last cell
ko: 상어를 뜻하는 9가 한 칸 있어야 하는데, 마지막 칸까지 나오지 않았습니다
