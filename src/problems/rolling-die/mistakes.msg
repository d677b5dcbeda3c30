[mistake.swap-xy]
en: x and y swapped
ko: x와 y가 뒤바뀜
as-if en: the die started in row y and column x
as-if ko: 주사위가 y행 x열에서 출발하는
rule en: x is the row and y is the column, both counted from 0.
rule ko: x가 행, y가 열이며 둘 다 0부터 셉니다.
look en: The order in which x and y are read, and map[y][x].
look ko: x와 y를 읽는 순서와, map[y][x]로 쓰지 않았는지 보세요.

[mistake.start-from-one]
en: Start counted from 1
ko: 시작 위치를 1부터 셈
as-if en: the die started in row x - 1 and column y - 1
as-if ko: 주사위가 x - 1행 y - 1열에서 출발하는
rule en: x is the row and y is the column, both counted from 0.
rule ko: x가 행, y가 열이며 둘 다 0부터 셉니다.
look en: A 1 taken from x and y, or a map stored from index 1 with x and y left as they are.
look ko: x와 y에서 1을 빼거나, 지도만 1번 인덱스부터 저장했는지 보세요.

[mistake.faces-numbered]
en: Faces start as 1 to 6
ko: 면을 1~6으로 시작함
as-if en: the die started with 1 to 6 on its faces
as-if ko: 처음부터 주사위에 1~6이 적혀 있는
rule en: The die starts with 0 on every face.
rule ko: 처음에는 주사위의 모든 면이 0입니다.
look en: The die's initial values: the numbers in a drawing of a net only name the faces.
look ko: 주사위의 초깃값을 보세요. 전개도 그림의 번호는 면의 이름일 뿐입니다.

[mistake.bounds-swapped]
en: N and M mixed up
ko: N과 M을 혼동함
as-if en: the map had M rows and N columns
as-if ko: 지도가 M행 N열인
as-if-2 en: the map had N rows and N columns
as-if-2 ko: 지도가 N행 N열인
as-if-3 en: the map had M rows and M columns
as-if-3 ko: 지도가 M행 M열인
rule en: Rows run from 0 to N - 1, and columns from 0 to M - 1.
rule ko: 행은 0부터 N - 1까지, 열은 0부터 M - 1까지입니다.
look en: The edge check: compare the row with N and the column with M.
look ko: 범위 검사에서 행을 N과, 열을 M과 비교하는지 보세요.

[mistake.edge-too-far]
en: One cell past the edge
ko: 가장자리를 한 칸 넘어감
as-if en: row N and column M were on the map
as-if ko: N행과 M열도 지도 안인
rule en: Rows run from 0 to N - 1, and columns from 0 to M - 1.
rule ko: 행은 0부터 N - 1까지, 열은 0부터 M - 1까지입니다.
look en: > where the edge check needs >=, or <= where it needs <.
look ko: 범위 검사에 >= 대신 >를, 또는 < 대신 <=를 썼는지 보세요.

[mistake.zero-is-outside]
en: Row and column 0 refused
ko: 0행과 0열을 밖으로 봄
as-if en: row 0 and column 0 were off the map
as-if ko: 0행과 0열이 지도 밖인
rule en: Rows run from 0 to N - 1, and columns from 0 to M - 1.
rule ko: 행은 0부터 N - 1까지, 열은 0부터 M - 1까지입니다.
look en: <= 0 where the edge check needs < 0.
look ko: 범위 검사에 < 0 대신 <= 0을 썼는지 보세요.

[mistake.prints-when-ignored]
en: Prints for an ignored command
ko: 무시한 명령에도 출력함
as-if en: an ignored command printed the top face
as-if ko: 무시한 명령에도 윗면을 출력하는
rule en: A command that would leave the map does nothing and prints nothing.
rule ko: 지도를 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.
look en: A print outside the block that the edge check guards.
look ko: 출력문이 범위 검사 블록 바깥에 있는지 보세요.

[mistake.rolls-when-ignored]
en: Turns for an ignored command
ko: 무시한 명령에도 면이 돎
as-if en: an ignored command still turned the faces
as-if ko: 무시한 명령에도 주사위의 면이 도는
rule en: A command that would leave the map does nothing and prints nothing.
rule ko: 지도를 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.
look en: Faces that are turned before the edge check.
look ko: 범위를 검사하기 전에 면부터 돌리는지 보세요.

[mistake.stamps-when-ignored]
en: Copies for an ignored command
ko: 무시한 명령에도 복사함
as-if en: an ignored command repeated the copy on the die's cell
as-if ko: 무시한 명령에도 제자리에서 복사를 다시 하는
rule en: A command that would leave the map does nothing and prints nothing.
rule ko: 지도를 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.
look en: A copy outside the block that the edge check guards.
look ko: 복사하는 코드가 범위 검사 블록 바깥에 있는지 보세요.

[mistake.position-drifts]
en: Position leaves the map
ko: 위치가 지도 밖으로 나감
as-if en: an ignored command still moved the die's position
as-if ko: 무시한 명령에도 주사위의 위치가 바뀌는
rule en: A command that would leave the map does nothing and prints nothing.
rule ko: 지도를 벗어나는 명령은 아무것도 바꾸지 않고 출력도 하지 않습니다.
look en: x and y changed before the edge check, and not put back.
look ko: 범위를 검사하기 전에 x와 y를 바꾸고 되돌리지 않는지 보세요.

