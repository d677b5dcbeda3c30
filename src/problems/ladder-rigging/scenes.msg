[panel.ladder]
en: Ladder
ko: 사다리

[look.ladder]
en: a line or a given rung
ko: 세로선과 원래 있던 가로선

[look.added]
en: an added rung
ko: 추가한 가로선

[look.walker]
en: a walker
ko: 참가자

[look.route]
en: the route of the first walker that strays
ko: 잘못 도착하는 첫 번째 참가자의 경로

[counter.added]
en: added
ko: 추가한 수

[word.rung]
en: ({0}, {1})
ko: ({0}, {1})

[caption.start]
en: {0} walkers stand above a ladder with {1} {1|rung|rungs}.
ko: 가로선이 {1}개인 사다리 위에 참가자 {0}명이 서 있습니다.

[caption.start-given]
en: What follows adds the other side's rungs, by these rules.
ko: 반대쪽과 같은 가로선을 고르면서 이쪽 규칙을 적용해 봅니다.

[caption.add]
en: A rung is added in row {0}, between lines {1} and {2}.
ko: {0}행의 {1}번과 {2}번 세로선 사이에 가로선을 놓습니다.

[caption.too-many]
en: These rules allow only {3} new rungs, so ({0}, {1}) is not added.
ko: 이쪽 규칙에서는 {3}개까지만 놓을 수 있어 ({0}, {1}) 자리에는 놓지 못합니다.

[caption.no-room]
en: A rung at ({0}, {1}) would touch another, so it cannot be added.
ko: ({0}, {1}) 자리는 다른 가로선과 맞닿으므로 놓을 수 없습니다.

[caption.not-tried]
en: By these rules a rung at ({0}, {1}) is not tried now.
ko: 이쪽 규칙에서는 지금 ({0}, {1}) 자리에 놓아 보지 않습니다.

[caption.strays]
en: {0} walkers end on another line than their own.
ko: {0}명이 출발한 곳과 다른 세로선에 도착합니다.

[caption.all-home]
en: Every walker ends on the line where it began.
ko: 모두 출발한 세로선에 도착합니다.

[detail.stray]
en: Walker {0} ends on line {1}.
ko: {0}번 참가자는 {1}번 세로선에 도착합니다.

[caption.end]
en: The search settles on this ladder. The answer is {0}.
ko: 탐색이 고른 사다리입니다. 답은 {0}입니다.

[caption.end-no-way]
en: No allowed set of new rungs was found that brings everyone home. The answer is {0}.
ko: 허용된 개수 안에서는 모두 제자리에 도착하게 만들 방법을 찾지 못했습니다. 답은 {0}입니다.

[caption.end-given]
en: Over all choices, these rules answer {0}.
ko: 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.no-rungs]
en: the ladder had no rungs at first
ko: 처음에 가로선이 하나도 없는

[situation.first-row]
en: a rung was added in the first row
ko: 첫 번째 행에 가로선을 추가한

[situation.last-row]
en: a rung was added in the last row
ko: 마지막 행에 가로선을 추가한

[situation.last-gap]
en: a rung was added between the last two lines
ko: 마지막 두 세로선 사이에 가로선을 추가한

[situation.same-row]
en: two rungs were added in one row
ko: 한 행에 가로선을 두 개 추가한

[situation.further-left]
en: an added rung lay below and left of another
ko: 추가한 가로선의 왼쪽 아래에 또 하나를 추가한

[situation.already-right]
en: the ladder was already right
ko: 처음부터 모두 제자리에 도착하는

[situation.three-added]
en: exactly three rungs were needed
ko: 가로선이 정확히 세 개 필요한

[situation.odd-gap]
en: the finished ladder had an odd number of rungs between two lines
ko: 완성된 사다리에 가로선이 홀수 개인 구간이 있는

[situation.no-way]
en: three rungs were not enough
ko: 가로선 세 개로는 부족한
