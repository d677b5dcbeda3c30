[title]
en: Wizard Shark and Duplication
ko: 마법사 상어와 복제

[statement.story]
en: A shark practises a spell that duplicates fish, in a sea of 4×4 cells. Each round has the five
    phases from Copy to Appear, in that order. Find the number of fish after S rounds.
ko: 상어가 4×4 격자에서 물고기를 복제하는 마법을 연습합니다. 한 라운드는 복제부터 등장까지 다섯
    단계를 차례로 거칩니다. S라운드가 끝난 뒤의 물고기 수를 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: Cell (r,c) is in row r from the top and column c from the left, both from 1. Each fish has a
    heading: 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙. A cell may hold any number of fish, and fish may share the
    shark's cell. No cell is scented at first.
rule ko: (r,c)는 위에서 r번째 행, 왼쪽에서 c번째 열의 칸이며 1부터 셉니다. 물고기마다 방향이 있고, 1~8이
    차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다. 한 칸에 물고기가 여러 마리 있을 수 있고, 상어와 같은 칸에 있을
    수도 있습니다. 처음에는 냄새가 없습니다.

[phase.copy]
en: Copy
ko: 복제
rule en: The cell and heading of every fish are remembered. These copies take no part until the end of
    the round.
rule ko: 모든 물고기의 칸과 방향을 기억해 둡니다. 이렇게 복제한 물고기는 라운드가 끝날 때에야 나타납니다.

[phase.swim]
en: Swim
ko: 이동
rule en: All fish move one cell at once. A fish cannot enter the shark's cell or a scented cell, or leave
    the grid. While it faces such a cell it turns 45° counter-clockwise; then it moves, and keeps
    the new heading. If all eight headings are blocked it stays, with its heading unchanged.
rule ko: 모든 물고기가 동시에 한 칸 이동합니다. 상어가 있는 칸, 냄새가 있는 칸, 격자 밖으로는 갈 수
    없습니다. 앞이 막혀 있으면 갈 수 있을 때까지 반시계 방향으로 45°씩 돈 뒤 이동하고, 바뀐 방향을
    유지합니다. 여덟 방향이 모두 막혀 있으면 원래 방향 그대로 제자리에 남습니다.

[phase.hunt]
en: Hunt
ko: 사냥
rule en: The shark takes exactly three steps up, left, down or right, inside the grid, and may enter a
    cell again. It eats all the fish in each cell that it enters, and a cell where it ate becomes
    scented. Fish in its starting cell are eaten only if it steps back there. It takes the route
    that eats most. Ties go to the first route in dictionary order with up < left < down < right,
    even when no route eats anything.
rule ko: 상어가 격자 안에서 상하좌우로 정확히 세 칸 이동합니다. 지나온 칸에 다시 들어가도 됩니다. 들어간
    칸의 물고기를 모두 먹고, 물고기를 먹은 칸에는 냄새가 남습니다. 출발 칸의 물고기는 그 칸으로
    되돌아올 때에만 먹습니다. 가장 많이 먹는 경로를 고르며, 여럿이면 상 < 좌 < 하 < 우 기준으로
    사전순 첫 번째를 고릅니다. 한 마리도 먹지 못할 때도 마찬가지입니다.

[phase.fade]
en: Fade
ko: 냄새 소멸
rule en: Scent left two rounds ago disappears. So scent left in round r blocks fish in rounds r+1 and
    r+2. Eating in a scented cell starts that time anew.
rule ko: 두 라운드 전에 생긴 냄새가 사라집니다. 즉 r라운드에 생긴 냄새는 r+1, r+2라운드의 이동을
    막습니다. 냄새가 있는 칸에서 또 먹으면 그때부터 다시 셉니다.

[phase.appear]
en: Appear
ko: 등장
rule en: The copies join the other fish, with the remembered cells and headings, wherever the shark or
    scent is.
rule ko: 복제한 물고기가 기억해 둔 칸과 방향 그대로 나타납니다. 상어나 냄새가 있는 칸에도 나타납니다.

[statement.input]
en: The first line has the number of fish M and the number of rounds S. Each of M lines then has a
    fish's row, column and heading. The last line has the shark's row and column.
ko: 첫 줄에 물고기의 수 M과 라운드 수 S가 주어집니다. 이어지는 M개의 줄에 물고기의 행, 열, 방향이
    주어지고, 마지막 줄에 상어의 행과 열이 주어집니다.

