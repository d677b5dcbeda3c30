[quantity.value]
en: the value so far
ko: 지금까지 계산한 값

[quantity.unused]
en: the counts of the operators that are left
ko: 남은 연산자의 개수

[quantity.signs]
en: the operator in each gap
ko: 각 자리에 넣은 연산자

[quantity.numbers]
en: the numbers
ko: 주어진 수
