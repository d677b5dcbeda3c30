[panel.sea]
en: Sea
ko: 바다

[look.shark]
en: the shark, with its size
ko: 상어와 크기

[look.fish]
en: a fish, with its size
ko: 물고기와 크기

[look.wall]
en: too large to pass
ko: 커서 지나갈 수 없음

[look.target]
en: the chosen prey
ko: 고른 먹이

[look.rival]
en: prey that is just as near
ko: 거리가 같은 먹이

[look.route]
en: the route
ko: 경로

[look.rival-route]
en: a route that it tied with
ko: 길이가 같은 다른 먹이의 경로

[counter.size]
en: size
ko: 크기

[counter.eaten]
en: eaten
ko: 먹은 수

[counter.seconds]
en: seconds
ko: 시간

[caption.start]
en: The shark starts with size {0}.
ko: 상어는 크기 {0:으로} 시작합니다.

[caption.choose]
en: It chooses the fish at ({0}, {1}), {2} {2|second|seconds} away. No other prey ties with it.
ko: {2}초 거리에 있는 ({0}, {1})의 물고기를 고릅니다. 거리가 같은 먹이는 없습니다.

[caption.choose-of-several]
en: It chooses the fish at ({0}, {1}), {2} {2|second|seconds} away, over {3} just as near.
ko: {2}초 거리의 먹이 중 다른 {3}마리를 제치고 ({0}, {1})의 물고기를 고릅니다.

[detail.lower]
en: ({0}, {1}) loses: it is in a lower row.
ko: ({0}, {1}): 더 아래 행이라 밀립니다.

[detail.further-right]
en: ({0}, {1}) loses: it is in the same row, but further right.
ko: ({0}, {1}): 같은 행이지만 더 오른쪽이라 밀립니다.

[detail.passed-over]
en: ({0}, {1}) is higher or further left, yet is passed over.
ko: ({0}, {1}): 더 위나 왼쪽인데도 고르지 않습니다.

[caption.swim]
en: It swims there and eats a fish of size {0}. That makes {1} {1|second|seconds} in all.
ko: 헤엄쳐 가서 크기가 {0}인 물고기를 먹습니다. 지금까지 {1}초 걸렸습니다.

[caption.grow]
en: It has eaten enough, and grows to size {0}.
ko: 충분히 먹어서 크기가 {0:으로} 커집니다.

[caption.no-prey]
en: No smaller fish is left, so it stops after {0} {0|second|seconds}.
ko: 더 작은 물고기가 남지 않아 {0}초 만에 멈춥니다.

[caption.cut-off]
en: It cannot reach the {1} smaller fish left, so it stops after {0} {0|second|seconds}.
ko: 더 작은 물고기가 {1}마리 남았지만 닿을 수 없어 {0}초 만에 멈춥니다.

[situation.tie-of-rows]
en: prey in different rows was equally near
ko: 서로 다른 행의 먹이가 같은 거리에 있는

[situation.tie-in-a-row]
en: prey in one row was equally near
ko: 같은 행의 먹이가 같은 거리에 있는

[situation.top-is-not-left]
en: the topmost of the nearest prey was not the leftmost
ko: 가장 가까운 먹이 중 가장 위의 것이 가장 왼쪽은 아닌

[situation.not-first-found]
en: the right prey was not the first that a search meets
ko: 골라야 할 먹이가 BFS에서 처음 만나는 먹이가 아닌

[situation.detour]
en: the shark had to go round larger fish
ko: 상어가 큰 물고기를 돌아가야 하는

[situation.passes-equal]
en: the shark passed a fish of its own size
ko: 상어가 크기가 같은 물고기를 지나간

[situation.crosses-start]
en: the shark passed the cell where it began
ko: 상어가 처음 있던 칸을 다시 지나간

[situation.grows]
en: the shark grew
ko: 상어가 자란

[situation.grows-again]
en: the shark grew a second time
ko: 상어가 두 번 이상 자란

[situation.outgrows-all]
en: the shark reached size 7
ko: 상어의 크기가 7에 이른

[situation.size-ten]
en: the shark reached size 10
ko: 상어의 크기가 10에 이른

[situation.no-meal]
en: the shark ate nothing
ko: 상어가 아무것도 먹지 못한

[situation.prey-cut-off]
en: smaller fish were left out of reach
ko: 더 작은 물고기가 닿을 수 없는 곳에 남은

[situation.sea-emptied]
en: no fish was left
ko: 물고기가 하나도 남지 않은

[situation.path-over-40]
en: a path was longer than 40
ko: 경로 길이가 40을 넘은

[situation.path-of-99]
en: a path was 99 or longer
ko: 경로 길이가 99 이상인

[situation.path-over-127]
en: a path was longer than 127
ko: 경로 길이가 127을 넘은

[situation.largest-sea]
en: N was 20
ko: N이 20인
