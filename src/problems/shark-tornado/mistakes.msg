[mistake.spiral-clockwise]
en: Spirals clockwise
ko: 나선이 시계 방향
as-if en: the tornado went left, up, right and down
as-if ko: 토네이도가 왼쪽, 위, 오른쪽, 아래 순으로 도는
rule en: The legs go left, down, right and up.
rule ko: 토네이도는 왼쪽, 아래, 오른쪽, 위 순으로 돕니다.
look en: The order of the directions: down adds 1 to the row.
look ko: 방향 배열의 순서를 보세요. 아래쪽은 행이 1 늘어나는 방향입니다.

[mistake.last-leg-missing]
en: Last leg missing
ko: 마지막 구간이 빠짐
as-if en: the tornado stopped in the top-right cell
as-if ko: 토네이도가 오른쪽 위 칸에서 멈추는
rule en: The tornado goes on to the top-left cell, and scatters the sand there too.
rule ko: 토네이도는 왼쪽 위 칸까지 가고, 그 칸의 모래도 흩날립니다.
look en: Legs taken in pairs: the length N - 1 comes three times.
look ko: 같은 길이를 두 번씩만 가는지 보세요. 길이 N - 1은 세 번 나옵니다.

[mistake.last-step-missing]
en: Last step missing
ko: 마지막 칸이 빠짐
as-if en: the sand in the top-left cell were not scattered
as-if ko: 왼쪽 위 칸의 모래는 흩날리지 않는
rule en: The tornado goes on to the top-left cell, and scatters the sand there too.
rule ko: 토네이도는 왼쪽 위 칸까지 가고, 그 칸의 모래도 흩날립니다.
look en: A test for the end that comes between moving and scattering.
look ko: 이동한 뒤 모래를 날리기 전에 종료 조건을 검사하는지 보세요.

[mistake.pattern-not-turned]
en: Pattern not turned
ko: 비율 표를 돌리지 않음
as-if en: every step used the pattern for a step to the left
as-if ko: 어느 방향이든 왼쪽 이동의 비율 표를 쓰는
rule en: The pattern turns with the step: alpha is always straight ahead.
rule ko: 비율 표는 이동 방향에 맞게 돌립니다. 알파는 항상 바로 앞 칸입니다.
look en: Offsets that do not depend on the direction.
look ko: 방향과 상관없이 같은 오프셋을 쓰는지 보세요.

[mistake.up-down-swapped]
en: Up and down swapped
ko: 위아래 비율 표가 뒤바뀜
as-if en: steps up used the pattern for down, and the reverse
as-if ko: 위로 갈 때와 아래로 갈 때의 비율 표가 서로 바뀐
rule en: The pattern turns with the step: alpha is always straight ahead.
rule ko: 비율 표는 이동 방향에 맞게 돌립니다. 알파는 항상 바로 앞 칸입니다.
look en: The way that the table is turned: from left to down is counter-clockwise.
look ko: 표를 돌리는 방향을 보세요. 왼쪽에서 아래쪽은 반시계 방향입니다.

[mistake.shares-rounded]
en: Shares rounded to the nearest
ko: 몫을 반올림함
as-if en: the nine shares were rounded to the nearest
as-if ko: 아홉 칸의 몫을 반올림하는
rule en: Each share is a percentage of all that y held, rounded down by itself.
rule ko: 각 칸의 몫은 y에 처음 있던 모래에 비율을 곱한 뒤 따로따로 내림합니다.
look en: A call of round where integer division is needed.
look ko: 정수 나눗셈 대신 반올림을 썼는지 보세요.

[mistake.shrinking-base]
en: Shares of what is left
ko: 남은 모래에 비율을 곱함
as-if en: each share were a percentage of what y still held
as-if ko: 앞의 몫을 빼고 남은 모래에 비율을 곱하는
rule en: Each share is a percentage of all that y held, rounded down by itself.
rule ko: 각 칸의 몫은 y에 처음 있던 모래에 비율을 곱한 뒤 따로따로 내림합니다.
look en: Shares taken out of the same variable that they are worked out from.
look ko: 몫을 계산하는 데 쓰는 변수에서 바로 그 몫을 빼는지 보세요.

[mistake.alpha-55]
en: Alpha gets 55%
ko: 알파가 55%
as-if en: alpha got 55% of y, rounded down
as-if ko: 알파의 몫이 55%를 내림한 값인
rule en: Alpha gets what is left after all nine rounded shares, also those that land outside.
rule ko: 알파의 몫은 격자 밖으로 나간 것까지 아홉 칸의 몫을 모두 빼고 남은 양입니다.
look en: Alpha as one more percentage in the table.
look ko: 알파도 비율 표에 넣어 계산하는지 보세요.

[mistake.shares-rounded-together]
en: Alpha is all but 45%
ko: 45%를 한꺼번에 뺌
as-if en: alpha got y less 45% of y, rounded down once
as-if ko: 알파의 몫이 전체에서 45%를 한꺼번에 뺀 값인
rule en: Alpha gets what is left after all nine rounded shares, also those that land outside.
rule ko: 알파의 몫은 격자 밖으로 나간 것까지 아홉 칸의 몫을 모두 빼고 남은 양입니다.
look en: A sum of the shares that is not made from the rounded amounts.
look ko: 내림한 몫을 하나씩 더하지 않고 합을 따로 계산하는지 보세요.

[mistake.lost-not-deducted]
en: Lost shares not deducted
ko: 밖으로 나간 몫을 빼지 않음
as-if en: shares that left the grid were not taken from alpha's
as-if ko: 격자 밖으로 나간 몫은 알파의 몫에서 빼지 않는
rule en: Alpha gets what is left after all nine rounded shares, also those that land outside.
rule ko: 알파의 몫은 격자 밖으로 나간 것까지 아홉 칸의 몫을 모두 빼고 남은 양입니다.
look en: A subtraction that happens only in the branch for cells inside.
look ko: 격자 안에 떨어질 때만 남은 모래에서 빼는지 보세요.

[mistake.alpha-not-counted]
en: Alpha's loss not counted
ko: 알파의 몫을 세지 않음
as-if en: alpha's sand did not count when it left the grid
as-if ko: 알파의 몫은 격자 밖으로 나가도 세지 않는
rule en: All sand that lands outside counts, alpha's included.
rule ko: 알파의 몫도 격자 밖에 떨어지면 답에 더합니다.
look en: A missing else after the bounds test for alpha.
look ko: 알파 칸의 범위 검사에 else가 빠졌는지 보세요.

[mistake.sand-overwritten]
en: Sand overwritten
ko: 모래를 덮어씀
as-if en: sand that landed replaced what a cell held
as-if ko: 날아온 모래가 원래 있던 모래를 덮어쓰는
rule en: Sand that lands is added to what the cell holds.
rule ko: 날아온 모래는 그 칸에 있던 모래에 더해집니다.
look en: = where it needs +=.
look ko: += 대신 =를 썼는지 보세요.
