[mistake.touching-allowed]
en: Rungs may touch
ko: 가로선이 맞닿음
as-if en: an added rung could touch another
as-if ko: 다른 가로선과 맞닿는 자리에도 가로선을 놓을 수 있는
rule en: A new rung may not touch any rung in its row, old or new.
rule ko: 새 가로선은 같은 행의 어떤 가로선과도 맞닿을 수 없습니다.
look en: The test before a rung is placed: gaps b - 1, b and b + 1 must all be empty.
look ko: 놓기 전의 검사를 보세요. b - 1, b, b + 1이 모두 비어 있어야 합니다.

[mistake.one-rung-a-row]
en: One new rung a row
ko: 한 행에 하나만 놓음
as-if en: no two added rungs could be in the same row
as-if ko: 한 행에는 가로선을 하나만 추가할 수 있는
rule en: A rung may be added at any free place where it touches no other.
rule ko: 다른 가로선과 맞닿지 않는 빈자리라면 어디든 놓을 수 있습니다.
look en: A recursive call that starts from the next row.
look ko: 재귀 호출이 다음 행부터 시작하는지 보세요.

[mistake.column-not-reset]
en: Column not reset
ko: 다음 행에서 열을 되돌리지 않음
as-if en: no added rung could be left of the one before
as-if ko: 직전에 놓은 가로선보다 왼쪽에는 놓을 수 없는
rule en: A rung may be added at any free place where it touches no other.
rule ko: 다른 가로선과 맞닿지 않는 빈자리라면 어디든 놓을 수 있습니다.
look en: The inner loop's start: only the first row goes on from the last column.
look ko: 안쪽 반복문의 시작 값을 보세요. 다음 행부터는 첫 열에서 다시 시작해야 합니다.

[mistake.last-row-unused]
en: Last row unused
ko: 마지막 행을 쓰지 않음
as-if en: nothing could be added in row H
as-if ko: H행에는 가로선을 놓을 수 없는
rule en: A rung may be added at any free place where it touches no other.
rule ko: 다른 가로선과 맞닿지 않는 빈자리라면 어디든 놓을 수 있습니다.
look en: The bound of the loop over rows: it includes H.
look ko: 행을 도는 반복문이 H까지 포함하는지 보세요.

[mistake.last-gap-unused]
en: Last gap unused
ko: 맨 오른쪽 구간을 쓰지 않음
as-if en: nothing could be added between the last two lines
as-if ko: 마지막 두 세로선 사이에는 가로선을 놓을 수 없는
rule en: A rung may be added at any free place where it touches no other.
rule ko: 다른 가로선과 맞닿지 않는 빈자리라면 어디든 놓을 수 있습니다.
look en: The bound of the loop over b: it includes N - 1.
look ko: b를 도는 반복문이 N - 1까지 포함하는지 보세요.

[mistake.zero-not-tried]
en: Zero is not tried
ko: 0개를 확인하지 않음
as-if en: at least one rung had to be added
as-if ko: 가로선을 적어도 하나는 놓아야 하는
rule en: If the given ladder is already right, the answer is 0.
rule ko: 처음부터 모두 제자리에 도착하면 답은 0입니다.
look en: A ladder that is tested only after a rung has been added.
look ko: 가로선을 놓은 뒤에만 사다리를 검사하는지 보세요.

[mistake.limit-two]
en: Only two rungs
ko: 두 개까지만 놓음
as-if en: at most 2 rungs could be added
as-if ko: 가로선을 두 개까지만 놓을 수 있는
rule en: Up to 3 rungs may be added; if it takes more, the answer is -1.
rule ko: 가로선은 세 개까지 놓을 수 있고, 더 필요하면 답은 -1입니다.
look en: A return at depth 3 before the ladder is tested.
look ko: 깊이가 3일 때 사다리를 검사하기 전에 return하는지 보세요.

[mistake.limit-four]
en: Four rungs
ko: 네 개까지 놓음
as-if en: 4 rungs could be added
as-if ko: 가로선을 네 개까지 놓을 수 있는
rule en: Up to 3 rungs may be added; if it takes more, the answer is -1.
rule ko: 가로선은 세 개까지 놓을 수 있고, 더 필요하면 답은 -1입니다.
look en: A test of depth > 3 that comes after the answer is recorded.
look ko: 답을 기록한 뒤에야 깊이가 3을 넘는지 확인하는지 보세요.

[mistake.first-found]
en: First success is printed
ko: 처음 찾은 방법을 출력함
as-if en: the first success of a depth-first search were the answer
as-if ko: 깊이 우선 탐색에서 처음 찾은 방법이 답인
rule en: The answer is the fewest rungs that work.
rule ko: 답은 가능한 방법 중 가로선이 가장 적은 것의 개수입니다.
look en: An exit at the first success. Keep a minimum, or try 0, 1, 2 and 3 in turn.
look ko: 처음 성공했을 때 바로 끝내는지 보세요. 최솟값을 갱신하거나 0개부터 차례로 시도해야
    합니다.

[mistake.parity-only]
en: Counts odd gaps
ko: 홀짝만 따짐
as-if en: the answer were the number of gaps with an odd number of rungs
as-if ko: 가로선이 홀수 개인 구간의 수가 답인
rule en: Only where the walkers end matters. Even counts of rungs are neither enough nor needed.
rule ko: 중요한 것은 도착점뿐입니다. 구간마다 가로선이 짝수 개여도 틀릴 수 있고, 홀수 개여도 맞을
    수 있습니다.
look en: An answer from counts of rungs, without walking the ladder.
look ko: 사다리를 타 보지 않고 가로선의 개수만으로 답을 내는지 보세요.

[mistake.odd-gaps-give-up]
en: Gives up on odd gaps
ko: 홀수 구간이 많으면 포기함
as-if en: the answer were -1 whenever over 3 gaps had an odd number of rungs
as-if ko: 가로선이 홀수 개인 구간이 셋보다 많으면 답이 -1인
rule en: Only where the walkers end matters. Even counts of rungs are neither enough nor needed.
rule ko: 중요한 것은 도착점뿐입니다. 구간마다 가로선이 짝수 개여도 틀릴 수 있고, 홀수 개여도 맞을
    수 있습니다.
look en: Pruning by odd gaps. Six rungs that alternate between two gaps bring everyone home.
look ko: 홀수 구간의 수로 가지치기하는지 보세요. 두 구간에 번갈아 세 개씩 놓아도 모두 제자리에
    도착합니다.

[mistake.four-without-way]
en: Prints 4 on failure
ko: 실패하면 4를 출력
as-if en: the answer were 4 when three rungs are not enough
as-if ko: 세 개로 부족할 때의 답이 4인
rule en: If it takes more than 3 rungs or cannot be done, the answer is -1.
rule ko: 세 개보다 많이 필요하거나 불가능하면 답은 -1입니다.
look en: The minimum's first value, printed as it is.
look ko: 최솟값의 초깃값을 그대로 출력하는지 보세요.
