[panel.gear]
en: Gear {0}
ko: {0}번 바퀴

[look.passing-tooth]
en: teeth that pass the turn on
ko: 회전을 전달하는 톱니

[look.stopping-tooth]
en: teeth that stop the spread
ko: 전파를 멈추는 톱니

[look.will-turn]
en: a gear that will turn, and the way its top tooth goes
ko: 회전할 톱니바퀴와 12시 톱니가 움직일 방향

[look.scoring-tooth]
en: a gear that scores
ko: 점수를 얻는 바퀴

[word.clockwise]
en: clockwise
ko: 시계 방향

[word.counter-clockwise]
en: counter-clockwise
ko: 반시계 방향

[caption.start]
en: Four gears, with {0} {0|command|commands} to come. 0 is a north pole and 1 a south pole.
ko: 바퀴 네 개에 명령 {0}개를 수행합니다. 0은 N극, 1은 S극입니다.

[caption.spread]
en: Gear {0} is told to turn {1}. Its turn spreads outwards.
ko: {0}번 바퀴를 {1:으로} 돌리는 명령입니다. 양옆으로 전파되는지 살펴봅니다.

[detail.passed]
en: Gears {0} and {1} meet at poles {2} and {3}, so gear {4} will turn {5}.
ko: {0}번과 {1}번의 맞닿은 극이 {2:과} {3}이므로 {4}번이 {5:으로} 돕니다.

[detail.stopped]
en: Gears {0} and {1} meet at poles {2} and {3}, so gear {4} stays still.
ko: {0}번과 {1}번의 맞닿은 극이 {2:과} {3}이므로 {4}번은 돌지 않습니다.

[detail.unreached]
en: The spread does not reach the contact of gears {0} and {1}.
ko: {0}번과 {1}번 사이까지는 전파되지 않습니다.

[caption.turn]
en: {0} {0|gear turns|gears turn} by one tooth.
ko: 바퀴 {0}개가 한 칸 돕니다.

[detail.turned]
en: Gear {0} turned {1}.
ko: {0}번 바퀴가 {1:으로} 돌았습니다.

[caption.score]
en: The top teeth score {0} + {1} + {2} + {3} = {4}.
ko: 12시 톱니의 점수는 {0} + {1} + {2} + {3} = {4}입니다.

[situation.no-spread]
en: the commanded gear turned alone
ko: 명령받은 바퀴만 혼자 돈

[situation.spread-left]
en: a turn spread to the left
ko: 회전이 왼쪽으로 전파된

[situation.spread-right]
en: a turn spread to the right
ko: 회전이 오른쪽으로 전파된

[situation.both-sides]
en: one turn spread to both sides
ko: 회전이 양쪽으로 함께 전파된

[situation.chain]
en: a turn spread two or more gears away
ko: 회전이 두 바퀴 이상 떨어진 곳까지 전파된

[situation.all-turn]
en: all four gears turned at once
ko: 네 바퀴가 한꺼번에 돈

[situation.end-gear]
en: a turn spread to gear 1 or gear 4
ko: 회전이 1번이나 4번 바퀴까지 전파된

[situation.cut-off]
en: teeth differed beyond a gear that stayed still
ko: 멈춘 바퀴 너머에 극이 다른 접점이 있는

[situation.contact-changes]
en: turning changed the pole at a contact
ko: 회전 전후로 접점의 극이 달라진

[situation.clockwise]
en: a gear turned clockwise
ko: 바퀴가 시계 방향으로 돈

[situation.counter-clockwise]
en: a gear turned counter-clockwise
ko: 바퀴가 반시계 방향으로 돈

[situation.full-circle]
en: a gear went all the way round
ko: 바퀴가 한 바퀴를 다 돈

[situation.last-gears-score]
en: gear 3 or gear 4 scored
ko: 3번이나 4번 바퀴가 점수를 얻은
