[mistake.marbles-overlap]
en: Marbles overlap
ko: 구슬이 겹침
as-if en: each marble rolled as if alone, and they could share a cell
as-if ko: 두 구슬이 서로 막지 않고 한 칸에 겹칠 수 있는
rule en: The marble in front rolls first, and the other stops behind it.
rule ko: 앞에 있는 구슬이 먼저 구르고, 뒤의 구슬은 그 바로 뒤에서 멈춥니다.
look en: What happens when both marbles end in one cell.
look ko: 두 구슬이 같은 칸에 도착했을 때의 처리가 있는지 보세요.

[mistake.red-moves-first]
en: Red always rolls first
ko: 항상 빨간 구슬부터 굴림
as-if en: red rolled first, and stopped behind blue before blue had moved
as-if ko: 빨간 구슬이 먼저 굴러 아직 움직이지 않은 파란 구슬에 막히는
rule en: The marble in front rolls first, and the other stops behind it.
rule ko: 앞에 있는 구슬이 먼저 구르고, 뒤의 구슬은 그 바로 뒤에서 멈춥니다.
look en: A fixed order of the two rolls: it must depend on the direction.
look ko: 굴리는 순서가 고정되어 있는지 보세요. 방향에 따라 달라져야 합니다.

[mistake.blue-moves-first]
en: Blue always rolls first
ko: 항상 파란 구슬부터 굴림
as-if en: blue rolled first, and stopped behind red before red had moved
as-if ko: 파란 구슬이 먼저 굴러 아직 움직이지 않은 빨간 구슬에 막히는
rule en: The marble in front rolls first, and the other stops behind it.
rule ko: 앞에 있는 구슬이 먼저 구르고, 뒤의 구슬은 그 바로 뒤에서 멈춥니다.
look en: A fixed order of the two rolls: it must depend on the direction.
look ko: 굴리는 순서가 고정되어 있는지 보세요. 방향에 따라 달라져야 합니다.

[mistake.wrong-one-backs-off]
en: The wrong marble steps back
ko: 엉뚱한 구슬을 물림
as-if en: the marble that was behind ended in front when the two met
as-if ko: 두 구슬이 만나면 뒤에 있던 구슬이 앞자리를 차지하는
rule en: The marble in front rolls first, and the other stops behind it.
rule ko: 앞에 있는 구슬이 먼저 구르고, 뒤의 구슬은 그 바로 뒤에서 멈춥니다.
look en: The comparison of distances: the marble that rolled further steps back.
look ko: 이동 거리를 비교하는 부분을 보세요. 더 많이 구른 구슬이 물러나야 합니다.

[mistake.rolls-over-hole]
en: Rolls over the hole
ko: 구멍을 지나침
as-if en: a marble fell only if it came to rest on the hole
as-if ko: 구슬이 구멍 위에서 멈출 때만 빠지는
rule en: A marble falls as soon as it enters the hole's cell.
rule ko: 구슬은 구멍이 있는 칸에 들어서는 즉시 빠집니다.
look en: A test for the hole after the rolling loop, rather than inside it.
look ko: 구멍 검사가 굴리는 반복문 안이 아니라 뒤에 있는지 보세요.

[mistake.one-cell-a-tilt]
en: One cell a tilt
ko: 한 칸만 구름
as-if en: a tilt moved each marble by only one cell
as-if ko: 한 번 기울일 때 구슬이 한 칸만 움직이는
rule en: Marbles roll until neither can move.
rule ko: 구슬은 더 움직일 수 없을 때까지 구릅니다.
look en: An if where the roll needs a loop.
look ko: 구슬을 굴릴 때 반복문 대신 if를 썼는지 보세요.

[mistake.both-in-wins]
en: Both falling succeeds
ko: 둘 다 빠져도 성공
as-if en: red succeeded even when blue followed it into the hole
as-if ko: 파란 구슬이 뒤따라 빠져도 성공인
rule en: If blue falls in the same tilt as red, the attempt fails.
rule ko: 빨간 구슬과 함께 파란 구슬도 빠지면 실패입니다.
look en: Red tested before blue, or a fallen red marble that still blocks blue.
look ko: 빨간 구슬부터 확인하거나, 이미 빠진 빨간 구슬이 파란 구슬을 막고 있는지 보세요.

[mistake.blue-ends-search]
en: Blue ends the search
ko: 파란 구슬이 빠지면 탐색을 끝냄
as-if en: the first tilt in which blue fell ended the whole search
as-if ko: 파란 구슬이 한 번이라도 빠지면 탐색 전체가 끝나는
rule en: When blue falls, that attempt fails, and only that one.
rule ko: 파란 구슬이 빠지면 그 시도 하나만 실패로 끝납니다.
look en: A return where the search needs continue.
look ko: continue를 써야 할 곳에서 return하는지 보세요.

