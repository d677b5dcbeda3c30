[panel.net]
en: The cube, unfolded
ko: 큐브의 전개도

[panel.printed]
en: Printed
ko: 출력

[look.white]
en: white
ko: 흰색

[look.yellow]
en: yellow
ko: 노란색

[look.red]
en: red
ko: 빨간색

[look.orange]
en: orange
ko: 주황색

[look.green]
en: green
ko: 초록색

[look.blue]
en: blue
ko: 파란색

[look.ring]
en: carried round by this move
ko: 이번에 함께 돈 둘레

[counter.test]
en: test
ko: 테스트

[word.up]
en: up
ko: 윗면

[word.down]
en: down
ko: 아랫면

[word.front]
en: front
ko: 앞면

[word.back]
en: back
ko: 뒷면

[word.left]
en: left
ko: 왼쪽 면

[word.right]
en: right
ko: 오른쪽 면

[word.clockwise]
en: clockwise
ko: 시계 방향

[word.counter-clockwise]
en: counter-clockwise
ko: 반시계 방향

[caption.start]
en: A solved cube, seen from outside. The first test has {0} {0|move|moves}.
ko: 다 맞춘 큐브를 바깥에서 본 모습입니다. 첫 번째 테스트에서는 {0}번 돌립니다.

[caption.reset]
en: Test {0} starts from this cube, and has {1} {1|move|moves}.
ko: {0}번 테스트는 이 큐브에서 시작해 {1}번 돌립니다.

[caption.turn]
en: {0} turns the {1} face {2}, as seen from outside it.
ko: {0}: {1:을} 바깥에서 볼 때 {2:으로} 돌립니다.

[detail.ring]
en: The strips round it go {0} → {1} → {2} → {3} → {0}.
ko: 둘레의 줄은 {0} → {1} → {2} → {3} → {0} 순서로 옮겨 갑니다.

[detail.face]
en: The face's own stickers turn {0}.
ko: 그 면의 스티커는 {0:으로} 돕니다.

[detail.face-still]
en: The face's own stickers stay where they are.
ko: 그 면의 스티커는 움직이지 않습니다.

[caption.print]
en: Test {0} is over, so the up face is printed.
ko: {0}번 테스트가 끝나 윗면을 출력합니다.

[situation.up]
en: the up face was turned
ko: 윗면을 돌린

[situation.down]
en: the down face was turned
ko: 아랫면을 돌린

[situation.front]
en: the front face was turned
ko: 앞면을 돌린

[situation.back]
en: the back face was turned
ko: 뒷면을 돌린

[situation.left]
en: the left face was turned
ko: 왼쪽 면을 돌린

[situation.right]
en: the right face was turned
ko: 오른쪽 면을 돌린

[situation.clockwise]
en: a face was turned clockwise
ko: 시계 방향으로 돌린

[situation.counter-clockwise]
en: a face was turned counter-clockwise
ko: 반시계 방향으로 돌린

[situation.mixed-face]
en: a face of several colours was turned
ko: 여러 색이 섞인 면을 돌린

[situation.mixed-strip]
en: a strip whose ends differ in colour was moved
ko: 양 끝의 색이 다른 줄이 옮겨진

[situation.second-test]
en: there were two or more tests
ko: 테스트가 두 개 이상인
