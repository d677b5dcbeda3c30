[mistake.number-order]
en: Students sit in order of number
ko: 번호 순서대로 앉힘
as-if en: the students sat down in order of number
as-if ko: 학생이 번호 순서대로 앉는
rule en: Students sit down in the order of the input's lines.
rule ko: 학생은 입력에 나온 순서대로 앉습니다.
look en: A loop from 1 to N², or over a sorted map. Keep the order in its own list.
look ko: 1부터 N²까지 돌거나 정렬된 map을 도는지 보세요. 입력 순서는 따로 저장하세요.

[mistake.best-starts-at-zero]
en: The best seat starts at zero
ko: 최댓값을 0에서 시작함
as-if en: a student took the top-left seat, even if taken, when no free seat had a liked or free neighbour
as-if ko: 좋아하는 학생도 빈자리도 이웃한 자리가 없으면 이미 찬 왼쪽 위 자리에 앉는
as-if-2 en: a student got no seat when no free seat had a liked or free neighbour
as-if-2 ko: 좋아하는 학생도 빈자리도 이웃한 자리가 없으면 학생이 앉지 못하는
rule en: When every free seat counts 0 and 0, the student takes the first free seat.
rule ko: 모든 빈자리가 0명, 0개이면 그중 행과 열 번호가 가장 작은 빈자리에 앉습니다.
look en: Best counts that start at 0: start them at -1. Also check that taken seats are skipped.
look ko: 최댓값의 초깃값이 0이면 -1로 바꾸세요. 이미 찬 자리를 후보에서 빼는지도 보세요.

[mistake.ignore-free]
en: Free neighbours are ignored
ko: 빈자리 조건을 빠뜨림
as-if en: the number of free neighbours did not matter
as-if ko: 이웃한 빈자리 수를 따지지 않는
rule en: Among seats with equally many liked neighbours, the one with most free neighbours wins.
rule ko: 좋아하는 학생 수가 같으면 이웃한 빈자리가 많은 자리가 먼저입니다.
look en: A comparison of the liked count alone, or a free count that always stays 0.
look ko: 좋아하는 학생 수만 비교하는지, 빈자리 수가 늘 0인 것은 아닌지 보세요.

[mistake.free-first]
en: Free neighbours count first
ko: 빈자리 수를 먼저 비교함
as-if en: free neighbours mattered more than liked ones
as-if ko: 좋아하는 학생 수보다 빈자리 수를 먼저 따지는
rule en: Liked neighbours come first. Free ones only break a tie.
rule ko: 좋아하는 학생 수가 먼저이고, 빈자리 수는 그것이 같을 때만 봅니다.
look en: The order in the sort key. It must be (-liked, -free, row, column).
look ko: 정렬 기준이 (-좋아하는 학생, -빈자리, 행, 열) 순서인지 보세요.

[mistake.fewest-free]
en: Prefers the fewest free neighbours
ko: 빈자리가 적은 자리를 고름
as-if en: ties went to the seat with the fewest free neighbours
as-if ko: 이웃한 빈자리가 가장 적은 자리를 고르는
rule en: A tie goes to the seat with the most free neighbours.
rule ko: 이웃한 빈자리가 가장 많은 자리를 고릅니다.
look en: A missing minus on the free count in the sort key, or a reversed comparison.
look ko: 정렬 기준에서 빈자리 수의 부호나 부등호 방향을 보세요.

[mistake.sum-criteria]
en: The two counts are added
ko: 두 조건을 더해서 비교함
as-if en: liked and free neighbours were added into one count
as-if ko: 좋아하는 학생 수와 빈자리 수를 더해서 비교하는
rule en: One liked neighbour outweighs any number of free ones.
rule ko: 좋아하는 학생 한 명이 빈자리 몇 개보다도 우선합니다.
look en: One counter for both, or a weighted sum whose first weight is not above 4.
look ko: 변수 하나로 둘을 함께 세는지, 가중치가 4보다 큰지 보세요.

[mistake.walls-are-free]
en: Walls count as free seats
ko: 교실 밖을 빈자리로 셈
as-if en: places outside the room were free seats
as-if ko: 교실 밖도 빈자리로 세는
rule en: Only seats inside the room count: a corner has two neighbours.
rule ko: 교실 안의 자리만 셉니다. 구석 자리의 이웃은 둘입니다.
look en: An array with a border of zeros and no bounds check.
look ko: 테두리가 0인 배열을 범위 검사 없이 읽는지 보세요.

