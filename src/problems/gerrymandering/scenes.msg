[panel.city]
en: People in each cell
ko: 칸별 인구

[panel.totals]
en: People in each district
ko: 선거구별 인구

[look.border]
en: the border
ko: 경계선

[look.district-1]
en: district 1
ko: 1번 선거구

[look.district-2]
en: district 2
ko: 2번 선거구

[look.district-3]
en: district 3
ko: 3번 선거구

[look.district-4]
en: district 4
ko: 4번 선거구

[look.district-5]
en: district 5
ko: 5번 선거구

[counter.gap]
en: gap
ko: 인구 차이

[word.top]
en: top ({0}, {1})
ko: 위 꼭짓점 ({0}, {1})

[word.length]
en: d{0} = {1}
ko: d{0} = {1}

[caption.start]
en: The city is to be cut into five districts. The best choice follows.
ko: 도시를 선거구 다섯 개로 나눕니다. 가장 좋은 선택을 따라가 봅니다.

[caption.start-given]
en: The city is to be cut into five districts. What follows is the other side's choice, by these
    rules.
ko: 도시를 선거구 다섯 개로 나눕니다. 반대쪽과 같은 경계선을 고르면서 이쪽 규칙을 적용해 봅니다.

[caption.top]
en: The top corner is ({0}, {1}).
ko: 위 꼭짓점은 ({0}, {1})입니다.

[caption.d1]
en: d1 is {2}, so the left corner is ({0}, {1}).
ko: d1이 {2}이므로 왼쪽 꼭짓점은 ({0}, {1})입니다.

[caption.d2]
en: d2 is {3}, so the border closes at the bottom corner ({0}, {1}).
ko: d2가 {3}이므로 경계선은 아래 꼭짓점 ({0}, {1})에서 만납니다.

[caption.refused-top]
en: These rules never try a top corner at ({0}, {1}).
ko: 이쪽 규칙에서는 위 꼭짓점을 ({0}, {1})에 두지 않습니다.

[caption.refused-d1]
en: These rules never try d1 = {2} from ({0}, {1}).
ko: 이쪽 규칙에서는 ({0}, {1})에서 d1 = {2}인 경우를 따져 보지 않습니다.

[caption.refused]
en: These rules never try d1 = {2} with d2 = {3} from ({0}, {1}).
ko: 이쪽 규칙에서는 ({0}, {1})에서 d1 = {2}, d2 = {3}인 경우를 따져 보지 않습니다.

[caption.divide]
en: The border makes district 5, and lines out from its corners part the other four.
ko: 경계선으로 5번 선거구를 정하고, 꼭짓점에서 뻗은 줄을 따라 나머지 넷을 나눕니다.

[caption.count]
en: The districts have {0}, {1}, {2}, {3} and {4} people. The gap is {5}.
ko: 선거구의 인구는 차례로 {0}, {1}, {2}, {3}, {4}명이고, 인구 차이는 {5}입니다.

[caption.end]
en: No choice has a smaller gap, so the answer is {0}.
ko: 인구 차이가 더 작은 선택은 없으므로 답은 {0}입니다.

[caption.end-other]
en: Over all the choices that they try, these rules answer {0}.
ko: 이쪽 규칙으로 모든 경우를 따진 답은 {0}입니다.

[situation.top-row]
en: the best border touched the top row
ko: 최선의 경계선이 첫 행에 닿는

[situation.left-column]
en: the best border touched the left column
ko: 최선의 경계선이 첫 열에 닿는

[situation.bottom-row]
en: the best border touched the bottom row
ko: 최선의 경계선이 마지막 행에 닿는

[situation.right-column]
en: the best border touched the right column
ko: 최선의 경계선이 마지막 열에 닿는

[situation.longer-left]
en: the best choice had d1 > d2
ko: 최선의 선택에서 d1이 d2보다 큰

[situation.longer-right]
en: the best choice had d2 > d1
ko: 최선의 선택에서 d2가 d1보다 큰

[situation.smallest]
en: the best choice had d1 = d2 = 1
ko: 최선의 선택에서 d1과 d2가 모두 1인

[situation.thin]
en: just one of the best lengths was 1
ko: 최선의 선택에서 d1과 d2 중 하나만 1인

[situation.wide]
en: both of the best lengths were 2 or more
ko: 최선의 선택에서 d1과 d2가 모두 2 이상인

[situation.fifth-most]
en: district 5 had the most people
ko: 5번 선거구의 인구가 가장 많은

[situation.fifth-fewest]
en: district 5 had the fewest people
ko: 5번 선거구의 인구가 가장 적은

[situation.all-equal]
en: all five districts could be equal
ko: 다섯 선거구의 인구를 똑같이 나눌 수 있는
