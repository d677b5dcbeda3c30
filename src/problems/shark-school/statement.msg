[title]
en: Shark Elementary School
ko: 상어 초등학교

[statement.story]
en: A classroom has N×N seats, and N² students numbered from 1. Each student likes four others, and
    would like to sit beside them. Seat the class, and add up how pleased everyone is.
ko: 교실에 N×N개의 자리가 있고, 학생 N²명에게 1번부터 번호가 있습니다. 학생마다 좋아하는 학생이 네
    명 있고 그 옆에 앉고 싶어 합니다. 자리를 모두 정한 뒤 만족도의 합을 구하세요.

[phase.start]
en: Start
ko: 시작
rule en: The room is empty. Students sit down one at a time, in the order of the input. Two seats are
    neighbours if they share a side; nothing lies beyond the walls.
rule ko: 교실은 비어 있습니다. 학생은 입력에 나온 순서대로 한 명씩 앉습니다. 변을 맞댄 두 자리가
    이웃이며, 벽 너머에는 자리가 없습니다.

[phase.seat]
en: Seat
ko: 자리 정하기
rule en: A student takes the free seat with the most liked students beside it. Of several, it is the one
    with the most free seats beside it; and then the smallest row, and the smallest column.
rule ko: 빈자리 중 좋아하는 학생이 이웃에 가장 많은 자리에 앉습니다. 여럿이면 이웃한 빈자리가 가장 많은
    자리, 그래도 여럿이면 행 번호가 가장 작은 자리, 그다음 열 번호가 가장 작은 자리입니다.

[phase.score]
en: Score
ko: 만족도
rule en: When all are seated, a student with 0, 1, 2, 3 or 4 liked neighbours scores 0, 1, 10, 100 or
    1,000.
rule ko: 모두 앉은 뒤, 이웃에 좋아하는 학생이 0, 1, 2, 3, 4명인 학생의 만족도는 차례로 0, 1, 10, 100,
    1,000입니다.

[statement.input]
en: The first line has N. Each of N² lines then has a student's number, and the numbers of the four
    whom that student likes.
ko: 첫 줄에 N이 주어집니다. 이어지는 N²개의 줄에 학생 번호와 그 학생이 좋아하는 네 학생의 번호가
    주어집니다.

[statement.limits]
en: 3 ≤ N ≤ 20\n
    Each number from 1 to N² starts one line. The four liked are different, and none is the student.
ko: 3 ≤ N ≤ 20\n
    1부터 N²까지의 번호가 줄 맨 앞에 한 번씩 나옵니다. 좋아하는 네 학생은 서로 다르고, 자기 자신은 없습니다.

[statement.output]
en: Print the sum of all the students' scores.
ko: 모든 학생의 만족도의 합을 출력합니다.

[statement.example]
en: Student 5 has no friend seated, and takes the centre, which has most free neighbours. Student 2
    likes 5; the four seats beside 5 tie, so the first, (1, 2), wins. In the end the rows are 1 2 3,
    9 5 7 and 4 6 8. Students 1, 9, 7, 6 and 8 have two liked neighbours and the other four have
    one, so the sum is 5 × 10 + 4 = 54.
ko: 5번 학생은 앉아 있는 친구가 없어, 이웃한 빈자리가 가장 많은 한가운데에 앉습니다. 2번은 5번을
    좋아하는데 그 옆 네 자리의 조건이 모두 같아 가장 앞선 (1, 2)에 앉습니다. 모두 앉으면 세 행은
    1 2 3, 9 5 7, 4 6 8입니다. 좋아하는 이웃이 1, 9, 7, 6, 8번은 두 명이고 나머지 넷은 한 명이므로
    합은 5 × 10 + 4 = 54입니다.

[statement.note]
en: Keep the room as a grid of numbers, and the likes in a table indexed by student number. Weighing
    every free seat for every student takes about 4N⁴ steps, 640,000 at most. Compare (liked, free)
    as a pair, and start the best at (-1, -1): late in the class, a seat often has neither. Score in
    a second pass, since later students become neighbours too.
ko: 교실은 번호를 적은 2차원 배열로, 좋아하는 학생은 학생 번호로 찾는 표로 두세요. 학생마다 모든
    빈자리를 살펴도 4N⁴번, 많아야 64만 번입니다. (좋아하는 학생 수, 빈자리 수)를 한 쌍으로 비교하고
    최댓값은 (-1, -1)에서 시작하세요. 뒤쪽 학생에게는 둘 다 0인 자리만 남는 일이 흔합니다. 나중에
    앉은 학생도 이웃이 되므로 만족도는 모두 앉힌 뒤에 따로 계산하세요.

[field.side]
en: the side N
ko: 교실의 크기 N

[field.student]
en: a student's number
ko: 학생 번호

[field.liked]
en: a liked student's number
ko: 좋아하는 학생의 번호

[input.likes-self]
en: expected another student's number, but found that student {0} likes {0}
ko: 다른 학생의 번호여야 하는데, {0}번 학생 자신의 번호가 나왔습니다

[input.liked-twice]
en: expected student {0} to like four different students, but found {1} twice
ko: {0}번 학생이 좋아하는 네 명은 서로 달라야 하는데, {1}번이 두 번 나왔습니다
