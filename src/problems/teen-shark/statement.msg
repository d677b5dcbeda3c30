[title]
en: Teen Shark
ko: 청소년 상어

[statement.story]
en: A young shark enters a small sea of sixteen numbered fish. The fish and the shark move in turn,
    and the shark may choose its prey. Find the largest sum of numbers that it can eat.
ko: 번호가 붙은 물고기 열여섯 마리가 사는 작은 바다에 청소년 상어가 들어옵니다. 물고기와 상어는
    번갈아 움직이고, 상어는 먹이를 고를 수 있습니다. 상어가 먹는 물고기 번호의 합은 최대 얼마인지
    구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The sea is a 4×4 grid, from (1, 1) at the top left to (4, 4), row first. Each cell has one fish,
    with its own number from 1 to 16 and a heading. Headings 1 to 8 are ↑ ↖ ← ↙ ↓ ↘ → ↗.
rule ko: 바다는 4×4 격자이고, 칸은 왼쪽 위 (1, 1)부터 (4, 4)까지 (행, 열)로 나타냅니다. 칸마다 물고기가
    한 마리씩 있으며, 각자 1~16의 서로 다른 번호와 방향을 가집니다. 방향 1~8은 차례로 ↑ ↖ ← ↙ ↓ ↘ →
    ↗입니다.

[phase.enter]
en: Enter
ko: 입장
rule en: The shark eats the fish at (1, 1), and takes its cell and its heading. Then the fish swim and
    the shark hunts, over and over.
rule ko: 상어가 (1, 1)의 물고기를 먹고 그 칸과 방향을 이어받습니다. 그 뒤로 물고기 이동과 사냥을 번갈아
    되풀이합니다.

[phase.swim]
en: Swim
ko: 물고기 이동
rule en: Each living fish, from the lowest number up, moves one cell along its heading. It cannot leave
    the grid or enter the shark's cell: it turns 45° counter-clockwise until it can move, and keeps
    that heading. If the cell holds another fish the two change places, each with its own heading. A
    fish that was moved in this way still takes its own turn.
rule ko: 살아 있는 물고기가 번호가 작은 것부터 자기 방향으로 한 칸씩 움직입니다. 격자 밖이나 상어가 있는
    칸으로는 갈 수 없어서, 갈 수 있을 때까지 반시계 방향으로 45도씩 돌고 그 방향을 유지합니다.
    가려는 칸에 다른 물고기가 있으면 각자 방향은 그대로 둔 채 자리를 맞바꿉니다. 이렇게 밀려난
    물고기도 자기 차례에는 움직입니다.

[phase.hunt]
en: Hunt
ko: 사냥
rule en: The shark goes any distance along its heading, to a cell with a fish. It passes over empty cells
    and other fish, and leaves them alone. It eats the fish where it stops and takes its heading.
    The cell that it left is empty.
rule ko: 상어는 자기 방향으로 몇 칸이든 가서 물고기가 있는 칸에 멈춥니다. 도중의 빈칸과 물고기는 그냥
    지나칩니다. 멈춘 칸의 물고기를 먹고 그 방향을 이어받으며, 떠난 칸은 빈칸이 됩니다.

[phase.end]
en: End
ko: 끝
rule en: If no fish lies ahead when the shark is to hunt, the game ends. The score is the sum of the
    numbers of all the fish that it ate, the first included.
rule ko: 사냥할 차례에 상어의 방향에 물고기가 하나도 없으면 끝납니다. 점수는 첫 물고기를 포함해 상어가
    먹은 물고기의 번호를 모두 더한 값입니다.

[statement.input]
en: Four lines give the rows from the top. Each has eight integers: the number and the heading of
    each of its four fish, from the left.
ko: 네 줄에 걸쳐 맨 위 행부터 주어집니다. 각 줄에는 왼쪽 칸부터 물고기 네 마리의 번호와 방향이
    차례로, 모두 여덟 개의 정수로 주어집니다.

[statement.limits]
en: 1 ≤ number ≤ 16, and no number comes twice; 1 ≤ heading ≤ 8
ko: 1 ≤ 번호 ≤ 16, 같은 번호는 두 번 나오지 않음; 1 ≤ 방향 ≤ 8

[statement.output]
en: Print the largest score that the shark can get.
ko: 상어가 얻을 수 있는 점수의 최댓값을 출력합니다.

[statement.example]
en: The shark eats fish 3 and heads ↘. After the first swim, fish 5, 11 and 12 lie ahead of it. It
    passes up the larger 12, which heads out of the sea, and eats 11 at (3, 3), heading ↗. After the
    second swim fish 7 is the only one ahead, at (2, 4). It too heads ↗, off the edge, so the game
    ends with 3 + 11 + 7 = 21. Neither other choice scores more.
ko: 상어는 3번 물고기를 먹고 ↘ 방향이 됩니다. 물고기가 한 번 이동하면 상어 앞에 5, 11, 12번이
    놓입니다. 더 큰 12번은 바다 밖을 향하고 있으므로, (3, 3)의 11번을 먹고 ↗ 방향이 됩니다. 두 번째
    이동 뒤에는 앞에 (2, 4)의 7번뿐입니다. 7번도 ↗ 방향이라 바다 밖을 향하므로 3 + 11 + 7 = 21로
    끝납니다. 다른 두 선택으로는 이보다 많이 얻을 수 없습니다.

[statement.note]
en: Search depth first. Keep both a grid of numbers and, by number, each fish's cell and heading, so
    that a swim is 16 short steps with no scan. Give each choice its own copy of both: they are
    tiny. A hunt has at most three choices and most lines end early, so a search usually has under a
    hundred rounds. Most wrong answers come from state that one branch leaves for the next (in
    Python, a shallow copy), from a new heading that is not stored, or from stopping the shark at an
    empty cell.
ko: 깊이 우선 탐색으로 풉니다. 번호를 적은 격자와 번호별 위치·방향 배열을 함께 두면 격자를 훑지 않고
    16번 만에 물고기 이동이 끝납니다. 둘 다 작으니 선택마다 통째로 복사하세요. 먹이는 많아야 셋이고
    대부분 일찍 끝나서, 보통은 물고기 이동을 백 번도 하지 않습니다. 한 갈래에서 바꾼 상태가 다음
    갈래에 남거나(파이썬의 얕은 복사), 바뀐 방향을 저장하지 않거나, 상어를 빈칸에서 멈추게 해서
    틀리는 경우가 많습니다.

[field.number]
en: a fish's number
ko: 물고기 번호

[field.heading]
en: a fish's heading
ko: 물고기 방향