[mistake.blue-skips-other-tilts]
en: Blue skips the other directions
ko: 파란 구슬이 빠지면 남은 방향을 건너뜀
as-if en: the remaining directions were skipped once blue fell in one
as-if ko: 한 방향에서 파란 구슬이 빠지면 남은 방향은 시도하지 않는
rule en: When blue falls, that attempt fails, and only that one.
rule ko: 파란 구슬이 빠지면 그 시도 하나만 실패로 끝납니다.
look en: A break where the loop over directions needs continue.
look ko: 방향을 도는 반복문에서 continue 대신 break를 썼는지 보세요.

[mistake.visited-red-only]
en: Remembers only red
ko: 빨간 구슬만 방문 처리
as-if en: a position were skipped if red had been in that cell, wherever blue was
as-if ko: 파란 구슬의 위치와 상관없이 빨간 구슬이 가 본 칸이면 건너뛰는
rule en: Two positions are the same only if both marbles stand in the same cells.
rule ko: 두 구슬의 위치가 모두 같아야 같은 배치입니다.
look en: The visited array: it needs four indices, two for each marble.
look ko: 방문 배열을 보세요. 구슬마다 둘씩, 인덱스가 네 개 필요합니다.

[mistake.visited-separately]
en: Remembers the marbles separately
ko: 구슬마다 따로 방문 처리
as-if en: a position were skipped if each marble had been in its cell at some time
as-if ko: 두 구슬이 각각 가 본 칸이기만 하면 건너뛰는
rule en: Two positions are the same only if both marbles stand in the same cells.
rule ko: 두 구슬의 위치가 모두 같아야 같은 배치입니다.
look en: Two visited arrays, where the pair needs one.
look ko: 방문 배열을 구슬마다 따로 두었는지 보세요. 위치의 쌍을 기록해야 합니다.

[mistake.red-must-move]
en: Red must move
ko: 빨간 구슬이 움직여야만 기울임
as-if en: a tilt were skipped unless red moved
as-if ko: 빨간 구슬이 움직이지 않는 방향으로는 기울이지 않는
rule en: A tilt that moves only blue is allowed, and may be needed.
rule ko: 파란 구슬만 움직이도록 기울여도 되고, 그래야 풀리는 보드도 있습니다.
look en: A direction skipped because a wall is next to red.
look ko: 빨간 구슬 앞이 벽이면 그 방향을 건너뛰는지 보세요.

[mistake.limit-eleven]
en: Too many tilts
ko: 10번을 넘겨 기울임
as-if en: 11 tilts were allowed
as-if ko: 11번까지 기울일 수 있는
as-if-2 en: any number of tilts were allowed
as-if-2 ko: 횟수 제한 없이 기울일 수 있는
rule en: Up to 10 tilts are allowed, the 10th included.
rule ko: 정확히 10번까지 기울일 수 있습니다.
look en: The test of the count: a state that took 10 tilts must not be tilted again.
look ko: 횟수 검사를 보세요. 이미 10번 기울인 상태에서는 더 기울이면 안 됩니다.

[mistake.limit-nine]
en: Only nine tilts
ko: 9번까지만 기울임
as-if en: only 9 tilts were allowed
as-if ko: 9번까지만 기울일 수 있는
rule en: Up to 10 tilts are allowed, the 10th included.
rule ko: 정확히 10번까지 기울일 수 있습니다.
look en: A count that starts from 1 and stops at >= 10.
look ko: 횟수를 1부터 세면서 >= 10에서 멈추는지 보세요.

[mistake.last-tilt-not-counted]
en: The last tilt is not counted
ko: 마지막 한 번을 세지 않음
as-if en: the tilt in which red fell did not count
as-if ko: 빨간 구슬이 빠질 때 기울인 것은 세지 않는
rule en: The tilt in which red falls counts too.
rule ko: 빨간 구슬이 빠질 때 기울인 것도 횟수에 들어갑니다.
look en: A missing + 1 in the count that is returned.
look ko: 반환하는 횟수에 + 1이 빠졌는지 보세요.

[mistake.zero-without-win]
en: Prints 0 on failure
ko: 실패하면 0을 출력
as-if en: the answer were 0 when nothing succeeds
as-if ko: 성공할 수 없을 때의 답이 0인
rule en: If 10 tilts are not enough, the answer is -1.
rule ko: 10번 안에 성공할 수 없으면 답은 -1입니다.
look en: What is printed when the search ends without success.
look ko: 탐색이 성공 없이 끝났을 때 무엇을 출력하는지 보세요.
