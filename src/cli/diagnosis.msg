# A named mistake

[why.as-if]
en: On all {0} inputs tried, your program behaves as if {1}.
ko: 시도한 입력 {0}개 모두에서 프로그램이 {1} 것처럼 동작합니다.

[why.as-if-both]
en: On all {0} inputs tried, your program behaves as if {1}, and as if {2}.
ko: 시도한 입력 {0}개 모두에서 프로그램이 {1} 것처럼, 또 {2} 것처럼 동작합니다.

[why.rivals]
en: These fit just as well, and could not be told apart: {0}.
ko: 다음 실수도 똑같이 들어맞아 구별하지 못했습니다: {0}.

[why.rule]
en: The rule: {0}
ko: 실제 규칙: {0}

[why.look]
en: In your code: {0}
ko: 살펴볼 곳: {0}

# Clues, where no known mistake fits

[why.separation]
en: No known mistake fits, but it is wrong in {1} of {2} runs where {0}; in {3} of {4} others.
ko: 알려진 실수는 아니지만, {0} 경우에는 {2}번 중 {1}번 틀리고 그 밖에는 {4}번 중 {3}번 틀립니다.

[why.telltale]
en: No known mistake fits, but it is wrong in {2} of {3} runs where {0} was {1}; in none of {4} others.
    Check the table entry or the branch for that value.
ko: 알려진 실수는 아니지만, {0} 값이 {1}인 입력에서는 {3}번 중 {2}번 틀리고 그 밖의 {4}번은 모두
    맞습니다. 그 값을 처리하는 배열 항목이나 분기를 확인하세요.

[why.also]
en: Also wrong in {1} of {2} runs where {0}; in {3} of {4} others.
ko: {0} 경우에도 {2}번 중 {1}번 틀립니다(그 밖에는 {4}번 중 {3}번).

[why.governing-rule]
en: The rule for that ({0}): {1}
ko: 관련 규칙({0}): {1}

[why.threshold]
en: It fails in {2} of {3} runs where {0} is at least {1}, and in none of {4} others.
ko: {0} 값이 {1} 이상일 때 {3}번 중 {2}번 틀리고, 그보다 작은 {4}번은 모두 맞습니다.

[why.check-capacities]
en: \040Check array sizes, bounds and integer types.
ko: \040배열 크기, 반복 범위, 정수 자료형을 확인하세요.

[why.the-answer]
en: the answer
ko: 정답

[why.no-separation]
en: No known mistake fits, and no situation separates the {0} failing {0|run|runs} from the rest of
    the {1} tried.
ko: 알려진 실수와 맞지 않고, 입력 {1}개 중 틀린 {0}개만의 공통 상황도 찾지 못했습니다.

[why.always]
en: No known mistake fits. It fails on all {0} inputs tried, so no situation separates them: check
    first how it reads the input and prints the answer.
ko: 알려진 실수와 맞지 않습니다. 시도한 입력 {0}개에서 모두 틀려 원인이 되는 상황을 가릴 수 없습니다.
    입력을 읽고 답을 출력하는 부분부터 확인하세요.

[why.diverges]
en: On the input below it first goes wrong at step {0}: with {1} smaller by one, it is right.
ko: 아래 반례에서는 {0}번째 단계에서 처음 틀립니다. {1} 값을 하나 줄이면 맞습니다.

[why.diverges-at-once]
en: On the input below it is already wrong after step {0}.
ko: 아래 반례에서는 {0}번째 단계부터 틀립니다.

[why.prints-nothing]
en: Whenever it is wrong, it prints nothing.
ko: 틀릴 때는 항상 아무것도 출력하지 않습니다.

[why.prints-the-same]
en: It prints the same for every input.
ko: 어떤 입력에도 같은 값을 출력합니다.

[why.prints-too-much]
en: Whenever it is wrong, it prints more values than the answer has.
ko: 틀릴 때는 항상 정답보다 값을 더 많이 출력합니다.

[why.prints-too-little]
en: Whenever it is wrong, it prints fewer values than the answer has.
ko: 틀릴 때는 항상 정답보다 값을 더 적게 출력합니다.

[why.off-by]
en: Whenever it is wrong, its output minus the answer is {0}.
ko: 틀릴 때는 출력에서 정답을 뺀 값이 항상 {0}입니다.

[why.too-high]
en: Whenever it is wrong, its output is too high.
ko: 틀릴 때는 출력이 항상 정답보다 큽니다.

[why.too-low]
en: Whenever it is wrong, its output is too low.
ko: 틀릴 때는 출력이 항상 정답보다 작습니다.

[why.situations-met]
en: In a right run of the input below, {0}.
ko: 아래 반례를 바르게 실행하면 나오는 상황: {0}.

[why.first-situation]
en: {0}
ko: {0} 경우

[why.next-situation]
en: ; {0}
ko: , {0} 경우

# Either way

[why.unsteady]
en: Your program's output changes between runs on the same input. Look for variables that are never
    initialised, indices out of range, random numbers, or the order of a set of strings.
ko: 같은 입력인데도 실행할 때마다 출력이 달라집니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수,
    문자열 집합의 순회 순서를 살펴보세요.

[why.cut-short]
en: The search stopped early, so this is its best so far (--explain-seconds gives it more time).
ko: 탐색을 도중에 멈춰 지금까지 찾은 결과만 보여 줍니다(--explain-seconds 옵션으로 시간을 늘릴 수 있습니다).
