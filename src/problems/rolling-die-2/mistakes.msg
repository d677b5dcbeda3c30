[mistake.north-south-swapped]
en: North and south faces swapped
ko: 남북 면이 뒤바뀜
as-if en: the die started with 5 to the north and 2 to the south
as-if ko: 북쪽 면이 5, 남쪽 면이 2인 채로 출발하는
rule en: The die starts with 2 to the north, 3 to the east, 4 to the west and 5 to the south.
rule ko: 처음에는 북쪽 면이 2, 동쪽 면이 3, 서쪽 면이 4, 남쪽 면이 5입니다.
look en: The first faces, or rolls north and south that are exchanged.
look ko: 처음 면의 배치와, 북쪽과 남쪽으로 굴리는 코드가 서로 바뀌지 않았는지 보세요.

[mistake.east-west-swapped]
en: East and west faces swapped
ko: 동서 면이 뒤바뀜
as-if en: the die started with 4 to the east and 3 to the west
as-if ko: 동쪽 면이 4, 서쪽 면이 3인 채로 출발하는
rule en: The die starts with 2 to the north, 3 to the east, 4 to the west and 5 to the south.
rule ko: 처음에는 북쪽 면이 2, 동쪽 면이 3, 서쪽 면이 4, 남쪽 면이 5입니다.
look en: The first faces, or rolls east and west that are exchanged. The first move puts 3 below.
look ko: 처음 면의 배치와 동서로 굴리는 코드를 보세요. 첫 이동 뒤에는 아랫면이 3입니다.

[mistake.bounce-not-kept]
en: Reversal forgotten
ko: 뒤집은 방향을 잊음
as-if en: steering started from the heading before the bounce
as-if ko: 뒤집기 전의 방향을 기준으로 다음 방향을 정하는
rule en: At an edge the heading itself is reversed, before the die rolls.
rule ko: 칸이 없으면 굴리기 전에 이동 방향 자체를 반대로 바꿉니다.
look en: A reversal that is made only in a local variable or in the next position.
look ko: 지역 변수나 다음 좌표만 뒤집고 방향 변수는 그대로 두는지 보세요.

[mistake.bounce-old-roll]
en: Faces turn the old way
ko: 면을 원래 방향으로 굴림
as-if en: the faces turned as for the heading before the bounce
as-if ko: 뒤집기 전의 방향으로 면을 굴리는
rule en: At an edge the heading itself is reversed, before the die rolls.
rule ko: 칸이 없으면 굴리기 전에 이동 방향 자체를 반대로 바꿉니다.
look en: Faces that are turned before the edge is tested.
look ko: 범위를 확인하기 전에 면부터 굴리는지 보세요.

[mistake.start-counted-twice]
en: First cell counted twice
ko: 시작 칸을 두 번 셈
as-if en: a region of two or more cells had one cell more
as-if ko: 두 칸 이상인 영역을 한 칸 크게 세는
rule en: C counts each cell of the region once, the die's own included.
rule ko: C는 도착한 칸을 포함해 영역의 칸을 한 번씩 센 값입니다.
look en: A search that does not mark its first cell as visited.
look ko: 탐색을 시작하는 칸에 방문 표시를 하는지 보세요.

[mistake.lone-cell-zero]
en: A lone cell scores nothing
ko: 한 칸짜리 영역이 0점
as-if en: a region of one cell had size 0
as-if ko: 한 칸짜리 영역의 크기가 0인
rule en: C counts each cell of the region once, the die's own included.
rule ko: C는 도착한 칸을 포함해 영역의 칸을 한 번씩 센 값입니다.
look en: A first cell that is counted only when a neighbour leads back to it.
look ko: 시작 칸을 이웃에서 되돌아올 때만 세는지 보세요.

[mistake.own-cell-left-out]
en: Own cell left out
ko: 도착한 칸을 세지 않음
as-if en: C left out the die's own cell
as-if ko: 도착한 칸을 C에서 빼는
rule en: C counts each cell of the region once, the die's own included.
rule ko: C는 도착한 칸을 포함해 영역의 칸을 한 번씩 센 값입니다.
look en: A count that starts at 0 and grows only for neighbours.
look ko: 개수를 0에서 시작해 이웃 칸에서만 늘리는지 보세요.

[mistake.marks-not-cleared]
en: Marks not cleared
ko: 방문 표시를 지우지 않음
as-if en: a region that had scored before had size 1
as-if ko: 한 번 점수를 얻은 영역의 크기가 1인
rule en: A region scores in full every time.
rule ko: 같은 영역에서도 매번 전체 칸 수만큼 점수를 얻습니다.
look en: A visited array that is made once, outside the loop over the moves.
look ko: 방문 배열을 이동 반복문 밖에서 한 번만 만드는지 보세요.

[mistake.turns-swapped]
en: Turns swapped
ko: 회전 방향이 반대
as-if en: A > B turned counter-clockwise, and A < B clockwise
as-if ko: A > B일 때 반시계 방향, A < B일 때 시계 방향으로 도는
rule en: A > B turns clockwise, A < B counter-clockwise, and A = B not at all.
rule ko: A > B이면 시계 방향, A < B이면 반시계 방향으로 돌고, A = B이면 돌지 않습니다.
look en: The order of the headings: east, south, west, north is clockwise.
look ko: 방향 배열의 순서를 보세요. 동, 남, 서, 북이 시계 방향입니다.

[mistake.equal-turns]
en: Turns when A = B
ko: A = B일 때도 돎
as-if en: A = B turned counter-clockwise
as-if ko: A = B일 때 반시계 방향으로 도는
rule en: A > B turns clockwise, A < B counter-clockwise, and A = B not at all.
rule ko: A > B이면 시계 방향, A < B이면 반시계 방향으로 돌고, A = B이면 돌지 않습니다.
look en: An else, <= or >= that takes in the case A = B.
look ko: else나 등호 때문에 A = B인 경우까지 포함되는지 보세요.
as-if-2 en: A = B turned clockwise
as-if-2 ko: A = B일 때 시계 방향으로 도는

[mistake.top-face]
en: Compares the top face
ko: 윗면과 비교함
as-if en: A were the top face
as-if ko: A가 윗면의 수인
rule en: A is the bottom face, after the roll.
rule ko: A는 굴린 뒤의 아랫면입니다.
look en: The index of the face that is compared.
look ko: 비교하는 면의 인덱스를 보세요.

[mistake.old-bottom]
en: Compares the old bottom
ko: 굴리기 전의 아랫면과 비교함
as-if en: A were the bottom face before the roll
as-if ko: A가 굴리기 전의 아랫면인
rule en: A is the bottom face, after the roll.
rule ko: A는 굴린 뒤의 아랫면입니다.
look en: A bottom face that is read before the faces turn.
look ko: 면을 굴리기 전에 아랫면을 읽는지 보세요.
