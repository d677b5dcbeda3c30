[panel.board]
en: Board
ko: 말판

[look.arrows]
en: red arrows: counter-clockwise round the rim, and inwards and up inside
ko: 빨간 화살표(바깥 길은 반시계 방향, 안쪽 길은 가운데를 거쳐 위쪽)

[look.blue-arrow]
en: a blue arrow
ko: 파란 화살표

[look.piece]
en: a piece
ko: 말

[look.route]
en: the way that the piece went
ko: 말이 지나간 길

[counter.waiting]
en: on S
ko: 대기 중인 말

[counter.finished]
en: on F
ko: 도착한 말

[counter.score]
en: score
ko: 점수

[word.piece]
en: piece {0}
ko: {0}번 말

[caption.start]
en: Four pieces stand on S. What follows is a best choice of pieces.
ko: 말 네 개가 S에 있습니다. 점수가 가장 높은 선택을 따라가 봅니다.

[caption.start-given]
en: What follows is the other side's choice of pieces, played by these rules.
ko: 반대쪽과 같은 말을 고르면서 이쪽 규칙을 적용해 봅니다.

[caption.moves]
en: The roll is {0}. Piece {1} goes from {2} to {3}.
ko: {0:이} 나왔습니다. {1}번 말이 {2} 칸에서 {3} 칸으로 갑니다.

[caption.stays]
en: The roll is {0}. Piece {1} stays on {2}, and the roll is spent.
ko: {0:이} 나왔습니다. {1}번 말은 {2} 칸에 그대로 있고 차례만 넘어갑니다.

[caption.blocked]
en: The roll is {0}. By these rules another piece keeps piece {1} from {3}, so the line ends.
ko: {0:이} 나왔습니다. 이쪽 규칙에서는 {1}번 말이 다른 말에 막혀 {3} 칸으로 갈 수 없으므로 여기서
    끝납니다.

[caption.cannot-move]
en: The roll is {0}. By these rules piece {1} cannot move from {2}, so the line ends.
ko: {0:이} 나왔습니다. 이쪽 규칙에서는 {2} 칸의 {1}번 말을 움직일 수 없으므로 여기서 끝납니다.

[caption.not-tried]
en: The roll is {0}. These rules never try piece {1} here, so the line ends.
ko: {0:이} 나왔습니다. 이쪽 규칙에서는 지금 {1}번 말을 움직여 보지 않으므로 여기서 끝납니다.

[detail.blue]
en: It sets out along the blue arrow.
ko: 첫 걸음은 파란 화살표를 따릅니다.

[detail.blocked]
en: Piece {0} could not be chosen: another piece kept it from {1}.
ko: {0}번 말은 다른 말에 막혀 {1} 칸으로 갈 수 없었습니다.

[caption.score]
en: The move scores {0}, which makes {1}.
ko: {0}점을 얻어 합이 {1}점이 됩니다.

[caption.end]
en: No choice that was tried scores more. The answer is {0}.
ko: 이보다 점수가 높은 선택은 찾지 못했습니다. 답은 {0}입니다.

[caption.end-given]
en: Over all choices, these rules answer {0}.
ko: 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.from-ten]
en: a piece took the blue arrow from 10
ko: 10에서 파란 화살표로 들어간

[situation.from-twenty]
en: a piece took the blue arrow from 20
ko: 20에서 파란 화살표로 들어간

[situation.from-thirty]
en: a piece took the blue arrow from 30
ko: 30에서 파란 화살표로 들어간

[situation.passes-blue]
en: a piece passed a blue cell without stopping
ko: 말이 파란 칸을 멈추지 않고 지나간

[situation.from-inner-thirty]
en: a move began on the inner 30
ko: 안쪽의 30에서 출발한

[situation.blocked]
en: a piece was blocked by another
ko: 다른 말에 막혀 고를 수 없는 말이 있는

[situation.routes-meet]
en: a piece was blocked by one that came another way
ko: 다른 길로 온 말에 막힌

[situation.same-number]
en: two pieces stood on different cells with one number
ko: 같은 수가 적힌 두 칸에 말이 하나씩 선

[situation.from-forty]
en: a move began on 40
ko: 40에서 출발한

[situation.finish]
en: a piece finished
ko: 말이 도착 칸에 들어간

[situation.two-finish]
en: two pieces finished
ko: 말이 둘 이상 도착한

[situation.all-play]
en: all four pieces moved
ko: 말 네 개를 모두 쓴
