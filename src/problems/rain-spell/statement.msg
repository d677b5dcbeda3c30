[title]
en: Wizard Shark and the Rain Spell
ko: 마법사 상어와 비바라기

[statement.story]
en: Each cell of an N×N grid has a basket that can hold any amount of water. A spell moves the
    clouds M times. In each move they drift and rain, the water is copied, and new clouds form. Find
    how much water is left.
ko: N×N 격자의 칸마다 물을 얼마든지 담을 수 있는 바구니가 있습니다. 마법으로 구름을 M번 움직입니다.
    한 번 움직일 때마다 구름이 이동해 비를 뿌리고, 물이 복사되고, 새 구름이 생깁니다. 마지막에 남은
    물의 양을 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: Rows and columns count from 1 at the top left. Clouds start on the four cells of the bottom-left
    corner: rows N - 1 and N, columns 1 and 2.
rule ko: 행과 열은 왼쪽 위에서 1부터 셉니다. 처음에 구름은 왼쪽 아래 구석의 네 칸, 곧 N - 1행과 N행의
    1열과 2열에 있습니다.

[phase.drift]
en: Drift
ko: 구름 이동
rule en: All clouds go s cells in direction d. Directions 1 to 8 are ← ↖ ↑ ↗ → ↘ ↓ ↙. A cloud that leaves
    by one edge comes back by the opposite one.
rule ko: 모든 구름이 d 방향으로 s칸 이동합니다. 방향 1~8은 차례로 ← ↖ ↑ ↗ → ↘ ↓ ↙입니다. 격자의 한쪽
    끝으로 나간 구름은 반대쪽 끝으로 들어옵니다.

[phase.rain]
en: Rain
ko: 비
rule en: Each basket under a cloud gains 1, and all the clouds vanish.
rule ko: 구름 아래의 바구니마다 물이 1 늘고, 구름은 모두 사라집니다.

[phase.copy]
en: Copy
ko: 물복사
rule en: After all the rain, each basket that was rained on gains 1 for each diagonal neighbour that has
    water. Here nothing lies beyond an edge.
rule ko: 비가 모두 내린 뒤, 비를 맞은 바구니는 대각선으로 이웃한 칸 중 물이 있는 칸의 수만큼 물이
    늘어납니다. 이때는 격자 끝이 반대쪽과 이어지지 않습니다.

[phase.form]
en: Form
ko: 구름 생성
rule en: Each basket with at least 2 water loses 2 and gets a cloud, unless it was rained on in this
    move. This also happens in a move that had no clouds, and in the last move.
rule ko: 물이 2 이상인 바구니마다 물이 2 줄고 구름이 생깁니다. 이번 이동에서 비를 맞은 칸은 제외합니다.
    구름이 없었던 이동과 마지막 이동에서도 똑같이 합니다.

[statement.input]
en: The first line has N and M. Each of N lines then has the amounts of water in a row. Each of the
    last M lines has a move: d and s.
ko: 첫 줄에 N과 M이 주어집니다. 이어지는 N개의 줄에 각 행의 물의 양이 주어집니다. 마지막 M개의 줄에
    이동 정보 d와 s가 주어집니다.

[statement.limits]
en: 2 ≤ N ≤ 50; 1 ≤ M ≤ 100; 1 ≤ d ≤ 8; 1 ≤ s ≤ 50, which may exceed N\n
    A basket starts with 0 to 100.
ko: 2 ≤ N ≤ 50, 1 ≤ M ≤ 100, 1 ≤ d ≤ 8, 1 ≤ s ≤ 50(N보다 클 수 있음)\n
    처음 물의 양은 0~100입니다.

[statement.output]
en: Print the total water in all baskets after the last move.
ko: 마지막 이동이 끝난 뒤 모든 바구니에 든 물의 합을 출력합니다.

[statement.example]
en: The clouds go one cell ↗, to rows 1 and 2 of columns 2 and 3. After the rain the rows are 0 3 1,
    0 1 2 and 3 0 0. In the copy, (1, 2), (1, 3) and (2, 3) each have one wet diagonal neighbour and
    (2, 2) has two, which gives 0 4 2, 0 3 3 and 3 0 0. Only (3, 1) has 2 or more and was not rained
    on, so it drops to 1. The total is 13.
ko: 구름은 ↗ 방향으로 한 칸 이동해 1, 2행의 2, 3열에 놓입니다. 비가 내리면 세 행은 0 3 1, 0 1 2, 3 0
    0이 됩니다. 물이 있는 대각선 이웃이 (1, 2), (1, 3), (2, 3)에는 하나씩, (2, 2)에는 둘 있으므로
    물복사 뒤에는 0 4 2, 0 3 3, 3 0 0입니다. 물이 2 이상이면서 비를 맞지 않은 칸은 (3, 1)뿐이어서 이
    칸만 1로 줄어듭니다. 합은 13입니다.

[statement.note]
en: Mark the rained-on cells in a grid of flags, cleared at each move. Then every phase is one pass
    of N² steps, about a million in all. Searching a list for "was this cell rained on?" costs N⁴ a
    move, and is the usual reason for a time-out in Python. Move a cloud with one remainder, not s
    steps, and mind that % of a negative number is negative in C and Java. Wrong answers mostly come
    from letting the copy wrap, or from copying before all the rain has fallen.
ko: 비를 맞은 칸은 이동마다 초기화하는 2차원 배열에 표시하세요. 그러면 각 단계가 N²번이라 모두 합쳐
    백만 번쯤입니다. 비를 맞았는지를 리스트에서 in으로 찾으면 이동마다 N⁴번이 들고, 파이썬 시간
    초과는 대개 이 때문입니다. 구름은 s번 옮기지 말고 나머지 연산 한 번으로 옮기되, C와 자바에서는
    음수의 나머지가 음수라는 점에 주의하세요. 물복사에서도 격자 끝을 이어 버리거나, 비가 다 내리기
    전에 복사해서 틀리는 경우가 많습니다.

[field.side]
en: the side N
ko: 격자의 크기 N

[field.moves]
en: the number of moves M
ko: 이동 횟수 M

[field.water]
en: an amount of water
ko: 물의 양

[field.direction]
en: a direction d
ko: 방향 d

[field.distance]
en: a distance s
ko: 거리 s
