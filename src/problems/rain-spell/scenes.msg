[panel.grid]
en: Water in each basket
ko: 바구니의 물

[look.cloud]
en: a cloud
ko: 구름

[look.rained]
en: rained on in this move
ko: 이번에 비를 맞은 칸

[look.barred]
en: has 2 or more, but may form no cloud
ko: 물이 2 이상이지만 구름이 생길 수 없는 칸

[look.still-marked]
en: still barred from forming a cloud, by an earlier move
ko: 이전 이동에서 구름이 사라진 표시가 남아 있는 칸

[counter.clouds]
en: clouds
ko: 구름

[counter.water]
en: water
ko: 물의 합

[caption.start]
en: Four clouds wait for {0} {0|move|moves}.
ko: 구름 네 개로 시작해 {0}번 이동합니다.

[caption.drift]
en: {0} {0|cloud goes|clouds go} {1} {1|cell|cells} {2}, wrapping round the edges.
ko: 구름 {0}개가 {2} 방향으로 {1}칸 이동합니다. 끝을 넘으면 반대쪽으로 들어옵니다.

[caption.no-drift]
en: There is no cloud to move, but the move goes on.
ko: 움직일 구름이 없지만 남은 단계는 그대로 진행합니다.

[detail.laps]
en: {0} cells on a side of {1} come to {2}.
ko: 한 변이 {1}칸이므로 {0}칸 이동은 {2}칸 이동과 같습니다.

[caption.rain]
en: It rains on {0} {0|basket|baskets}, which adds {1} in all. The clouds vanish.
ko: 바구니 {0}개에 비가 내려 물이 모두 {1}만큼 늘고, 구름은 사라집니다.

[caption.copy]
en: The rained-on baskets gain {0} in all, 1 for each wet neighbour.
ko: 비를 맞은 바구니에 물이 있는 이웃마다 1씩, 모두 {0}만큼 물이 늘어납니다.

[detail.copy]
en: ({0}, {1}) counts {2} wet {2|neighbour|neighbours}: {3} → {4}
ko: ({0}, {1}): 물이 있는 이웃 {2}칸, {3} → {4}

[caption.form]
en: {0} new {0|cloud takes|clouds take} {1} water from baskets that had enough.
ko: 물이 충분한 바구니에서 구름 {0}개가 생기고 물이 모두 {1}만큼 줄어듭니다.

[detail.barred]
en: {0} more {0|basket has|baskets have} enough, but {0|is|are} barred by the rain.
ko: 그 밖의 {0}칸은 물이 충분하지만 비를 맞은 칸이라 제외됩니다.

[situation.diagonal-drift]
en: clouds drifted diagonally
ko: 구름이 대각선으로 이동한

[situation.wraps-top-or-left]
en: a cloud wrapped past the top or left edge
ko: 구름이 위쪽이나 왼쪽 끝을 넘어간

[situation.wraps-bottom-or-right]
en: a cloud wrapped past the bottom or right edge
ko: 구름이 아래쪽이나 오른쪽 끝을 넘어간

[situation.more-than-a-lap]
en: clouds drifted more than N cells
ko: 구름이 N칸보다 멀리 이동한

[situation.stays-put]
en: clouds drifted a multiple of N cells
ko: 구름이 N의 배수만큼 이동한

[situation.no-clouds]
en: a move began with no clouds
ko: 구름 없이 이동을 시작한

[situation.lands-on-cloud]
en: a cloud landed where a cloud had just been
ko: 구름이 있던 칸으로 구름이 이동한

[situation.rain-on-dry]
en: it rained on an empty basket
ko: 빈 바구니에 비가 내린

[situation.copy-at-top-or-left]
en: a basket on the top or left edge copied water
ko: 맨 윗줄이나 맨 왼쪽 칸에서 물을 복사한

[situation.copy-at-bottom-or-right]
en: a basket on the bottom or right edge copied water
ko: 맨 아랫줄이나 맨 오른쪽 칸에서 물을 복사한

[situation.dry-diagonal]
en: a rained-on basket had an empty diagonal neighbour
ko: 비를 맞은 칸의 대각선 이웃이 비어 있는

[situation.fresh-diagonal]
en: a diagonal neighbour was wet only from this move's rain
ko: 대각선 이웃이 이번 비로 처음 젖은

[situation.four-diagonals]
en: all four diagonal neighbours had water
ko: 대각선 네 칸에 모두 물이 있는

[situation.rained-cell-barred]
en: a rained-on basket had 2 or more water
ko: 비를 맞은 칸의 물이 2 이상인

[situation.exactly-two]
en: a cloud formed from exactly 2 water
ko: 물이 딱 2인 칸에서 구름이 생긴

[situation.forms-where-rained]
en: a cloud formed where an earlier move had rained
ko: 예전에 비를 맞은 칸에서 구름이 생긴

[situation.over-a-byte]
en: a basket held more than 255
ko: 한 바구니의 물이 255를 넘은

[situation.largest-grid]
en: N was 50
ko: N이 50인
