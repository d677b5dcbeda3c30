[panel.spiral]
en: Spiral
ko: 나선

[look.shark]
en: the shark
ko: 상어

[look.bead]
en: a bead, and its colour
ko: 구슬과 그 색

[look.spiral]
en: the spiral
ko: 나선

[look.hit]
en: a cell that was hit, before the slide
ko: 구슬을 당기기 전에 블리자드를 맞은 칸

[counter.score]
en: score
ko: 점수

[caption.start]
en: {0} {0|bead lies|beads lie} on the spiral, with {1} {1|cast|casts} to come.
ko: 나선에 구슬 {0}개가 놓여 있습니다. 블리자드를 {1}번 시전합니다.

[caption.smash]
en: The blizzard goes {1} {1|cell|cells} {0} and smashes {2} {2|bead|beads}. The rest slide inward.
ko: 블리자드가 {0} 방향 {1}칸에서 구슬 {2}개를 깨뜨리고, 남은 구슬이 당겨집니다.

[caption.smash-nothing]
en: The blizzard goes {1} {1|cell|cells} {0}, where there is no bead.
ko: 블리자드가 {0} 방향 {1}칸에 떨어지지만 그곳에는 구슬이 없습니다.

[caption.explode]
en: {0} {0|run explodes|runs explode}, in {1} {1|wave|waves}.
ko: {1}차례에 걸쳐 그룹 {0}개가 폭발합니다.

[caption.no-explosion]
en: No run explodes.
ko: 폭발하는 그룹이 없습니다.

[detail.explosion]
en: Wave {0}: {1} beads of colour {2}.
ko: {0}차 폭발: {2}번 색 구슬 {1}개

[caption.regroup]
en: {0} {0|run becomes|runs become} {1} {1|bead|beads}.
ko: 그룹 {0}개가 구슬 {1}개로 바뀝니다.

[caption.regroup-lost]
en: {0} runs become two beads each. {1} fit, and {2} {2|is|are} lost.
ko: 그룹 {0}개가 구슬 두 개씩으로 바뀝니다. {1}개만 놓이고 {2}개는 버려집니다.

[situation.several-smashed]
en: one cast smashed several beads
ko: 한 번에 구슬 여러 개가 깨진

[situation.empty-cell-hit]
en: a cast hit an empty cell
ko: 블리자드가 빈칸에 떨어진

[situation.explosion]
en: a run exploded
ko: 그룹이 폭발한

[situation.long-run]
en: a run of five or more exploded
ko: 다섯 개 이상인 그룹이 폭발한

[situation.second-wave]
en: an explosion led to another
ko: 폭발이 연쇄로 일어난

[situation.two-runs]
en: two runs exploded at once
ko: 두 그룹이 동시에 폭발한

[situation.outermost-run]
en: the outermost run exploded
ko: 가장 바깥 그룹이 폭발한

[situation.last-cell]
en: the outermost run of a full spiral exploded
ko: 가득 찬 나선의 가장 바깥 그룹이 폭발한

[situation.no-beads]
en: no bead was left to regroup
ko: 변화할 구슬이 하나도 없는

[situation.full]
en: regrouping filled the last cell
ko: 변화한 구슬이 마지막 칸까지 찬

[situation.beads-lost]
en: regrouping made more beads than fit
ko: 변화한 구슬이 칸보다 많아 버려진
