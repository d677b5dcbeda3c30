[panel.plane]
en: x across, y down
ko: 가로 x, 세로 y

[look.side]
en: drawn so far
ko: 지금까지 그린 선

[look.latest]
en: the latest curve
ko: 방금 그린 커브

[look.start]
en: its start
ko: 시작점

[look.end]
en: its end
ko: 끝점

[look.square]
en: a square that counts
ko: 세는 정사각형

[counter.points]
en: points on curves
ko: 커브 위의 점

[counter.end-x]
en: end's x
ko: 끝점의 x

[counter.end-y]
en: end's y
ko: 끝점의 y

[caption.start]
en: {0} {0|curve is|curves are} to be drawn. Only the plane round them is shown.
ko: 커브 {0}개를 그립니다. 그림에는 커브 주변만 나타냅니다.

[caption.draw]
en: Generation {0} in direction {1} takes {2} {2|step|steps}, from ({3}, {4}) to ({5}, {6}).
ko: 방향 {1}의 {0}세대 커브가 ({3}, {4})에서 ({5}, {6})까지 {2}칸을 지납니다.

[detail.unmarked]
en: ({0}, {1}) is not marked as on the curve.
ko: ({0}, {1}) 점은 커브 위의 점으로 표시하지 않습니다.

[detail.outside]
en: Some of this curve lies outside the picture.
ko: 이 커브에는 그림 밖으로 나간 부분이 있습니다.

[caption.count]
en: Of the squares with all four corners on curves, {0} {0|is|are} counted.
ko: 네 꼭짓점이 모두 커브 위에 있는 정사각형을 세면 {0}개입니다.

[situation.generation-0]
en: a curve was a single step
ko: 0세대 커브가 있는

[situation.generation-2]
en: a curve was of generation 2 or later
ko: 2세대 이상인 커브가 있는

[situation.last-generation]
en: a curve was of generation 10
ko: 10세대 커브가 있는

[situation.starts-upright]
en: a curve started upward or downward
ko: 위나 아래로 출발하는 커브가 있는

[situation.overlap]
en: a curve ran onto an earlier one
ko: 커브가 앞서 그린 커브와 만난

[situation.several-curves]
en: there were two or more curves
ko: 커브가 두 개 이상인

[situation.no-square]
en: no square counted
ko: 세는 정사각형이 하나도 없는

[situation.open-square]
en: a square counted without all its sides
ko: 변이 다 그려지지 않은 정사각형을 센

[situation.shared-square]
en: a square needed two curves for its corners
ko: 꼭짓점이 여러 커브에 나뉜 정사각형을 센

[situation.near-edge]
en: a square at x = 0 or y = 0 counted
ko: x = 0이나 y = 0에 닿는 정사각형을 센

[situation.far-edge]
en: a square at x = 100 or y = 100 counted
ko: x = 100이나 y = 100에 닿는 정사각형을 센
