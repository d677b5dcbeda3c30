[panel.table]
en: The table S
ko: 표 S

[look.start]
en: Start's members, on the diagonal, and what they add
ko: 스타트 팀의 구성원(대각선)과 더한 값

[look.link]
en: Link's members, on the diagonal, and what they add
ko: 링크 팀의 구성원(대각선)과 더한 값

[look.twice]
en: an entry that is added more than once
ko: 여러 번 더한 값

[look.refused]
en: a person whom these rules keep out of that team
ko: 이 규칙에서는 그 팀에 넣지 않는 사람

[counter.start]
en: Start's strength
ko: 스타트 팀 능력치

[counter.link]
en: Link's strength
ko: 링크 팀 능력치

[word.start]
en: Start
ko: 스타트

[word.link]
en: Link
ko: 링크

[caption.start]
en: {0} people join the teams, one at a time.
ko: {0}명을 한 명씩 두 팀에 나눠 넣습니다.

[caption.first-member]
en: Person {0} is the first to join {1}, so there is no pair yet.
ko: {0}번이 {1} 팀에 처음으로 들어갑니다. 아직 짝이 없어 능력치는 0입니다.

[caption.join]
en: Person {0} joins {1}, and the new pairs add {2}.
ko: {0}번이 {1} 팀에 들어가, 새로 생긴 짝으로 능력치가 {2}만큼 오릅니다.

[caption.refused]
en: These rules do not let person {0} join {1} here. Their own best split gives {2}.
ko: 이 규칙에서는 여기서 {0}번을 {1} 팀에 넣지 않습니다. 이 규칙으로 구한 답은 {2}입니다.

[caption.compare]
en: The strengths are {0} and {1}, a difference of {2}. After trying all splits, the answer is {3}.
ko: 능력치가 {0:과} {1}이므로 차이는 {2}입니다. 모든 방법을 따져 본 답은 {3}입니다.

[situation.lopsided-pair]
en: two teammates had different S[i][j] and S[j][i]
ko: 같은 팀 두 사람의 S[i][j]와 S[j][i]가 다른

[situation.three-members]
en: a team had three or more members
ko: 한 팀이 세 명 이상인

[situation.mixed]
en: a team's numbers were not consecutive
ko: 한 팀의 번호가 연속되지 않은

[situation.balanced]
en: the teams could be made equally strong
ko: 두 팀의 능력치를 똑같이 맞출 수 있는

[situation.first-stronger]
en: the team of person 1 was the stronger
ko: 1번이 속한 팀이 더 강한

[situation.first-weaker]
en: the team of person 1 was the weaker
ko: 1번이 속한 팀이 더 약한

[situation.over-hundred]
en: the smallest difference was over 100
ko: 가장 작은 차이가 100을 넘는

[situation.over-thousand]
en: the smallest difference was over 1,000
ko: 가장 작은 차이가 1,000을 넘는
