[panel.office]
en: Office
ko: 사무실

[look.wall]
en: a wall
ko: 벽

[look.camera]
en: a camera, and its type
ko: CCTV와 그 종류

[look.watched]
en: a watched cell
ko: 감시되는 칸

[look.view]
en: this camera's line of sight
ko: 이 CCTV의 시야

[look.blind]
en: a cell that counts as blind
ko: 사각지대로 센 칸

[look.refused]
en: a camera that these rules do not turn this way
ko: 이 규칙에서는 그 방향으로 돌리지 않는 CCTV

[word.turn]
en: {0}°
ko: {0}°

[caption.start]
en: The office has {0} {0|camera|cameras}. Of all choices, this is one that leaves the fewest blind cells.
ko: CCTV는 {0}대입니다. 모든 방향 조합 가운데 사각지대가 가장 적은 것을 보여 줍니다.

[caption.start-given]
en: The office has {0} {0|camera|cameras}. This is one choice of turns.
ko: CCTV는 {0}대입니다. 방향 조합 하나를 따라가 봅니다.

[caption.turned]
en: The type {0} camera at ({1},{2}) turns {4}° clockwise, and watches {3} empty {3|cell|cells}.
ko: {1}행 {2}열의 {0}번 CCTV를 시계 방향으로 {4}° 돌리면 빈칸 {3}개를 감시합니다.

[caption.unturned]
en: The type {0} camera at ({1},{2}) is not turned, and watches {3} empty {3|cell|cells}.
ko: {1}행 {2}열의 {0}번 CCTV는 돌리지 않은 채로 빈칸 {3}개를 감시합니다.

[caption.refused]
en: These rules do not try this turn of the next camera. Their own best choice gives {0}.
ko: 이 규칙에서는 다음 CCTV를 그 방향으로 돌려 보지 않습니다. 이 규칙으로 구한 답은 {0}입니다.

[caption.count]
en: {0} {0|cell is|cells are} blind, and no choice of turns leaves fewer.
ko: 사각지대는 {0}칸이고, 방향을 달리해도 이보다 줄지 않습니다.

[caption.count-given]
en: These turns leave {0} {0|cell|cells} blind. The best choice leaves {1}.
ko: 이렇게 돌리면 사각지대는 {0}칸입니다. 가장 잘 돌리면 {1}칸입니다.

[situation.no-camera]
en: there was no camera
ko: CCTV가 한 대도 없는

[situation.no-empty-cell]
en: there was no empty cell
ko: 빈칸이 하나도 없는

[situation.wall-hides]
en: a wall hid an empty cell from a camera
ko: 벽에 가려 보이지 않는 빈칸이 있는

[situation.through-camera]
en: a camera watched a cell beyond another camera
ko: 다른 CCTV 너머의 칸을 감시한

[situation.overlap]
en: two cameras watched the same cell
ko: CCTV 두 대가 같은 칸을 감시한

[situation.camera-watched]
en: a camera stood in the view of an earlier one
ko: 앞선 CCTV의 시야에 다른 CCTV가 들어온

[situation.last-turn]
en: a camera was turned 270° clockwise
ko: CCTV를 시계 방향으로 270° 돌린

[situation.mixed-turns]
en: cameras took different turns
ko: CCTV마다 돌린 각도가 다른

[situation.not-greedy]
en: a camera did not take the turn that watches the most new cells
ko: 당장 가장 많이 보이는 방향이 아닌 쪽으로 CCTV를 돌린

[situation.none-blind]
en: no cell was blind
ko: 사각지대가 하나도 남지 않은
