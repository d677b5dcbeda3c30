[mistake.side-colours-swapped]
en: Left and right colours swapped
ko: 좌우 색이 뒤바뀜
as-if en: the left face were blue and the right green
as-if ko: 왼쪽 면이 파란색, 오른쪽 면이 초록색인
rule en: Front is red, back orange, left green and right blue.
rule ko: 앞면은 빨간색, 뒷면은 주황색, 왼쪽 면은 초록색, 오른쪽 면은 파란색입니다.
look en: The order of the colours against the order of the faces.
look ko: 색의 순서가 면의 순서와 맞는지 보세요.

[mistake.front-colours-swapped]
en: Front and back colours swapped
ko: 앞뒤 색이 뒤바뀜
as-if en: the front face were orange and the back red
as-if ko: 앞면이 주황색, 뒷면이 빨간색인
rule en: Front is red, back orange, left green and right blue.
rule ko: 앞면은 빨간색, 뒷면은 주황색, 왼쪽 면은 초록색, 오른쪽 면은 파란색입니다.
look en: The order of the colours against the order of the faces.
look ko: 색의 순서가 면의 순서와 맞는지 보세요.

[mistake.no-reset]
en: Cube not reset
ko: 큐브를 초기화하지 않음
as-if en: each test went on from the cube that the last one left
as-if ko: 앞 테스트가 끝난 큐브에서 이어서 돌리는
rule en: Each test starts from a solved cube.
rule ko: 테스트마다 다 맞춘 큐브에서 시작합니다.
look en: A cube that is made before the loop over the tests, or a shallow copy of it.
look ko: 큐브를 테스트 반복문 밖에서 만들거나 얕은 복사를 하는지 보세요.

[mistake.face-not-turned]
en: Face itself not turned
ko: 돌린 면의 스티커가 그대로임
as-if en: only the stickers round a face moved
as-if ko: 돌린 면의 둘레만 움직이는
rule en: A face's own stickers turn together with the twelve round it.
rule ko: 돌린 면의 스티커도 둘레의 열두 개와 함께 같은 방향으로 돕니다.
look en: A missing rotation of the face's own 3×3, which every face needs.
look ko: 그 면의 3×3을 돌리는 코드가 여섯 면 모두에 있는지 보세요.
as-if-2 en: only the up face turned its own stickers
as-if-2 ko: 윗면을 돌릴 때만 그 면의 스티커가 도는

[mistake.seen-from-opposite]
en: Seen from the opposite side
ko: 반대쪽에서 본 방향으로 돌림
as-if en: D+ and D- were exchanged
as-if ko: D+와 D-가 뒤바뀐
rule en: Clockwise is as seen from outside, looking straight at the face that turns.
rule ko: 시계 방향은 돌리는 면을 바깥에서 정면으로 볼 때가 기준입니다.
look en: A case copied from the opposite face. Opposite faces turn opposite ways.
look ko: 맞은편 면의 코드를 그대로 옮겼는지 보세요. 마주 보는 두 면은 도는 방향이 서로 반대입니다.
as-if-2 en: B+ and B- were exchanged
as-if-2 ko: B+와 B-가 뒤바뀐
as-if-3 en: L+ and L- were exchanged
as-if-3 ko: L+와 L-가 뒤바뀐

[mistake.signs-swapped]
en: + and - swapped
ko: +와 -가 뒤바뀜
as-if en: + meant counter-clockwise
as-if ko: +가 반시계 방향인
rule en: + is clockwise, and - is counter-clockwise.
rule ko: +는 시계 방향, -는 반시계 방향입니다.
look en: The test of the sign, or a cycle whose assignments run the wrong way.
look ko: 부호를 검사하는 조건과 값을 옮기는 대입의 방향을 보세요.

[mistake.face-turns-backwards]
en: Face turns against its ring
ko: 면과 둘레가 반대로 돎
as-if en: the down face's own stickers turned the wrong way
as-if ko: 아랫면의 스티커만 반대로 도는
rule en: A face's own stickers turn the same way as the twelve round it.
rule ko: 돌린 면의 스티커는 둘레의 열두 개와 같은 방향으로 돕니다.
look en: A face that is stored as seen from inside the cube, or a 3×3 rotation that runs
    backwards.
look ko: 그 면을 안쪽에서 본 모양으로 저장했는지, 3×3 회전의 방향이 맞는지 보세요.
as-if-2 en: the back face's own stickers turned the wrong way
as-if-2 ko: 뒷면의 스티커만 반대로 도는
as-if-3 en: every face's own stickers turned the wrong way
as-if-3 ko: 어느 면이든 그 면의 스티커가 반대로 도는

[mistake.minus-face-clockwise]
en: Face always turns clockwise
ko: 면이 항상 시계 방향으로 돎
as-if en: a face's own stickers turned clockwise in a - move too
as-if ko: -일 때도 그 면의 스티커는 시계 방향으로 도는
rule en: A face's own stickers turn the same way as the twelve round it.
rule ko: 돌린 면의 스티커는 둘레의 열두 개와 같은 방향으로 돕니다.
look en: A rotation of the 3×3 that ignores the sign.
look ko: 3×3을 돌릴 때 부호를 반영하는지 보세요.

[mistake.strips-not-reversed]
en: Strips never reversed
ko: 줄의 순서를 뒤집지 않음
as-if en: every strip of three kept its order on the net
as-if ko: 세 칸짜리 줄이 항상 전개도의 순서 그대로 옮겨지는
rule en: Some strips arrive in reverse order on the net: F+ takes R0 R3 R6 to D2 D1 D0.
rule ko: 전개도에서는 순서가 뒤집혀 옮겨지는 줄이 있습니다. F+는 R0 R3 R6을 D2 D1 D0으로 보냅니다.
look en: An index i where F, B, L and R need 2 - i on some faces.
look ko: F, B, L, R에서 2 - i가 필요한 자리에 i를 썼는지 보세요.

[mistake.back-not-reversed]
en: Back strip not reversed
ko: 뒷면의 줄을 뒤집지 않음
as-if en: L and R moved the back face's column without reversing it
as-if ko: L과 R에서 뒷면의 열을 뒤집지 않고 옮기는
rule en: A column arrives on the back face upside down: R+ takes U8 U5 U2 to B0 B3 B6.
rule ko: 뒷면을 드나드는 열은 위아래가 뒤집힙니다. R+는 U8 U5 U2를 B0 B3 B6으로 보냅니다.
look en: The back face's row index in L and R.
look ko: L과 R에서 뒷면의 행 인덱스를 보세요.

[mistake.front-row-first]
en: Lines in reverse
ko: 줄 순서가 반대
as-if en: the row beside the front face were printed first
as-if ko: 앞면 쪽 줄부터 출력하는
rule en: The first line touches the back face, and each line starts at the left face.
rule ko: 첫 줄은 뒷면과 맞닿은 줄이고, 각 줄은 왼쪽 면 쪽에서 시작합니다.
look en: Which row of the up face lies beside the back.
look ko: 윗면의 어느 행이 뒷면과 맞닿는지 보세요.

[mistake.right-column-first]
en: Letters in reverse
ko: 글자 순서가 반대
as-if en: each line started at the right face
as-if ko: 각 줄을 오른쪽 면 쪽부터 출력하는
rule en: The first line touches the back face, and each line starts at the left face.
rule ko: 첫 줄은 뒷면과 맞닿은 줄이고, 각 줄은 왼쪽 면 쪽에서 시작합니다.
look en: Which column of the up face lies beside the left.
look ko: 윗면의 어느 열이 왼쪽 면과 맞닿는지 보세요.
