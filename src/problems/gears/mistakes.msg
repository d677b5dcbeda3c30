[mistake.compare-after-turn]
en: Compares after turning
ko: 돌린 뒤에 비교함
as-if en: each gear turned before being compared with the next
as-if ko: 바퀴를 먼저 돌린 뒤 다음 바퀴와 비교하는
rule en: All contacts are compared before any gear moves.
rule ko: 맞닿은 극은 어떤 바퀴도 돌기 전에 모두 비교합니다.
look en: A rotation inside the spreading loop. Record the directions first, then rotate.
look ko: 전파하는 반복문 안에서 회전하는지 보세요. 방향을 모두 정한 뒤에 돌려야 합니다.

[mistake.contact-overwritten]
en: Saved contact overwritten
ko: 저장한 접점을 덮어씀
as-if en: spreading left overwrote the tooth saved for spreading right
as-if ko: 왼쪽 전파가 오른쪽 전파에 쓸 톱니 값을 덮어쓰는
rule en: Both sides start from the commanded gear's own teeth.
rule ko: 양쪽 전파 모두 명령받은 바퀴의 톱니에서 시작합니다.
look en: A variable that the left loop changes and the right loop reuses.
look ko: 왼쪽 반복문에서 바꾼 변수를 오른쪽 반복문이 그대로 쓰는지 보세요.

[mistake.no-chain]
en: No chain
ko: 연쇄 회전 없음
as-if en: only the commanded gear's direct neighbours could turn
as-if ko: 명령받은 바퀴의 바로 옆 바퀴만 도는
rule en: The spread goes on, gear by gear, until it meets equal poles or the end of the row.
rule ko: 전파는 같은 극을 만나거나 끝에 닿을 때까지 한 바퀴씩 계속됩니다.
look en: An if where a loop or a recursive call should go on to the next gear.
look ko: 다음 바퀴로 이어지는 반복문이나 재귀 대신 if 하나만 있는지 보세요.

[mistake.short-chain]
en: Chain one short
ko: 연쇄가 하나 모자람
as-if en: a turn spread at most two gears away
as-if ko: 회전이 두 바퀴 떨어진 곳까지만 전파되는
rule en: The spread goes on, gear by gear, until it meets equal poles or the end of the row.
rule ko: 전파는 같은 극을 만나거나 끝에 닿을 때까지 한 바퀴씩 계속됩니다.
look en: A loop bound or a missing case: gear 1 can drive gear 4, and the reverse.
look ko: 반복 범위나 빠진 경우를 보세요. 1번이 4번까지, 4번이 1번까지 돌릴 수 있습니다.

[mistake.chain-jumps]
en: Spread jumps a still gear
ko: 멈춘 바퀴를 건너뜀
as-if en: the spread went on past a gear that stays still
as-if ko: 돌지 않는 바퀴 너머로도 전파가 이어지는
rule en: Equal poles end the spread on that side.
rule ko: 같은 극을 만나면 그쪽 전파는 거기서 끝납니다.
look en: A missing break when the poles are equal.
look ko: 극이 같을 때 break가 빠졌는지 보세요.

[mistake.same-direction]
en: Neighbours turn the same way
ko: 옆 바퀴가 같은 방향으로 돎
as-if en: every turning gear went the commanded way
as-if ko: 모든 바퀴가 명령과 같은 방향으로 도는
rule en: Each gear turns the opposite way to the neighbour that drives it.
rule ko: 각 바퀴는 자신을 돌리는 옆 바퀴와 반대 방향으로 돕니다.
look en: A direction passed on without its minus sign.
look ko: 방향을 넘길 때 부호를 뒤집는지 보세요.

[mistake.no-alternation]
en: Direction flips only once
ko: 방향을 한 번만 뒤집음
as-if en: all the other gears turned against the command
as-if ko: 나머지 바퀴가 모두 명령과 반대 방향으로 도는
rule en: Each gear turns the opposite way to the neighbour that drives it.
rule ko: 각 바퀴는 자신을 돌리는 옆 바퀴와 반대 방향으로 돕니다.
look en: -direction taken from the command, rather than from the previous gear.
look ko: 바로 앞 바퀴의 방향이 아니라 명령의 방향을 뒤집고 있는지 보세요.

[mistake.equal-poles-turn]
en: Equal poles turn
ko: 같은 극일 때 돎
as-if en: equal poles passed the turn on
as-if ko: 극이 같을 때 회전이 전파되는
rule en: Different poles pass the turn on, and equal poles stop it.
rule ko: 극이 다르면 전파되고, 같으면 멈춥니다.
look en: == where the comparison of teeth needs !=.
look ko: 톱니를 비교할 때 != 대신 ==을 썼는지 보세요.

[mistake.contacts-swapped]
en: Contacts swapped
ko: 접점이 뒤바뀜
as-if en: tooth 6 met tooth 2 of the gear to its right
as-if ko: 6번 톱니가 오른쪽 바퀴의 2번 톱니와 맞닿는
rule en: Tooth 2 (three o'clock) meets tooth 6 (nine o'clock) of the gear to its right.
rule ko: 2번 톱니(3시)가 오른쪽 바퀴의 6번 톱니(9시)와 맞닿습니다.
look en: The indices 2 and 6: the left gear of a pair uses 2.
look ko: 인덱스 2와 6을 보세요. 두 바퀴 중 왼쪽 바퀴가 2를 씁니다.

