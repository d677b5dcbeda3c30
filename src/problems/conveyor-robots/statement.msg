[title]
en: Robots on a Conveyor Belt
ko: 컨베이어 벨트 위의 로봇

[statement.story]
en: A conveyor belt carries robots from one end to the other, and the robots walk along it too.
    Every robot that steps on a cell wears it a little. The belt repeats a step of four phases
    (turn, walk, load, count) until K cells are worn out. Find the step in which it stops.
ko: 컨베이어 벨트가 로봇을 한쪽 끝에서 반대쪽 끝으로 나르고, 로봇도 벨트 위에서 스스로 움직입니다. 칸은
    로봇이 올라설 때마다 조금씩 닳습니다. 다 닳은 칸이 K개가 될 때까지 회전, 이동, 올리기, 세기로
    이루어진 단계를 되풀이합니다. 몇 번째 단계에서 멈추는지 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The belt is a loop of 2N cells, each with a durability. Positions 1 to N are on top, and N + 1
    to 2N run back underneath. There are no robots at first. Robots get on at position 1, and get
    off the moment they reach position N, whether carried or walking.
rule ko: 벨트는 2N개의 칸이 이어진 고리이고 칸마다 내구도가 있습니다. 1~N번 위치는 위쪽이고, N+1~2N번 위치는
    아래쪽으로 되돌아옵니다. 처음에는 로봇이 없습니다. 로봇은 1번 위치에서 올라가고, 실려 왔든 스스로
    이동했든 N번 위치에 도착하는 즉시 내립니다.

[phase.turn]
en: Turn
ko: 회전
rule en: Every cell moves to the next position, with its durability and its robot. The cell at 2N goes
    to 1. A robot carried to position N gets off at once.
rule ko: 모든 칸이 내구도와 로봇을 그대로 지닌 채 다음 번호의 위치로 갑니다. 2N번 위치의 칸은 1번으로 갑니다.
    N번 위치에 실려 온 로봇은 바로 내립니다.

[phase.walk]
en: Walk
ko: 이동
rule en: Starting with the one that got on earliest, each robot walks one position on if that cell has no
    robot and a durability of at least 1; otherwise it waits. The cell that it walks to loses 1
    durability. A robot that walks to position N gets off at once.
rule ko: 가장 먼저 올라간 로봇부터 차례로, 다음 칸에 로봇이 없고 그 칸의 내구도가 1 이상이면 한 칸 이동합니다.
    그렇지 않으면 제자리에 있습니다. 로봇이 들어간 칸은 내구도가 1 줄어듭니다. N번 위치로 이동한 로봇은
    바로 내립니다.

[phase.load]
en: Load
ko: 올리기
rule en: If the cell at position 1 has durability left, a new robot is put on it, and it loses 1
    durability.
rule ko: 1번 위치의 내구도가 0이 아니면 새 로봇을 올립니다. 그 칸의 내구도는 1 줄어듭니다.

[phase.count]
en: Count
ko: 세기
rule en: If K or more of all 2N cells have durability 0, the belt stops. Otherwise the next step begins.
rule ko: 2N개의 칸 중 내구도가 0인 칸이 K개 이상이면 멈춥니다. 그렇지 않으면 다음 단계를 시작합니다.

[statement.input]
en: The first line has N and K. The second has the 2N durabilities, from position 1 to position 2N.
ko: 첫 줄에 N과 K가, 둘째 줄에 1번부터 2N번 위치까지의 내구도가 차례로 주어집니다.

[statement.limits]
en: 2 ≤ N ≤ 100, 1 ≤ K ≤ 2N, and each durability is from 1 to 1,000.
ko: 2 ≤ N ≤ 100, 1 ≤ K ≤ 2N이고, 내구도는 1 이상 1,000 이하입니다.

[statement.output]
en: Print the number of the step in which the belt stops. The first step is 1.
ko: 벨트가 멈춘 단계의 번호를 출력합니다. 첫 단계는 1단계입니다.

[statement.example]
en: Here are the durabilities after each step, with R for a robot.\n
    Step 1: 0R 3 3 3 1 1 2 2. The last cell comes to the front, and loading wears it out.\n
    Step 2: 1R 0 2R 3 3 1 1 2. The first robot is carried to 2 and walks to 3.\n
    Step 3: 1R 1R 0 2 3 3 1 1. It is carried to 4 and gets off. A worn-out cell blocks the second.\n
    Step 4: 0R 1R 1R 0 2 3 3 1. The second is still blocked, and blocks the third.\n
    Step 5: 0R 0 0R 0 0 2 3 3. The second is carried off. The third walks to 4 and gets off, and the
    fourth walks to 3. Five cells are now worn out, so the answer is 5.
ko: 단계가 끝날 때마다의 내구도는 다음과 같습니다. R은 로봇입니다.\n
    1단계: 0R 3 3 3 1 1 2 2. 마지막 칸이 맨 앞으로 오고, 로봇을 올려 내구도가 0이 됩니다.\n
    2단계: 1R 0 2R 3 3 1 1 2. 첫째 로봇이 2번으로 실려 간 뒤 3번으로 이동합니다.\n
    3단계: 1R 1R 0 2 3 3 1 1. 첫째 로봇은 4번으로 실려 가 내리고, 둘째는 내구도가 0인 칸에 막힙니다.\n
    4단계: 0R 1R 1R 0 2 3 3 1. 둘째 로봇은 여전히 막혀 있고, 셋째는 둘째에게 막힙니다.\n
    5단계: 0R 0 0R 0 0 2 3 3. 둘째 로봇이 실려 가 내립니다. 셋째는 4번으로 이동해 내리고, 넷째는 3번으로
    이동합니다. 내구도가 0인 칸이 5개이므로 답은 5입니다.

[statement.note]
en: Keep 2N durabilities and N flags for the robots, in arrays or deques. Robots never overtake, so
    going from position N - 1 down to 1 takes them in the order in which they got on. Turning and
    walking cost about N each, and a run can take nearly 200,000 steps: in Python, rotate a deque or
    move an offset, and count a cell at the moment it wears out rather than scanning all 2N. Most
    wrong answers come from clearing position N only once a step: it must be cleared after the turn
    and again after the walk.
ko: 내구도 2N개와 로봇의 유무 N개를 배열이나 덱에 두세요. 로봇은 서로 앞지르지 못하므로 N-1번 위치에서
    1번 쪽으로 훑으면 먼저 올라간 순서가 됩니다. 회전과 이동은 각각 N에 비례하고 단계는 20만 번 가까이
    될 수 있습니다. 파이썬이라면 덱을 회전하거나 시작 인덱스만 옮기고, 매번 2N칸을 세는 대신 내구도가 0이
    되는 순간에 개수를 올리세요. N번 위치를 한 단계에 한 번만 비워서 틀리는 경우가 많습니다. 회전 직후와
    이동 직후에 모두 비워야 합니다.

[field.n]
en: the belt's length N
ko: 벨트의 길이 N

[field.k]
en: the number of worn-out cells K
ko: 내구도가 0인 칸의 수 K

[field.durability]
en: a cell's durability
ko: 칸의 내구도