[statement.limits]
en: 1 ≤ M ≤ 10, 1 ≤ S ≤ 100\n
    Rows and columns are 1 to 4, and headings 1 to 8.\n
    There are never more than 1,000,000 fish.
ko: 1 ≤ M ≤ 10, 1 ≤ S ≤ 100\n
    행과 열은 1~4, 방향은 1~8입니다.\n
    물고기가 1,000,000마리를 넘는 일은 없습니다.

[statement.output]
en: Print the number of fish after S rounds.
ko: S라운드가 끝난 뒤의 물고기 수를 출력합니다.

[statement.example]
en: Round 1. The fish at (1,1) faces the edge, turns from ← past ↙ to ↓, and swims to (2,1). The
    fish at (3,4) swims up to (2,4). The shark at (3,2) can reach either, but not both. The first
    route that eats one is ↑←↑: it leaves scent at (2,1) and ends at (1,1). The 2 copies appear,
    which makes 3 fish.\n
    Round 2. The copy at (1,1) now finds scent below it too, so it turns on to ↘ and swims to (2,2).
    The other two swim up to (1,4) and (2,4). No route eats two, and the first that eats one is ↓→↑,
    through (2,2). The 2 fish that are left and the 3 copies make 5.
ko: 1라운드: (1,1)의 물고기는 벽에 막혀 ←에서 ↙를 지나 ↓까지 돌고 (2,1)로 갑니다. (3,4)의 물고기는
    (2,4)로 올라갑니다. (3,2)의 상어는 둘 중 하나만 먹을 수 있고, 그중 사전순 첫 경로는 ↑←↑입니다.
    (2,1)에 냄새가 남고 상어는 (1,1)에 멈춥니다. 복제한 2마리가 나타나 3마리가 됩니다.\n
    2라운드: (1,1)에 복제된 물고기는 이번에는 아래쪽도 냄새에 막혀 ↘까지 돌고 (2,2)로 갑니다. 나머지
    둘은 (1,4)와 (2,4)로 올라갑니다. 두 마리를 먹는 경로는 없고, 한 마리를 먹는 첫 경로는 (2,2)를
    지나는 ↓→↑입니다. 남은 2마리에 복제한 3마리를 더해 5마리입니다.

[statement.note]
en: There can be a million fish, but only 16 × 8 = 128 pairs of a cell and a heading, and fish of
    one pair act alike. So keep a count for each pair, not a list of fish. A round then costs 128 ×
    8 tests for the swim and at most 64 routes for the hunt, however many fish there are. Swim into
    a second grid, and the first is the copy. People slip by forbidding a route to enter a cell
    again or counting that cell twice, by starting the best score at 0 so that the shark stays put,
    and by letting scent fade a round early.
ko: 물고기는 백만 마리까지 늘지만 (칸, 방향) 쌍은 16 × 8 = 128가지뿐이고, 쌍이 같은 물고기는 똑같이
    움직입니다. 그러니 물고기 목록 대신 쌍마다 마릿수를 저장하세요. 그러면 물고기가 아무리 많아도 한
    라운드에 이동 검사 128 × 8번과 경로 64개면 충분합니다. 새 격자로 이동시키면 원래 격자가 그대로
    복제본이 됩니다. 경로의 재방문을 막거나 그 칸을 두 번 세는 것, 최댓값을 0으로 시작해 상어가
    멈추는 것, 냄새를 한 라운드 일찍 지우는 것이 흔한 실수입니다.

[field.fish-count]
en: the number of fish M
ko: 물고기의 수 M

[field.rounds]
en: the number of rounds S
ko: 라운드 수 S

[field.fish-row]
en: a fish's row
ko: 물고기의 행

[field.fish-column]
en: a fish's column
ko: 물고기의 열

[field.heading]
en: a fish's heading
ko: 물고기의 방향

[field.shark-row]
en: the shark's row
ko: 상어의 행

[field.shark-column]
en: the shark's column
ko: 상어의 열

[input.too-many-fish]
en: expected the number of rounds S to be at most {0} for these fish, but found {1}: round {2} would
    end with {3} fish, and there are never more than 1,000,000
ko: 이 배치에서는 라운드 수 S가 {0} 이하여야 하는데, {1:이} 나왔습니다. {2}라운드가 끝나면 물고기가
    {3}마리가 되어, 1,000,000마리 이하라는 조건을 어깁니다
