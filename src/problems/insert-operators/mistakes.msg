[mistake.counts-swapped]
en: × and ÷ swapped
ko: 곱셈과 나눗셈의 개수가 뒤바뀜
as-if en: the third count were of ÷ and the fourth of ×
as-if ko: 세 번째 수가 나눗셈, 네 번째 수가 곱셈의 개수인
rule en: The counts are of +, -, × and ÷, in that order.
rule ko: 개수는 +, -, ×, ÷의 순서로 주어집니다.
look en: Which operation the indices 2 and 3 stand for.
look ko: 인덱스 2와 3에 어떤 연산을 대응시켰는지 보세요.

[mistake.never-taken-back]
en: Only one arrangement
ko: 식을 하나만 계산함
as-if en: the operators could only stand in the order +, -, ×, ÷
as-if ko: 연산자를 +, -, ×, ÷ 순서로만 넣는
rule en: The operators may be arranged in any order.
rule ko: 연산자는 어떤 순서로든 넣을 수 있습니다.
look en: A count that is not restored after the recursive call, or elif between the four choices.
look ko: 재귀에서 돌아온 뒤 개수를 되돌리지 않거나, 네 선택을 elif로 이었는지 보세요.

[mistake.floor-division]
en: Division rounds down
ko: 나눗셈을 내림함
as-if en: division rounded down, so that -7 ÷ 2 were -4
as-if ko: 나눗셈을 내림해서 -7 ÷ 2가 -4인
rule en: Division drops the fraction toward zero: -7 ÷ 2 is -3.
rule ko: 나눗셈은 0에 가까운 쪽으로 버립니다. -7 ÷ 2는 -3입니다.
look en: // or floorDiv on a negative value. Use -(-a // b).
look ko: 음수에 //나 floorDiv를 쓰는지 보세요. -(-a // b)로 계산하면 됩니다.

[mistake.real-division]
en: Keeps fractions
ko: 소수 부분을 남김
as-if en: fractions were kept until the end
as-if ko: 소수 부분을 끝까지 남겨 두는
rule en: Each division drops its fraction at once.
rule ko: 소수 부분은 나눌 때마다 바로 버립니다.
look en: A / on real numbers, with only the final result made an integer.
look ko: 실수로 나눈 뒤 마지막 결과만 정수로 바꾸는지 보세요.

[mistake.quotient-loses-sign]
en: Quotient loses its sign
ko: 몫의 부호를 잃음
as-if en: dividing a negative number gave a positive one
as-if ko: 음수를 나눈 몫이 양수가 되는
rule en: The quotient of a negative number is negative or 0: -7 ÷ 2 is -3.
rule ko: 음수를 나눈 몫은 음수이거나 0입니다. -7 ÷ 2는 -3입니다.
look en: A value that is made positive for the division, and not negated afterwards.
look ko: 양수로 바꿔 나눈 뒤 부호를 되돌리는지 보세요.

[mistake.precedence]
en: Uses precedence
ko: 연산자 우선순위를 적용함
as-if en: × and ÷ were worked out before + and -
as-if ko: 곱셈과 나눗셈을 먼저 계산하는
rule en: Work strictly from left to right: 2 + 3 × 4 is 20.
rule ko: 무조건 왼쪽부터 계산합니다. 2 + 3 × 4는 20입니다.
look en: eval, or a stack of terms. Keep one running value instead.
look ko: eval이나 스택으로 식을 계산하는지 보세요. 값 하나에 차례로 적용하면 됩니다.

[mistake.max-from-zero]
en: Largest starts at 0
ko: 최댓값의 초깃값이 0
as-if en: the largest result could not be negative
as-if ko: 최댓값이 음수일 수 없는
rule en: Every result may be negative, and then so is the largest.
rule ko: 모든 결과가 음수이면 최댓값도 음수입니다.
look en: The starting value of the maximum.
look ko: 최댓값 변수의 초깃값을 보세요.

[mistake.min-first]
en: Smallest printed first
ko: 최솟값을 먼저 출력함
as-if en: the smallest result came first
as-if ko: 최솟값을 먼저 출력해야 하는
rule en: The first line has the largest result, and the second the smallest.
rule ko: 첫 줄이 최댓값, 둘째 줄이 최솟값입니다.
look en: The order of the two prints.
look ko: 두 값을 출력하는 순서를 보세요.

[mistake.min-from-zero]
en: Smallest starts at 0
ko: 최솟값의 초깃값이 0
as-if en: the smallest result could not be positive
as-if ko: 최솟값이 양수일 수 없는
rule en: Every result may be positive, and then so is the smallest.
rule ko: 모든 결과가 양수이면 최솟값도 양수입니다.
look en: The starting value of the minimum.
look ko: 최솟값 변수의 초깃값을 보세요.

[mistake.small-bounds]
en: Starting values too small
ko: 초깃값의 범위가 좁음
as-if en: the largest started at -100,000,000 and the smallest at 100,000,000
as-if ko: 최댓값은 -1억, 최솟값은 1억에서 시작하는
rule en: Results reach 1,000,000,000 either way.
rule ko: 결과는 -10억부터 10억까지 나올 수 있습니다.
look en: The zeros of the starting values: a billion has nine.
look ko: 초깃값의 0을 세어 보세요. 10억은 0이 아홉 개입니다.

[mistake.else-if]
en: Else between the two tests
ko: 두 비교를 else로 이음
as-if en: a result that raised the largest were not tried as the smallest
as-if ko: 최댓값을 갱신한 결과는 최솟값과 비교하지 않는
rule en: One result can be both the largest and the smallest so far.
rule ko: 한 결과가 최댓값과 최솟값을 동시에 갱신할 수 있습니다.
look en: else if, or elif, between the two comparisons.
look ko: 두 비교 사이에 else if나 elif가 있는지 보세요.

[mistake.float-bound]
en: Prints the float 1e9
ko: 실수 1e9를 그대로 출력함
as-if en: the smallest started as the real number 1e9
as-if ko: 최솟값이 실수 1e9에서 시작하는
rule en: A result can be exactly 1,000,000,000, and is printed as an integer.
rule ko: 결과가 정확히 10억일 수 있고, 이때도 정수로 출력합니다.
look en: 1e9 as a starting value. Use an integer above the limit, such as 10**9 + 1.
look ko: 초깃값이 1e9인지 보세요. 10**9 + 1처럼 범위 밖의 정수를 쓰세요.
