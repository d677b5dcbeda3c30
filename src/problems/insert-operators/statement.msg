[title]
en: Inserting Operators
ko: 연산자 끼워넣기

[statement.story]
en: You have a row of numbers, and just enough operators to fill the gaps between them. Find the
    largest and the smallest result that you can make.
ko: 한 줄로 놓인 수들과, 그 사이를 꼭 맞게 채울 만큼의 연산자가 있습니다. 연산자를 끼워 넣어 만들 수 있는
    가장 큰 값과 가장 작은 값을 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: There are N numbers, whose order is fixed, and N - 1 operators, each one of +, -, × and ÷. An
    arrangement puts one operator in each gap, and uses every operator once.
rule ko: 수는 N개이고 순서를 바꿀 수 없습니다. 연산자는 N - 1개이고 각각 +, -, ×, ÷ 중 하나입니다. 주어진
    연산자를 모두 한 번씩 써서 수 사이마다 하나씩 넣으면 식이 됩니다.

[phase.apply]
en: Work out
ko: 계산
rule en: Work strictly from left to right, with no precedence: 2 + 3 × 4 is 20. Each division drops its
    fraction at once, toward zero: 7 ÷ 2 is 3, and -7 ÷ 2 is -3.
rule ko: 식은 연산자 우선순위 없이 왼쪽부터 차례로 계산합니다. 2 + 3 × 4는 20입니다. 나눗셈은 할 때마다
    소수 부분을 버려 0에 가까운 쪽의 정수로 만듭니다. 7 ÷ 2는 3이고, -7 ÷ 2는 -3입니다.

[phase.largest]
en: Largest
ko: 최댓값
rule en: The first answer is the largest result of all arrangements. It may be negative.
rule ko: 만들 수 있는 모든 식의 결과 가운데 가장 큰 값이 첫 번째 답입니다. 음수일 수도 있습니다.

[phase.smallest]
en: Smallest
ko: 최솟값
rule en: The second answer is the smallest result of all arrangements. It may equal the largest.
rule ko: 모든 식의 결과 가운데 가장 작은 값이 두 번째 답입니다. 최댓값과 같을 수도 있습니다.

[statement.input]
en: The first line has N, and the second the N numbers. The third has four counts: of +, of -, of × and
    of ÷, in that order.
ko: 첫 줄에 N이, 둘째 줄에 수 N개가 주어집니다. 셋째 줄에 +, -, ×, ÷의 개수가 이 순서대로 주어집니다.

[statement.limits]
en: 2 ≤ N ≤ 11\n
    Each number is from 1 to 100, and the four counts add up to N - 1.\n
    In every arrangement, the result and each value on the way are from -1,000,000,000 to
    1,000,000,000, inclusive.
ko: 2 ≤ N ≤ 11\n
    각 수는 1 이상 100 이하이고, 연산자 개수의 합은 N - 1입니다.\n
    어떤 식을 만들어도 결과와 계산 도중의 값은 모두 -10억 이상 10억 이하입니다.

[statement.output]
en: Print the largest result on the first line, and the smallest on the second, as integers.
ko: 첫 줄에 최댓값을, 둘째 줄에 최솟값을 정수로 출력합니다.

[statement.example]
en: There is one each of -, × and ÷, so there are six arrangements. The largest result is 4, and the
    smallest -12.\n
    \n   2 - 9 × 4 ÷ 3:   -7, -28, -9
    \n   2 - 9 ÷ 4 × 3:   -7, -1, -3
    \n   2 × 9 - 4 ÷ 3:   18, 14, 4
    \n   2 × 9 ÷ 4 - 3:   18, 4, 1
    \n   2 ÷ 9 - 4 × 3:   0, -4, -12
    \n   2 ÷ 9 × 4 - 3:   0, 0, -3
ko: -, ×, ÷가 하나씩이므로 식은 여섯 가지입니다. 차례로 계산해 보면 최댓값은 4, 최솟값은 -12입니다.\n
    \n   2 - 9 × 4 ÷ 3:   -7, -28, -9
    \n   2 - 9 ÷ 4 × 3:   -7, -1, -3
    \n   2 × 9 - 4 ÷ 3:   18, 14, 4
    \n   2 × 9 ÷ 4 - 3:   18, 4, 1
    \n   2 ÷ 9 - 4 × 3:   0, -4, -12
    \n   2 ÷ 9 × 4 - 3:   0, 0, -3

[statement.note]
en: Recurse over the gaps, with the value so far and the counts that are left. That visits at most
    25,200 arrangements, where permuting ten operators visits 3,628,800. Python's // rounds down, so
    divide a negative number as -(-a // b). Start the largest and the smallest beyond the limits, as
    integers: 1e9 is a float, and prints as one.
ko: 지금까지의 값과 남은 연산자 개수를 들고 재귀하세요. 이렇게 하면 식은 많아야 25,200가지이지만, 연산자 열
    개의 순열을 모두 만들면 3,628,800가지입니다. 파이썬의 //는 내림이므로 음수는 -(-a // b)로 나누세요.
    최댓값과 최솟값의 초깃값은 범위 밖의 정수로 두세요. 1e9는 실수라서 소수점까지 출력됩니다.

[field.numbers]
en: the count of numbers N
ko: 수의 개수 N

[field.number]
en: a number of the row
ko: 식에 들어갈 수

[field.operators]
en: the count of an operator
ko: 연산자의 개수

[input.operator-total]
en: expected the counts to add up to N - 1 = {0}, but they make {1}
ko: 연산자 개수의 합은 N - 1 = {0}이어야 하는데, {1}입니다

[input.out-of-range]
en: expected every value to stay from -1000000000 to 1000000000, but one arrangement reaches {0}
ko: 계산 도중의 값은 -10억 이상 10억 이하여야 하는데, {0:이} 나오는 식이 있습니다
