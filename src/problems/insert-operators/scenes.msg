[panel.working]
en: Working
ko: 계산 과정

[panel.unused]
en: Operators left
ko: 남은 연산자

[look.latest]
en: the value so far
ko: 지금까지 계산한 값

[look.real]
en: a value that is kept as a real number
ko: 실수로 들고 있는 값

[look.refused]
en: an operator that these rules do not put here
ko: 이 규칙에서는 여기에 넣지 않는 연산자

[word.sign]
en: {0}
ko: {0}

[word.then]
en: and for the smallest {0}
ko: 최솟값 쪽은 {0}

[caption.start]
en: There {0|is|are} {0} {0|gap|gaps} to fill. One arrangement is shown for the largest result, and one for
    the smallest.
ko: 연산자 {0}개를 넣습니다. 최댓값을 구하는 식과 최솟값을 구하는 식을 차례로 보여 줍니다.

[caption.apply-first]
en: For the largest: after {0} comes {1} {2}, and the value is {3}.
ko: 최댓값 쪽 식입니다. {0}에 이어 {1} {2:을} 계산하면 {3}입니다.

[caption.apply-second]
en: For the smallest: after {0} comes {1} {2}, and the value is {3}.
ko: 최솟값 쪽 식입니다. {0}에 이어 {1} {2:을} 계산하면 {3}입니다.

[caption.refused]
en: These rules do not put {0} here. Their own answers are {1} and {2}.
ko: 이 규칙에서는 여기에 {0} 연산자를 넣지 않습니다. 이 규칙으로 구한 답은 {1:과} {2}입니다.

[caption.largest]
en: This arrangement gives {0}. After trying all, the first line is {1}.
ko: 이 식의 결과는 {0}입니다. 모든 식을 따져 본 뒤 첫 줄에 {1:을} 출력합니다.

[caption.smallest]
en: This arrangement gives {0}. After trying all, the second line is {1}.
ko: 이 식의 결과는 {0}입니다. 모든 식을 따져 본 뒤 둘째 줄에 {1:을} 출력합니다.

[detail.real]
en: No result was below the starting 1e9, so that is printed: 1000000000.0.
ko: 초깃값 1e9보다 작은 결과가 없어서 1000000000.0이 그대로 출력됩니다.

[situation.uneven-counts]
en: the counts of × and ÷ differed
ko: 곱셈과 나눗셈의 개수가 다른

[situation.fraction]
en: a division dropped a fraction
ko: 나눗셈이 나누어떨어지지 않은

[situation.negative-fraction]
en: a negative number was divided with a remainder
ko: 음수를 나눌 때 나누어떨어지지 않은

[situation.product-after-sum]
en: × or ÷ came after + or -
ko: 덧셈이나 뺄셈 뒤에 곱셈이나 나눗셈이 온

[situation.zero-on-the-way]
en: a value came to 0
ko: 계산한 값이 0이 된

[situation.all-negative]
en: every result was negative
ko: 모든 결과가 음수인

[situation.all-positive]
en: every result was positive
ko: 모든 결과가 양수인

[situation.one-result]
en: the largest and the smallest were equal
ko: 최댓값과 최솟값이 같은

[situation.all-huge]
en: every result was above 100,000,000
ko: 모든 결과가 1억을 넘는

[situation.at-limit]
en: the smallest result was exactly 1,000,000,000
ko: 최솟값이 정확히 10억인
