[title]
en: Rolling Die
ko: 주사위 굴리기

[statement.story]
en: A blank die rolls over a map of digits, one command at a time. Wherever it lands, a number
    passes between the cell and the die's bottom face. Report the top face after every roll.
ko: 빈 주사위가 명령에 따라 숫자가 적힌 지도 위를 한 칸씩 굴러갑니다. 멈출 때마다 칸과 바닥면
    사이에서 수가 옮겨 적힙니다. 한 번 구를 때마다 윗면의 수를 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The map has N rows and M columns, counted from 0 at the north-west corner. The die starts in row
    x and column y, with 0 on all six faces.
rule ko: 지도는 N행 M열이고, 행과 열은 북서쪽 구석에서 0부터 셉니다. 주사위는 x행 y열에서 출발하며 여섯
    면이 모두 0입니다.

[phase.edge]
en: Edge
ko: 가장자리
rule en: A command that would take the die off the map is ignored: nothing moves, turns or is copied, and
    nothing is printed. The next command follows.
rule ko: 주사위를 지도 밖으로 내보내는 명령은 무시합니다. 이동, 회전, 복사, 출력을 모두 하지 않고 다음
    명령으로 넘어갑니다.

[phase.roll]
en: Roll
ko: 굴리기
rule en: Commands 1, 2, 3 and 4 are east, west, north and south. The die tips over into the next cell
    that way: its top now faces the way it went, and the face that led lies on the map.
rule ko: 명령 1, 2, 3, 4는 차례로 동, 서, 북, 남입니다. 주사위는 그 방향의 옆 칸으로 넘어갑니다. 윗면은
    굴러간 쪽을 향하고, 그쪽을 향하던 면은 바닥면이 됩니다.

[phase.copy]
en: Copy
ko: 복사
rule en: If the cell holds 0, it takes the bottom face's number, which the face keeps. Otherwise the
    bottom face takes the cell's number, and the cell becomes 0.
rule ko: 칸이 0이면 바닥면의 수를 칸에 복사하고, 바닥면은 그대로 둡니다. 0이 아니면 칸의 수를 바닥면에
    복사하고, 칸은 0이 됩니다.

[phase.print]
en: Print
ko: 출력
rule en: After each roll, the number on the top face is printed.
rule ko: 한 번 구를 때마다 윗면의 수를 출력합니다.

[statement.input]
en: The first line has N, M, x, y and the number of commands K. Each of N lines then has a row of
    the map, from north to south: M digits from west to east, with spaces between them. The last
    line has the K commands.
ko: 첫 줄에 N, M, x, y와 명령의 수 K가 주어집니다. 이어지는 N개의 줄에 지도가 북쪽 행부터
    주어집니다. 각 줄에는 숫자 M개가 서쪽부터 공백으로 구분되어 있습니다. 마지막 줄에 명령 K개가
    주어집니다.

[statement.limits]
en: 1 ≤ N, M ≤ 20; 0 ≤ x < N; 0 ≤ y < M; 1 ≤ K ≤ 1,000\n
    A cell holds 0 to 9, and the die's starting cell holds 0.
ko: 1 ≤ N, M ≤ 20, 0 ≤ x < N, 0 ≤ y < M, 1 ≤ K ≤ 1,000\n
    칸의 수는 0~9이고, 주사위가 출발하는 칸은 0입니다.

[statement.output]
en: Print the top face's number on a line for each command that is not ignored. The output may be
    empty.
ko: 무시되지 않은 명령마다 윗면의 수를 한 줄에 출력합니다. 아무것도 출력하지 않을 수도 있습니다.

[statement.example]
en: The die rolls east to (0, 2) and takes the 7 on its bottom face; the top is 0. The second
    command would leave the map, and prints nothing. The first roll west turns the 7 to the east,
    and prints 0. The second brings it to the top, takes the 5 at (0, 0), and prints 7.\n
    Rolling south to (1, 0) turns the 7 to the south and the 5 to the north, and prints 0. Rolling
    east leaves those two faces where they are, takes the 2, and prints 0.
ko: 주사위는 동쪽 (0, 2)로 굴러 7을 바닥면에 가져오고, 윗면의 0을 출력합니다. 둘째 명령은 지도를
    벗어나므로 아무것도 출력하지 않습니다. 서쪽으로 한 번 구르면 7이 동쪽 면으로 가고 0을
    출력합니다. 한 번 더 구르면 7이 윗면에 올라오므로, (0, 0)의 5를 가져온 뒤 7을 출력합니다.\n
    남쪽 (1, 0)으로 구르면 7은 남쪽 면, 5는 북쪽 면이 되고 0을 출력합니다. 마지막으로 동쪽으로
    구르면 이 두 면은 그대로이고, 2를 가져온 뒤 0을 출력합니다.

[statement.note]
en: Keep six numbers named by where they point: top, bottom, east, west, north and south. A roll
    passes four of them round, so each command takes constant time. Most wrong answers come from
    reading x as the column, from changing something before the edge check, or from overwriting a
    face before it has moved. To test a roll, check that the opposite roll undoes it.
ko: 여섯 면을 위, 아래, 동, 서, 북, 남처럼 향하는 방향으로 구분해 저장하세요. 한 번 구르면 그중 네
    면이 자리를 바꾸므로 명령 하나는 상수 시간입니다. x를 열로 읽거나, 범위를 확인하기 전에 상태를
    바꾸거나, 아직 옮기지 않은 면을 덮어써서 틀리는 경우가 많습니다. 반대 방향으로 굴렸을 때
    원래대로 돌아오는지 확인해 보세요.

[field.rows]
en: the number of rows N
ko: 행의 수 N

[field.columns]
en: the number of columns M
ko: 열의 수 M

[field.start-row]
en: the die's row x
ko: 주사위의 행 x

[field.start-column]
en: the die's column y
ko: 주사위의 열 y

[field.commands]
en: the number of commands K
ko: 명령의 수 K

[field.cell]
en: a cell of the map
ko: 지도의 칸

[field.command]
en: a command
ko: 명령

[input.start-not-blank]
en: expected 0 in the die's starting cell (row x = {0}, column y = {1}), but found {2}
ko: 주사위가 출발하는 칸(행 x = {0}, 열 y = {1})은 0이어야 하는데, {2:이} 나왔습니다