[mistake.negative-index]
en: Index -1 wraps round
ko: -1 인덱스가 반대쪽을 가리킴
as-if en: seats past the top and left walls were those on the far side, as index -1 is in Python
as-if ko: 파이썬의 -1 인덱스처럼 위쪽과 왼쪽 벽 너머를 반대쪽 자리로 보는
rule en: Nothing lies beyond a wall.
rule ko: 벽 너머에는 자리가 없습니다.
look en: A bounds check that lacks its 0 <= half, or a try/except in its place.
look ko: 범위 검사에서 0 <= 쪽을 빠뜨렸거나 try/except로 대신했는지 보세요.

[mistake.diagonal-neighbours]
en: Diagonal seats count as neighbours
ko: 대각선도 이웃으로 봄
as-if en: all eight surrounding seats counted in choosing a seat
as-if ko: 자리를 고를 때 대각선까지 여덟 칸을 보는
as-if-2 en: all eight surrounding seats counted, in choosing and in scoring
as-if-2 ko: 자리를 고를 때도 만족도를 구할 때도 여덟 칸을 보는
rule en: Neighbours share a side: above, below, left and right.
rule ko: 이웃은 변을 맞댄 상하좌우 네 칸입니다.
look en: A table of eight directions, or two loops from -1 to 1.
look ko: 방향 배열이 여덟 개인지, -1부터 1까지 이중 반복문을 도는지 보세요.

[mistake.liked-by]
en: Likes are read backwards
ko: 좋아하는 방향이 반대임
as-if en: a student chose by the neighbours who like that student
as-if ko: 자기를 좋아하는 이웃의 수로 자리를 고르는
rule en: What counts is whom the student who is choosing likes. Liking need not be mutual.
rule ko: 자리를 고르는 학생이 좋아하는 학생을 셉니다. 서로 좋아한다는 보장은 없습니다.
look en: A likes[neighbour] where likes[student] is meant.
look ko: likes[학생] 대신 likes[이웃]을 보고 있는지 확인하세요.

[mistake.score-when-seated]
en: Scores on sitting down
ko: 앉을 때 만족도를 계산함
as-if en: each score were taken as the student sat down
as-if ko: 학생이 앉는 순간에 만족도를 계산하는
rule en: Scores are taken when all are seated, so later neighbours count too.
rule ko: 만족도는 모두 앉은 뒤에 계산합니다. 나중에 앉은 이웃도 셉니다.
look en: A sum inside the seating loop. Go over the room again afterwards.
look ko: 자리를 정하는 반복문 안에서 합을 더하는지 보세요. 끝난 뒤 교실을 다시 훑어야 합니다.

[mistake.likes-by-line]
en: Likes are looked up by line
ko: 좋아하는 학생을 줄 번호로 찾음
as-if en: student s were scored with the likes on the s-th line
as-if ko: s번 학생의 만족도를 s번째 줄의 목록으로 계산하는
rule en: A student's likes are on the line that starts with that number, wherever it stands.
rule ko: 학생이 좋아하는 목록은 몇 번째 줄이든 그 번호로 시작하는 줄에 있습니다.
look en: A list in input order that is indexed by student - 1 in scoring.
look ko: 만족도를 구할 때 입력 순서의 리스트를 학생 번호 - 1로 읽는지 보세요.

[mistake.zero-scores-one]
en: No liked neighbour scores 1
ko: 0명일 때 1점을 줌
as-if en: a student with no liked neighbour scored 1
as-if ko: 좋아하는 이웃이 없어도 만족도가 1인
rule en: No liked neighbour scores 0.
rule ko: 좋아하는 이웃이 없으면 만족도는 0입니다.
look en: A score that starts at 1 and is multiplied, with no case for zero.
look ko: 1에서 시작해 10을 곱하면서 0명인 경우를 빠뜨렸는지 보세요.

[mistake.ten-to-the-k]
en: Scores are ten times too high
ko: 만족도가 열 배임
as-if en: 1 to 4 liked neighbours scored 10, 100, 1,000 and 10,000
as-if ko: 좋아하는 이웃 1~4명의 만족도가 10, 100, 1,000, 10,000인
rule en: 1, 2, 3 and 4 liked neighbours score 1, 10, 100 and 1,000.
rule ko: 좋아하는 이웃이 1, 2, 3, 4명이면 만족도는 1, 10, 100, 1,000입니다.
look en: A 10 ** count where 10 ** (count - 1) is meant.
look ko: 10 ** (count - 1) 대신 10 ** count를 썼는지 보세요.
