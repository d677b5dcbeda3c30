[panel.room]
en: Classroom
ko: 교실

[panel.points]
en: Score of each seat
ko: 자리별 만족도

[look.student]
en: a student, with the number
ko: 학생과 번호

[counter.scored]
en: points given already
ko: 벌써 더한 점수

[look.friend]
en: liked by this student
ko: 이번 학생이 좋아하는 학생

[look.chosen]
en: the chosen seat
ko: 고른 자리

[look.rival]
en: tied on liked and free neighbours
ko: 좋아하는 학생 수와 빈자리 수가 같은 자리

[caption.start]
en: {0} students wait outside the empty room.
ko: 학생 {0}명이 빈 교실에 차례로 들어갑니다.

[caption.seat]
en: Student {0} takes ({1}, {2}), with {3} liked and {4} free beside it.
ko: {0}번 학생이 ({1}, {2})에 앉습니다. 이웃에 좋아하는 학생 {3}명, 빈자리 {4}개가 있습니다.

[caption.taken-seat]
en: No free seat has a liked or free neighbour. Student {0} takes ({1}, {2}) from another.
ko: 좋아하는 학생도 빈자리도 이웃한 자리가 없자, {0}번 학생이 ({1}, {2})의 학생을 밀어냅니다.

[caption.no-seat]
en: No free seat has a liked or free neighbour. Student {0} gets no seat.
ko: 좋아하는 학생도 빈자리도 이웃한 자리가 없자, {0}번 학생은 앉지 못합니다.

[caption.score]
en: Each student scores by the liked neighbours. The sum is {0}.
ko: 이웃한 좋아하는 학생 수로 만족도를 매깁니다. 합은 {0}입니다.

[detail.likes]
en: Student {0} likes {1}, {2}, {3} and {4}.
ko: {0}번 학생이 좋아하는 학생: {1}, {2}, {3}, {4}

[detail.by-likes]
en: No other seat has as many liked neighbours.
ko: 좋아하는 학생이 이만큼 이웃한 자리는 여기뿐입니다.

[detail.by-free]
en: {0} other {0|seat has|seats have} as many liked neighbours, but fewer free ones.
ko: 좋아하는 학생 수가 같은 자리가 {0}개 더 있지만, 이웃한 빈자리가 더 적습니다.

[detail.by-place]
en: {0} other {0|seat ties|seats tie} on both counts, so the smallest row and column wins.
ko: 두 조건이 모두 같은 자리가 {0}개 더 있어, 행과 열 번호가 가장 작은 자리를 고릅니다.

[detail.last-seat]
en: It is the last free seat.
ko: 마지막 남은 자리입니다.

[detail.outdone]
en: Another seat is better by the right order of the criteria.
ko: 조건을 바른 순서로 따지면 더 나은 자리가 있습니다.

[situation.out-of-order]
en: the students did not come in order of number
ko: 학생이 번호 순서대로 나오지 않은

[situation.likes-decide]
en: free seats differed in their liked neighbours
ko: 빈자리마다 이웃한 좋아하는 학생 수가 다른

[situation.two-liked]
en: a student sat down beside two or more liked students
ko: 좋아하는 학생 둘 이상의 옆에 앉은

[situation.free-decides]
en: free neighbours broke a tie between seats beside friends
ko: 좋아하는 학생 옆자리끼리 빈자리 수로 가린

[situation.place-decides]
en: row and column broke a tie between seats beside friends
ko: 좋아하는 학생 옆자리끼리 행과 열로 가린

[situation.likes-over-free]
en: a seat with more liked neighbours beat one with more free ones
ko: 빈자리가 더 많은 자리 대신 좋아하는 학생이 더 많은 자리를 고른

[situation.friends-hemmed-in]
en: liked students were seated, but had no free seat beside them
ko: 좋아하는 학생이 앉아 있지만 그 옆에 빈자리가 없는

[situation.lonely-seat]
en: no free seat had a liked or free neighbour
ko: 어느 빈자리에도 좋아하는 학생이나 빈자리가 이웃하지 않은

[situation.lonely-seats-tie]
en: several seats were left, and none had a liked or free neighbour
ko: 남은 여러 자리가 모두 좋아하는 학생도 빈자리도 이웃하지 않은

[situation.later-friend]
en: a liked student sat down beside someone later
ko: 좋아하는 학생이 나중에 옆에 앉은

[situation.scores-none]
en: a student ended with no liked neighbour
ko: 좋아하는 학생이 이웃에 없는 학생이 있는

[situation.scores-one]
en: a student ended with one liked neighbour
ko: 좋아하는 학생이 이웃에 한 명인 학생이 있는

[situation.scores-two]
en: a student ended with two liked neighbours
ko: 좋아하는 학생이 이웃에 두 명인 학생이 있는

[situation.scores-three]
en: a student ended with three liked neighbours
ko: 좋아하는 학생이 이웃에 세 명인 학생이 있는

[situation.scores-four]
en: a student ended with four liked neighbours
ko: 좋아하는 학생이 이웃에 네 명인 학생이 있는

[situation.over-255-students]
en: there were more than 255 students
ko: 학생이 255명보다 많은

[situation.largest-room]
en: N was 20
ko: N이 20인