[mistake.stop-at-edge]
en: Stops at the edge
ko: 가장자리에서 끝냄
as-if en: the first ignored command ended the run
as-if ko: 명령이 처음 무시될 때 실행이 끝나는
rule en: Only that command is ignored. The ones after it are carried out.
rule ko: 그 명령만 무시하고, 뒤의 명령은 계속 수행합니다.
look en: break or return where the edge check needs continue.
look ko: 범위 검사에 continue 대신 break나 return을 썼는지 보세요.

[mistake.north-south-swapped]
en: North and south swapped
ko: 남북이 뒤바뀜
as-if en: 3 meant south and 4 north
as-if ko: 3이 남쪽, 4가 북쪽인
rule en: 1, 2, 3 and 4 are east, west, north and south. North is the row above.
rule ko: 1, 2, 3, 4는 차례로 동, 서, 북, 남입니다. 북쪽은 행 번호가 줄어드는 쪽입니다.
look en: The table of steps: command 3 takes 1 from the row.
look ko: 방향 배열을 보세요. 동서남북이 아니라 동서북남 순서입니다.

[mistake.east-west-swapped]
en: East and west swapped
ko: 동서가 뒤바뀜
as-if en: 1 meant west and 2 east
as-if ko: 1이 서쪽, 2가 동쪽인
rule en: 1, 2, 3 and 4 are east, west, north and south. North is the row above.
rule ko: 1, 2, 3, 4는 차례로 동, 서, 북, 남입니다. 북쪽은 행 번호가 줄어드는 쪽입니다.
look en: The table of steps: command 1 adds 1 to the column.
look ko: 방향 배열을 보세요. 명령 1은 열 번호를 1 늘립니다.

[mistake.west-rolls-like-east]
en: West turns like east
ko: 서쪽도 동쪽처럼 돎
as-if en: the faces turned the same way for west as for east
as-if ko: 서쪽으로 갈 때도 동쪽으로 갈 때처럼 면이 도는
rule en: The top comes to face the way the die went, so opposite rolls undo each other.
rule ko: 윗면은 굴러간 쪽을 향하므로, 반대로 굴리면 원래대로 돌아옵니다.
look en: The east and west cases: one may be a copy of the other.
look ko: 동쪽과 서쪽의 회전 코드가 똑같지 않은지 보세요.

[mistake.south-rolls-like-north]
en: South turns like north
ko: 남쪽도 북쪽처럼 돎
as-if en: the faces turned the same way for south as for north
as-if ko: 남쪽으로 갈 때도 북쪽으로 갈 때처럼 면이 도는
rule en: The top comes to face the way the die went, so opposite rolls undo each other.
rule ko: 윗면은 굴러간 쪽을 향하므로, 반대로 굴리면 원래대로 돌아옵니다.
look en: The north and south cases: one may be a copy of the other.
look ko: 북쪽과 남쪽의 회전 코드가 똑같지 않은지 보세요.

[mistake.cell-not-cleared]
en: Cell not cleared
ko: 칸을 0으로 만들지 않음
as-if en: a cell kept its number after the die took it
as-if ko: 주사위가 수를 가져간 뒤에도 칸에 수가 남는
rule en: When the bottom face takes a cell's number, the cell becomes 0.
rule ko: 칸의 수를 바닥면에 복사하면 그 칸은 0이 됩니다.
look en: A missing map[x][y] = 0, or == written for =.
look ko: map[x][y] = 0이 빠졌거나 = 대신 ==을 썼는지 보세요.

[mistake.never-stamps]
en: Never stamps a cell
ko: 칸에 복사하지 않음
as-if en: a cell that holds 0 stayed 0
as-if ko: 0인 칸이 계속 0으로 남는
rule en: A cell that holds 0 takes the bottom face's number, which the face keeps.
rule ko: 칸이 0이면 바닥면의 수를 칸에 복사하고, 바닥면은 그대로 둡니다.
look en: Two ifs with no else: the second clears the cell that the first has just filled.
look ko: else 없이 if를 두 번 쓰면 방금 복사한 칸이 다시 0이 됩니다.

[mistake.bottom-cleared]
en: Bottom face cleared
ko: 바닥면을 0으로 만듦
as-if en: the bottom face became 0 after stamping a cell
as-if ko: 칸에 복사한 뒤 바닥면이 0이 되는
rule en: A cell that holds 0 takes the bottom face's number, which the face keeps.
rule ko: 칸이 0이면 바닥면의 수를 칸에 복사하고, 바닥면은 그대로 둡니다.
look en: A swap, or a 0 written to the die, where a copy is needed.
look ko: 복사 대신 두 값을 맞바꾸거나 바닥면에 0을 넣는지 보세요.

[mistake.prints-bottom]
en: Prints the bottom face
ko: 바닥면을 출력함
as-if en: the bottom face were printed
as-if ko: 바닥면을 출력하는
rule en: The bottom face touches the cell. The top face is printed, after the roll.
rule ko: 칸과 맞닿는 것은 바닥면이고, 출력하는 것은 구른 뒤의 윗면입니다.
look en: The same index used for copying and for printing.
look ko: 복사와 출력에 같은 인덱스를 쓰는지 보세요.

[mistake.prints-before-roll]
en: Prints before rolling
ko: 구르기 전에 출력함
as-if en: the top face were printed before the roll
as-if ko: 구르기 전의 윗면을 출력하는
rule en: The bottom face touches the cell. The top face is printed, after the roll.
rule ko: 칸과 맞닿는 것은 바닥면이고, 출력하는 것은 구른 뒤의 윗면입니다.
look en: A print above the roll, or one that reads the old copy of the die.
look ko: 굴리기 전에 출력하거나, 굴리기 전의 복사본을 출력하는지 보세요.