[mistake.contacts-from-one]
en: Contacts off by one
ko: 접점이 한 칸 어긋남
as-if en: tooth 3 met tooth 7 of the gear to its right
as-if ko: 3번 톱니가 오른쪽 바퀴의 7번 톱니와 맞닿는
rule en: Tooth 2 (three o'clock) meets tooth 6 (nine o'clock) of the gear to its right.
rule ko: 2번 톱니(3시)가 오른쪽 바퀴의 6번 톱니(9시)와 맞닿습니다.
look en: The third and seventh teeth have indices 2 and 6.
look ko: 세 번째와 일곱 번째 톱니의 인덱스는 2와 6입니다.

[mistake.one-side]
en: Spreads to one side
ko: 한쪽으로만 전파함
as-if en: a turn spread only to the right
as-if ko: 회전이 오른쪽으로만 전파되는
as-if-2 en: a turn spread only to the left
as-if-2 ko: 회전이 왼쪽으로만 전파되는
rule en: A turn spreads to both sides of the commanded gear.
rule ko: 회전은 명령받은 바퀴의 양쪽으로 전파됩니다.
look en: A loop that never runs, such as a range going down without a step of -1.
look ko: -1 간격이 빠진 range처럼 한 번도 돌지 않는 반복문이 있는지 보세요.

[mistake.reversed-direction]
en: Directions reversed
ko: 회전 방향이 반대
as-if en: 1 meant counter-clockwise
as-if ko: 1이 반시계 방향인
rule en: 1 is clockwise: the last tooth moves to the front.
rule ko: 1은 시계 방향으로, 마지막 톱니가 맨 앞으로 옵니다.
look en: The rotation: clockwise shifts the array to the right.
look ko: 회전 함수를 보세요. 시계 방향은 배열을 오른쪽으로 미는 것입니다.

[mistake.score-north]
en: North poles score
ko: N극에 점수를 줌
as-if en: north poles scored
as-if ko: N극일 때 점수를 얻는
rule en: A gear scores when its tooth at twelve o'clock is a south pole (1).
rule ko: 12시 톱니가 S극(1)인 바퀴가 점수를 얻습니다.
look en: Which digit the final test looks for.
look ko: 마지막에 어떤 숫자와 비교하는지 보세요.

[mistake.score-second-tooth]
en: Scores the wrong tooth
ko: 다른 톱니로 점수를 냄
as-if en: tooth 1 scored instead of tooth 0
as-if ko: 0번이 아니라 1번 톱니로 점수를 내는
rule en: A gear scores when its tooth at twelve o'clock is a south pole (1).
rule ko: 12시 톱니가 S극(1)인 바퀴가 점수를 얻습니다.
look en: The index in the final sum: twelve o'clock is 0.
look ko: 점수를 더할 때의 인덱스를 보세요. 12시는 0입니다.

[mistake.score-linear]
en: Scores 1, 2, 3, 4
ko: 점수가 1, 2, 3, 4
as-if en: the gears were worth 1, 2, 3 and 4
as-if ko: 점수가 1, 2, 3, 4점인
rule en: Gears 1 to 4 are worth 1, 2, 4 and 8 points.
rule ko: 1~4번 바퀴의 점수는 차례로 1, 2, 4, 8점입니다.
look en: i + 1 where the sum needs 1 << i.
look ko: 1 << i 대신 i + 1을 더하는지 보세요.

[mistake.score-unweighted]
en: Every gear scores 1
ko: 모두 1점
as-if en: every gear were worth 1
as-if ko: 모든 바퀴가 1점인
rule en: Gears 1 to 4 are worth 1, 2, 4 and 8 points.
rule ko: 1~4번 바퀴의 점수는 차례로 1, 2, 4, 8점입니다.
look en: A weight that is missing, or never doubled.
look ko: 가중치가 빠졌거나 두 배로 늘지 않는지 보세요.

[mistake.score-reversed]
en: Scores in reverse
ko: 점수 순서가 반대
as-if en: the gears were worth 8, 4, 2 and 1
as-if ko: 점수가 8, 4, 2, 1점인
rule en: Gears 1 to 4 are worth 1, 2, 4 and 8 points.
rule ko: 1~4번 바퀴의 점수는 차례로 1, 2, 4, 8점입니다.
look en: Top teeth read as a binary number: gear 1 must be its lowest bit.
look ko: 12시 톱니를 이진수로 읽는다면 1번 바퀴가 가장 낮은 자리여야 합니다.

[mistake.score-doubled]
en: Scores doubled
ko: 점수가 두 배
as-if en: the gears were worth 2, 4, 8 and 16
as-if ko: 점수가 2, 4, 8, 16점인
rule en: Gears 1 to 4 are worth 1, 2, 4 and 8 points.
rule ko: 1~4번 바퀴의 점수는 차례로 1, 2, 4, 8점입니다.
look en: 2 to the power i, with gears counted from 1.
look ko: 바퀴를 1번부터 세면서 2의 i제곱을 더하는지 보세요.
